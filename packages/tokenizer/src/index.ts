export { type PartOfSpeech, STOP_WORDS } from "@samesense/core";
export { load, loadTagger, modelChecksum } from "./load.js";
export { contentWords, type Token } from "./token.js";
export {
  type Spelling,
  type TaggedSentence,
  type TokenizeOptions,
  tagSentences,
  tokenize,
  tokenizeSentences,
} from "./tokenize.js";
