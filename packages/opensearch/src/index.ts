export { OpenSearchMemory } from "./memory.js";
export { OpenSearchIndex } from "./search-index.js";
export type * from "./types.js";
