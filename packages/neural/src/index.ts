export { loadEmbedder, loadNeural } from "./load.node.js";
export { createNeural } from "./neural.js";
export type { NeuralIndex } from "./neural-index.js";
export { MODEL_NAME } from "./transformer.js";
export type * from "./types.js";
