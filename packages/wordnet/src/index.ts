export * from "./index.graph.js";
export { load, loadGlosses } from "./load.js";
