import type { SearchStages } from "../stages/stages.js";

/** Three numbers for each pair, as in `Likeness`. */
export type ComparedPairs = Float64Array;

export interface Likeness {
  score: number;
  sameness: number;
  hasConflict: boolean;
}

/** `texts` holds each pair's two texts in turn. */
export function comparePairs({ comparer, read }: SearchStages, texts: readonly string[]): ComparedPairs {
  const results = new Float64Array((3 * texts.length) / 2);
  for (let pair = 0; 2 * pair < texts.length; pair++) {
    const { score, sameness, conflicts } = comparer.compare(read(texts[2 * pair]), read(texts[2 * pair + 1]));
    results.set([score, sameness, conflicts.length], 3 * pair);
  }
  return results;
}

export const likenessAt = (results: ComparedPairs, pair: number): Likeness => ({
  score: results[3 * pair],
  sameness: results[3 * pair + 1],
  hasConflict: results[3 * pair + 2] > 0,
});
