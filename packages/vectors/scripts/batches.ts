import type { Random } from "@samesense/datasets";

export const BATCH_SIZE = 32;
/** The leading components are enough to tell near from far. */
const SPLIT_DIMENSIONS = 48;

/** Halves the texts again and again across the line between two of them, so that each batch holds neighbours. */
export function neighborBatches(texts: readonly number[], targets: readonly Int8Array[], random: Random): number[][] {
  if (texts.length <= BATCH_SIZE) return [[...texts]];
  const [from, to] = [targets[random.pick(texts)], targets[random.pick(texts)]];
  const line = Int16Array.from({ length: SPLIT_DIMENSIONS }, (_, i) => to[i] - from[i]);
  const places = new Float64Array(texts.length);
  texts.forEach((text, index) => {
    const target = targets[text];
    let place = 0;
    for (let i = 0; i < SPLIT_DIMENSIONS; i++) place += line[i] * target[i];
    places[index] = place + index / texts.length;
  });
  const middle = places.toSorted()[texts.length >> 1];
  const halves: number[][] = [[], []];
  for (let index = 0; index < texts.length; index++) halves[Number(places[index] >= middle)].push(texts[index]);
  return halves.flatMap((half) => neighborBatches(half, targets, random));
}
