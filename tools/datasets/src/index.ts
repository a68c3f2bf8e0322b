export * from "./entities.js";
export * from "./files.js";
export * from "./random.js";
export * from "./treebank.js";
