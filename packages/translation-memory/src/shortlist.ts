import type { TranslationUnit } from "@samesense/core";
import type { Pair } from "./text/pair.js";
import { type Sentence, type Token, weightOf } from "./text/sentence.js";
import { t } from "./tune.js";

/** Values of one kind stand in for each other, since swapping them is easy. */
const matchingKey = ({ kind, key }: Token) => (kind === "word" || kind === "punctuation" || kind === "code" ? key : `<${kind}>`);

/** A quick guess at how well a source would serve: shared words and neighbours, as a weighted F-measure. */
export function overlapWith(query: Sentence): (source: Sentence) => number {
  const places = new Map<string, number[]>();
  for (const [index, token] of query.tokens.entries()) {
    const key = matchingKey(token);
    if (!places.get(key)?.push(index)) places.set(key, [index]);
  }
  const weights = query.tokens.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const usedBy = weights.map(() => 0);
  let round = 0;
  return (source) => {
    round++;
    let [shared, own, previous] = [0, 0, -1];
    for (const token of source.tokens) {
      own += weightOf(token);
      const found = places.get(matchingKey(token));
      const index = found?.find((place) => place > previous && usedBy[place] !== round) ?? found?.find((place) => usedBy[place] !== round);
      if (index === undefined) continue;
      usedBy[index] = round;
      shared += weights[index] * (index > previous ? 1 : 0.7) * (query.tokens[index].form === token.form ? 1 : 0.9);
      previous = index;
    }
    const isDressedAlike = Number(source.ending === query.ending) + Number(!source.accelerator === !query.accelerator);
    const share = t("ovr", 0.68);
    return (total + own === 0 ? 1 : shared / (share * total + (1 - share) * own)) + 0.01 * isDressedAlike;
  };
}

export interface Overlap {
  unit: TranslationUnit;
  overlap: number;
}

/** The `size` units that share the most with the query, best first. No source comes twice. */
export function shortlist(query: Sentence, pool: Iterable<TranslationUnit>, size: number, pairOf: (unit: TranslationUnit) => Pair): Overlap[] {
  const overlapOf = overlapWith(query);
  const best: Overlap[] = [];
  for (const unit of pool) {
    const overlap = overlapOf(pairOf(unit).source);
    if (overlap <= (best[size - 1]?.overlap ?? 0) || best.some((each) => each.unit.source === unit.source)) continue;
    const place = best.findIndex((each) => overlap > each.overlap);
    best.splice(place < 0 ? best.length : place, 0, { unit, overlap });
    if (best.length > size) best.pop();
  }
  return best;
}
