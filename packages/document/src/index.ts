export { type Value, type ValueKind, valuesMatch } from "@samesense/normalizer";
export { derived } from "./derived.js";
export {
  analyze,
  assertWordCount,
  type Clause,
  DEFAULT_READING,
  Document,
  documentOf,
  MAX_CHARACTERS,
  MAX_WORDS,
  type Readable,
} from "./document.js";
export { Grammar } from "./grammar/grammar.js";
export type { Operator, OperatorKind } from "./grammar/operators.js";
export { load, loadWords, readingFingerprint } from "./load.js";
export { ANALYZE_RULES, type AnalyzeOptions, type ReadingSettings, readingSettingsOf } from "./options.js";
export type { Sentence } from "./sentence.js";
export { type ListedRelation, Thesaurus } from "./thesaurus.js";
export type { Vocabulary } from "./vocabulary.js";
export { type Compound, halvesOf, partsOf } from "./words/compounds.js";
export { isCalendarName } from "./words/masks.js";
export { Category, Term, termOf } from "./words/term.js";
export {
  IGNORABLE,
  type Ignorable,
  isCapitalized,
  isNominal,
  isVerbal,
  NO_WORD,
  type Word,
  wordSet,
} from "./words/word.js";
