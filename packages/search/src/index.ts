export { load } from "@samesense/similarity";
export { DEFAULT_THRESHOLD, findDuplicates, findDuplicatesInParallel } from "./duplicates/find-duplicates.js";
export { runTask, type Task, type TaskResult, type TaskRunner } from "./jobs.js";
export { assertRecord, MAX_RECORD_CHARACTERS } from "./records.js";
export { SearchIndex } from "./search-index.js";
export { MAX_LIMIT, type ResolvedSearchOptions, resolveSearchOptions } from "./stages/options.js";
export { createStages, type SearchStages } from "./stages/stages.js";
export { BM25 } from "./storage/bm25.js";
export type * from "./types.js";
