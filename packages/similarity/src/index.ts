export { type Analysis, MAX_CHARACTERS, MAX_WORDS } from "./analysis/analysis.js";
export type { AnalyzedWord } from "./analysis/word.js";
export { describeScore, SCORE_BANDS } from "./bands.js";
export {
  analyze,
  type BestMatch,
  type Comparable,
  type Comparer,
  compare,
  createComparer,
  findBestMatch,
  type Rating,
  similarity as compareTwoStrings,
  similarity,
} from "./comparer.js";
export { load, modelFingerprint, type SimilarityLoadOptions } from "./load.js";
export type { RelatedKey } from "./related-keys.js";
export * from "./types.js";
