export { baseForms, mayBeInflected } from "./base-forms.js";
export { glossOf } from "./glosses.js";
export {
  lexicographerFile,
  linkedSynsets,
  linkedWords,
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
export type { SynsetLinkKind, WordLinkKind } from "./layout.js";
export { load, loadGlosses, loadGraph, loadWords } from "./load.js";
export { regularStems } from "./suffixes.js";
export { synsetByName, synsetName } from "./synset-names.js";
export { WORD_CLASSES, type WordClass, wordClassOf } from "./word-class.js";
export { hasClass, hasWord, isPhraseStart, isProperName, tagCount, wordAt, wordCount, wordId } from "./words.js";
