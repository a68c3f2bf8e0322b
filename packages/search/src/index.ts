export { load } from "@samesense/similarity";
export {
  DEFAULT_THRESHOLD,
  DUPLICATE_SAMENESS,
  findDuplicates,
  findDuplicatesInParallel,
} from "./duplicates/find-duplicates.js";
export type { Encoder, RankingWeights } from "./encoder.js";
export { type Condition, fieldValues, numberOf } from "./filter.js";
export { runTask, runTaskWith, type Task, type TaskResult, type TaskRunner } from "./jobs.js";
export { assertRecord, MAX_RECORD_CHARACTERS, RECORD_FORMATS } from "./records.js";
export { type OpenedIndex, SearchIndex } from "./search-index.js";
export { MAX_LIMIT, type ResolvedSearchOptions, resolveSearchOptions } from "./stages/options.js";
export { idealScore } from "./stages/ranking.js";
export { DEFAULT_MIN_CONFIDENCE } from "./stages/rerank.js";
export { createStages, type SearchStages } from "./stages/stages.js";
export { BM25 } from "./storage/bm25.js";
export { isSavedIndex } from "./storage/index-file.js";
export type * from "./types.js";
