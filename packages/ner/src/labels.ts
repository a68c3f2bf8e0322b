import { NAME_TYPES } from "./entity.js";

// Label 0 is outside any name. Each type then has four: a name's first, inner and last token, and a name of one token.
export const [FIRST, INNER, LAST, SINGLE] = [0, 1, 2, 3];
export const LABEL_COUNT = 1 + 4 * NAME_TYPES.length;

export const labelOf = (typeIndex: number, role: number) => 1 + 4 * typeIndex + role;
export const typeIndexOf = (label: number) => (label - 1) >> 2;
export const opensName = (label: number) => label > 0 && ((label - 1) % 4 === FIRST || (label - 1) % 4 === SINGLE);
export const isUnfinished = (label: number) => label > 0 && (label - 1) % 4 <= INNER;

export function canFollow(previous: number, label: number): boolean {
  const continues = label > 0 && !opensName(label);
  return isUnfinished(previous) ? continues && typeIndexOf(previous) === typeIndexOf(label) : !continues;
}
