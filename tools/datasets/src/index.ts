export * from "./files.js";
export * from "./random.js";
