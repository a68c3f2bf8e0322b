export {
  type AnalyzeOptions,
  analyze,
  type Document,
  type Document as Analysis,
  IGNORABLE,
  type Ignorable,
  MAX_CHARACTERS,
  MAX_WORDS,
  type Vocabulary,
  type Word as AnalyzedWord,
} from "@samesense/document";
export { describeComparison, describeScore, SCORE_BANDS } from "./bands.js";
export {
  type BestMatch,
  type Comparable,
  type Comparer,
  checkAnswer,
  compare,
  createComparer,
  diff,
  findBestMatch,
  type Rating,
  similarity as compareTwoStrings,
  similarity,
} from "./comparer.js";
export { MAX_DIFF_CHARACTERS, MAX_DIFF_WORDS } from "./diff.js";
export { load, modelFingerprint, type SimilarityLoadOptions } from "./load.js";
export { Model, openAligned, openVerdict } from "./model.js";
export type { Passage } from "./passage.js";
export type * from "./published/steps.js";
export type { RelatedKey } from "./related-keys.js";
export * from "./types.js";
export { MIN_SAMENESS } from "./verdict/verdict.js";
