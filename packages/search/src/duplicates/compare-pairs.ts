import { cachingAnalyzer } from "../stages/analyses.js";
import type { SearchStages } from "../stages/stages.js";

/** The score of each pair. */
export type ComparedPairs = Float64Array;

/** `texts` holds each pair's two texts in turn. */
export function comparePairs({ comparer }: SearchStages, texts: readonly string[]): ComparedPairs {
  const analyze = cachingAnalyzer(comparer);
  return Float64Array.from({ length: texts.length / 2 }, (_, pair) => {
    const a = analyze(texts[2 * pair]);
    const b = analyze(texts[2 * pair + 1]);
    return a && b ? comparer.similarity(a, b) : 0;
  });
}
