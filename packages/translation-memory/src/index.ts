export type { TranslationUnit } from "@samesense/core";
export type { ImportPlan } from "./corrections.js";
export { load } from "./load.js";
export {
  EXAMPLE_LIMIT,
  type Examples,
  type Found,
  type Lookup,
  runSteps,
  runStepsAsync,
  type Search,
  type Steps,
  type WeightedKey,
} from "./lookup.js";
export { TranslationMemory } from "./memory.js";
export { isSavedMemory } from "./memory-file.js";
export { bandOf, DEFAULT_MIN_SCORE, MATCH_BANDS } from "./score.js";
export { createMemoryStages, type MemoryReader, type MemoryStages } from "./stages.js";
export type * from "./types.js";
export { assertOneUnit, MAX_TEXT_LENGTH, type UnitEntry } from "./units.js";
