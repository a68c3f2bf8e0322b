export { loadEmbedder, loadNeural } from "./load.node.js";
export { createNeural, type Neural } from "./neural.js";
export type { NeuralIndex } from "./neural-index.js";
export { MODEL_NAME } from "./transformer.js";
export type * from "./types.js";
export { load } from "./weights.js";
