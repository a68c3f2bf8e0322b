export { glossOf, loadGlosses } from "./glosses.js";
export {
  firstParentOf,
  lexicographerFile,
  linkedSynsets,
  linkedWords,
  loadGraph,
  maxDepth,
  minDepth,
  parentsOf,
  sensesOf,
  senseTagCount,
  synsetClass,
  synsetCount,
  synsetWords,
  type WordLink,
} from "./graph.js";
export * from "./index.words.js";
export type { SynsetLinkKind, WordLinkKind } from "./layout.js";
export { synsetByName, synsetName } from "./synset-names.js";
