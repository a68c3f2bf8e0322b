export { loadGlosses, loadGraph as load } from "@samesense/wordnet";
export type { WupOptions, WupPos } from "./senses.js";
export { synsetWup } from "./synset-wup.js";
export { type ComparedSense, explainWup, type Sense, type WupExplanation, wup } from "./wup.js";
