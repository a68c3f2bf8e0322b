import { hashText } from "@samesense/core";
import { CASING_SHIFT, FLAG, mixHashes } from "./lexicon.js";
import type { Run } from "./runs.js";
import type { Token } from "./tokens.js";
import { affixesOf, CASE, type Word } from "./word.js";

// The features of the linear model. Each is hashed to a row of scores, one for each label.
const ROW_BITS = 16;
export const LINEAR_ROWS = 2 ** ROW_BITS;
/** A preposition's verb is looked for this far back: "lent his old bicycle to". */
const VERB_REACH = 6;
/** The ends of a stretch of capitalised words are looked for this far away. */
const STRETCH_REACH = 6;
/** The most rows that either function below gives. */
export const MAX_ROWS = 32;

const rowOf = (template: number, first: number, second: number) =>
  Math.imul(mixHashes(first + template, second), 0x9e3779b1) >>> (32 - ROW_BITS);
export const kindOf = ({ flags, letterCase }: Word) => (flags & ~FLAG.frequent) * 8 + letterCase;
export const clusterOf = ({ cluster, letterCase }: Word) => cluster * 8 + letterCase;
export const shapeOf = (word: Word | undefined) =>
  !word ? 0 : word.letterCase === CASE.none ? word.hash : word.letterCase * 2 + Number(word.isStopWord);

/** The rows that depend on the word alone. */
export function ownRows(word: Word): number[] {
  const { key, hash, flags, letterCase } = word;
  const values = [
    hash,
    clusterOf(word),
    kindOf(word),
    flags >> CASING_SHIFT,
    Math.min(key.length, 11),
    Number(/\d/.test(key)),
  ];
  const rows = values.map((value, i) => rowOf(i, letterCase << 8, value));
  rows.push(rowOf(6, 0, hash), rowOf(7, 0, word.cluster));
  for (let bit = 0; bit < CASING_SHIFT; bit++) if (flags & (1 << bit)) rows.push(rowOf(8, letterCase << 8, bit));
  affixesOf(word).forEach((affix, i) => {
    rows.push(rowOf(9 + i, Math.min(letterCase, CASE.capital) << 8, hashText(affix)));
  });
  return rows;
}

/** Writes the rows that depend on the token's neighbours, given its `contextRows`, and returns their number. */
export function writeNeighbourRows(
  tokens: Token[],
  run: Run,
  index: number,
  contextRows: Int32Array,
  out: Int32Array,
): number {
  const { word } = tokens[index];
  const before = index > run.clauseStart ? tokens[index - 1].word : undefined;
  const earlier = index - 1 > run.clauseStart ? tokens[index - 2].word : undefined;
  const after = index + 1 < run.clauseEnd ? tokens[index + 1].word : undefined;
  const later = index + 2 < run.clauseEnd ? tokens[index + 2].word : undefined;
  const own = Math.min(word.letterCase, CASE.capital) << 8;
  const shape = shapeOf(word) << 8;
  const beforeHash = before?.hash ?? 0;
  out[0] = rowOf(20, own, beforeHash);
  out[1] = rowOf(21, own, after?.hash ?? 0);
  out[2] = rowOf(22, own, earlier?.hash ?? 0);
  out[3] = rowOf(23, own, later?.hash ?? 0);
  out[4] = rowOf(24, word.hash, beforeHash);
  out[5] = rowOf(25, word.hash, after?.hash ?? 0);
  out[6] = rowOf(26, own, before ? clusterOf(before) : 0);
  out[7] = rowOf(27, own, after ? clusterOf(after) : 0);
  out[8] = rowOf(28, own, before ? kindOf(before) : 0);
  out[9] = rowOf(29, own, after ? kindOf(after) : 0);
  out[10] = rowOf(30, shape, mixHashes(shapeOf(before), shapeOf(after)));
  out[11] = rowOf(31, shape, mixHashes(shapeOf(earlier), shapeOf(before)));
  out[12] = rowOf(32, shape, mixHashes(shapeOf(after), shapeOf(later)));
  out[13] = rowOf(33, shape, run.style * 32 + (word.flags >> CASING_SHIFT) * 2 + (before ? 1 : 0));
  out[14] = rowOf(34, own, ((contextRows[1] % 4) << 16) + (contextRows[2] << 8) + contextRows[3]);
  out[15] = rowOf(36, shape, run.register);
  let count = word.letterCase > CASE.lower ? writeStretchRows(tokens, run, index, out, 16) : 16;
  if (!before?.isStopWord) return count;
  for (let other = Math.max(index - VERB_REACH, run.clauseStart); other < index - 1; other++) {
    out[count++] = rowOf(35, beforeHash + own, tokens[other].word.hash);
  }
  return count;
}

/** The furthest capitalised word in one direction, with only such words and single links between. */
function endOfStretch(tokens: Token[], run: Run, index: number, step: number): number {
  let end = index;
  for (let i = index + step; i >= run.tokenStart && i < run.tokenEnd; i += step) {
    const { letterCase, key } = tokens[i].word;
    if (letterCase > CASE.lower) end = i;
    else if (end !== i - step || !(key === "of" || key === "-" || key === "for" || key === "&")) break;
    if ((i - index) * step === STRETCH_REACH) break;
  }
  return end;
}

/** A long name's type shows at its ends, and so does a title's that is no name: "the Royal Gold Medal". */
function writeStretchRows(tokens: Token[], run: Run, index: number, out: Int32Array, at: number): number {
  const first = endOfStretch(tokens, run, index, -1);
  const last = endOfStretch(tokens, run, index, 1);
  const role = ((first < index ? 1 : 0) + (last > index ? 2 : 0)) << 8;
  const before = first > run.clauseStart ? tokens[first - 1].word : undefined;
  const after = last + 1 < run.clauseEnd ? tokens[last + 1].word : undefined;
  out[at] = rowOf(40, role + ((last - first) << 10), mixHashes(shapeOf(before), shapeOf(after)));
  out[at + 1] = rowOf(41, role, before?.hash ?? 0);
  out[at + 2] = rowOf(42, role, after?.hash ?? 0);
  if (first === last) return at + 3;
  out[at + 3] = rowOf(43, last > index ? 256 : 0, tokens[last].word.hash);
  out[at + 4] = rowOf(44, last > index ? 256 : 0, tokens[last].word.cluster);
  out[at + 5] = rowOf(45, first < index ? 256 : 0, kindOf(tokens[first].word));
  return at + 6;
}
