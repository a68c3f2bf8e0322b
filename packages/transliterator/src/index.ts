export { load, supportsLanguage } from "./models.js";
export type { Transliteration } from "./speller.js";
export { knownSpelling, type TransliterateOptions, transliterate } from "./transliterate.js";
