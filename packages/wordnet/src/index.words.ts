export { baseForms, mayBeInflected } from "./base-forms.js";
export { regularStems } from "./suffixes.js";
export { WORD_CLASSES, type WordClass, wordClassOf } from "./word-class.js";
export {
  hasClass,
  hasWord,
  isPhraseStart,
  isProperName,
  loadWords,
  phraseFilter,
  tagCount,
  wordAt,
  wordCount,
  wordId,
} from "./words.js";
