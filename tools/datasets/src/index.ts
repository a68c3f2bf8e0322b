export * from "./entities.js";
export * from "./files.js";
export * from "./mini-lm.js";
export * from "./random.js";
export * from "./simd.js";
export * from "./teacher.js";
export * from "./treebank.js";
export * from "./written.js";
