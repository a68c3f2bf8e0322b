import { distanceOf } from "../storage/signs.js";

export const NEAREST_COUNT = 5;
export const NO_TEXT = -1;
/** Up to this many texts, every pair is measured. */
const FEW_TEXTS = 3000;
const LEAF_SIZE = 96;
const TREE_COUNT = 14;

/**
 * For each of `texts`, the `NEAREST_COUNT` earlier ones whose signs are nearest, within `maxDistance`. The texts are
 * halved again and again by which of two of them each is nearer to, and only those that end up together are measured.
 * Several such trees miss few near pairs, in time that grows little faster than the count.
 */
export function findNearest(
  texts: Int32Array,
  signs: Int32Array,
  signCount: number,
  maxDistance: number,
  mayPair: (text: number, earlier: number) => boolean,
): Int32Array {
  const nearest = new Int32Array((signs.length / signCount) * NEAREST_COUNT).fill(NO_TEXT);
  const distances = new Int16Array(nearest.length).fill(maxDistance + 1);
  const between = (x: number, y: number) => distanceOf(signs, x * signCount, signs, y * signCount, signCount);

  const offer = (text: number, earlier: number, distance: number) => {
    const first = text * NEAREST_COUNT;
    let at = first + NEAREST_COUNT - 1;
    if (distance >= distances[at] || nearest.subarray(first, at + 1).includes(earlier) || !mayPair(text, earlier))
      return;
    for (; at > first && distances[at - 1] > distance; at--) {
      distances[at] = distances[at - 1];
      nearest[at] = nearest[at - 1];
    }
    distances[at] = distance;
    nearest[at] = earlier;
  };
  const measureAll = (group: Int32Array) => {
    for (let i = 1; i < group.length; i++) {
      for (let j = 0; j < i; j++) {
        const distance = between(group[i], group[j]);
        if (distance <= maxDistance) offer(Math.max(group[i], group[j]), Math.min(group[i], group[j]), distance);
      }
    }
  };
  if (texts.length <= FEW_TEXTS) {
    measureAll(texts);
    return nearest;
  }

  let seed = 1;
  const pick = (group: Int32Array) => {
    seed = (Math.imul(seed, 0x2c1b3c6d) + 1) | 0;
    return group[Math.floor(((seed >>> 0) / 2 ** 32) * group.length)];
  };
  const order = texts.slice();
  const split = (group: Int32Array): void => {
    if (group.length <= LEAF_SIZE) {
      measureAll(group);
      return;
    }
    const [left, right] = [pick(group), pick(group)];
    let middle = 0;
    for (let at = 0; at < group.length; at++) {
      const text = group[at];
      if ((between(text, left) - between(text, right) || (at & 1) - 0.5) > 0) continue;
      group[at] = group[middle];
      group[middle++] = text;
    }
    // Texts of one template do not part, and are simply halved.
    if (middle < group.length / 20 || middle > group.length - group.length / 20) middle = group.length >> 1;
    split(group.subarray(0, middle));
    split(group.subarray(middle));
  };
  for (let tree = 0; tree < TREE_COUNT; tree++) split(order);
  return nearest;
}
