import type { Span } from "@samesense/core";
import type { AnalyzedText } from "./analysis/analysis.js";
import type { Settings } from "./settings.js";
import type { Comparison, WordMatrix } from "./types.js";

/** A comparison whose matrix is built only if asked for. */
export type Outcome = Omit<Comparison, "method" | "matrix"> & { matrix(): WordMatrix };

export interface SimilarityMethod {
  score(a: AnalyzedText, b: AnalyzedText, settings: Settings): number;
  compare(a: AnalyzedText, b: AnalyzedText, settings: Settings): Outcome;
}

/** For a pair in which a text has no words. */
export function wordlessOutcome(a: Span[], b: Span[], matrix: () => WordMatrix): Outcome {
  return { score: 0, coverage: { a: 0, b: 0 }, alignment: [], unmatched: { a, b }, conflicts: [], matrix };
}
