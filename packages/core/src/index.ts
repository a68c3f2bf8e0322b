export { lazy, memoize } from "./cache.js";
export { type Container, type ContainerFormat, readContainer, type Section, writeContainer } from "./container.js";
export { type DataFile, dataFile, type Loader, type LoadOptions, type LoadProgress, loadAll } from "./data-file.js";
export { describeValue, type ErrorCode, SamesenseError } from "./errors.js";
export { hashText } from "./hash.js";
export { type PartOfSpeech, type Span, spanOf } from "./span.js";
export { isStopWord } from "./stop-words.js";
export { packStrings, StringTable, type StringTableSections } from "./string-table.js";
export { assertOptions, assertText, type OptionRule, rule } from "./validate.js";
