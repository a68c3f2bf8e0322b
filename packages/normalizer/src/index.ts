export type { TaggedSpan } from "./context.js";
export { lemmatize } from "./lemmatize.js";
export { load } from "./load.js";
export { matchKey } from "./match-key.js";
export { type Normalization, type Normalized, normalize } from "./normalize.js";
export { numberValue } from "./number-value.js";
