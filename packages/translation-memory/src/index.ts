export type { TranslationUnit } from "@samesense/core";
export { load } from "./load.js";
export {
  EXAMPLE_LIMIT,
  type Examples,
  type Found,
  type Lookup,
  runSteps,
  runStepsAsync,
  type Steps,
} from "./lookup.js";
export { isSavedMemory, TranslationMemory } from "./memory.js";
export { bandOf, DEFAULT_MIN_SCORE, MATCH_BANDS } from "./score.js";
export { createMemoryStages, type MemoryReader, type MemoryStages } from "./stages.js";
export type * from "./types.js";
export { MAX_TEXT_LENGTH, type UnitEntry } from "./units.js";
