export { loadGraph as load } from "@samesense/wordnet/graph";
export { loadGlosses } from "./glosses.js";
export type { WupOptions, WupPos } from "./senses.js";
export { synsetWup } from "./synset-wup.js";
export { type ComparedSense, explainWup, type Sense, type WupExplanation, wup } from "./wup.js";
