export type { TaggedSpan } from "./context.js";
export { lemmatize } from "./lemmatize.js";
export { load } from "./load.js";
export { matchKey } from "./match-key.js";
export { type Normalization, type Normalized, normalize, normalizeAt, type WordInContext } from "./normalize.js";
export { numberValue } from "./number-value.js";
export { findValues, isValueCue, isValueCueAt } from "./values/find-values.js";
export { type Value, type ValueKind, valuesMatch } from "./values/value.js";
