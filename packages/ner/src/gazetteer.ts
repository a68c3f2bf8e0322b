import { LABEL_COUNT } from "./labels.js";
import { FLAG, findHash, type HashIndex, LISTED, mixHashes } from "./lexicon.js";
import { clusterOf, kindOf, shapeOf } from "./linear-features.js";
import type { Run } from "./runs.js";
import type { Token } from "./tokens.js";
import { CASE, type Word } from "./word.js";

export const LISTING = { company: 1, product: 2, female: 4, male: 8 } as const;
const GIVEN_NAME = LISTING.female | LISTING.male;

/**
 * Companies, products and given names, which the corpora mostly lack, and a small linear model that corrects the
 * tagger's scores for them. It weighs the context, so "Kafka" can still be a writer and "Stripe" a stripe.
 */
export interface Gazetteer {
  /** Names of one word, and the words that stand side by side in longer ones. */
  index: HashIndex;
  listings: Uint8Array;
  /** [row][label], in multiples of `CORRECTION_STEP`. */
  corrections: Int8Array;
}

const ROW_BITS = 13;
export const CORRECTION_ROWS = 2 ** ROW_BITS;
export const CORRECTION_STEP = 1 / 16;
/** The words that tell what a sentence is about are looked for this far away. */
const TOPIC_REACH = 6;
export const MAX_CORRECTION_ROWS = 12 + 2 * TOPIC_REACH;

const rowOf = (template: number, first: number, second: number) =>
  Math.imul(mixHashes(mixHashes(template, first), second), 0x9e3779b1) >>> (32 - ROW_BITS);

const isPlain = (word: Word | undefined) => !word || word.letterCase <= CASE.lower || word.isOrdinary;

/**
 * A name of one word that nothing lists. The tagger takes most for people, but the context may show a new firm or
 * program. One that stands by itself, as under a letter, has no context to go by.
 */
const isCoined = (word: Word, before: Word | undefined, after: Word | undefined) =>
  word.entry < 0 &&
  word.letterCase === CASE.capital &&
  (before ?? after) !== undefined &&
  isPlain(before) &&
  isPlain(after);

export function listingOf({ index, listings }: Gazetteer, hash: number): number {
  const entry = findHash(index, hash);
  return entry < 0 ? 0 : listings[entry];
}

/** Writes the rows of a token's features, and returns their number, which is 0 unless it is listed or coined. */
export function writeCorrectionRows(
  gazetteer: Gazetteer,
  tokens: Token[],
  run: Run,
  index: number,
  out: Int32Array,
): number {
  const { word } = tokens[index];
  const before = index > run.clauseStart ? tokens[index - 1].word : undefined;
  const after = index + 1 < run.clauseEnd ? tokens[index + 1].word : undefined;
  const continues = before ? listingOf(gazetteer, mixHashes(before.hash, word.hash)) : 0;
  const leads = after ? listingOf(gazetteer, mixHashes(word.hash, after.hash)) : 0;
  if (continues || leads) {
    out[0] = rowOf(0, continues, leads * 2 + Number(word.letterCase > CASE.lower));
    return 1;
  }
  const listing = listingOf(gazetteer, word.hash);
  if (!listing && !isCoined(word, before, after)) return 0;
  const kind = listing & GIVEN_NAME ? listing | GIVEN_NAME : listing;
  const cased = kind * 2 + Number(word.letterCase > CASE.lower);
  // The context counts for more where the word has another use.
  const doubt = cased * 4 + Number(word.isOrdinary) * 2 + Number((word.flags & LISTED & ~FLAG.organization) !== 0);
  out[0] = rowOf(1, kind, word.letterCase);
  out[1] = rowOf(2, kind, kindOf(word));
  out[2] = rowOf(3, doubt, run.style);
  out[3] = rowOf(4, doubt, shapeOf(before));
  out[4] = rowOf(5, doubt, shapeOf(after));
  out[5] = rowOf(6, cased, before?.hash ?? 0);
  out[6] = rowOf(7, cased, after?.hash ?? 0);
  out[7] = rowOf(8, cased, before ? clusterOf(before) : 0);
  out[8] = rowOf(9, cased, after ? clusterOf(after) : 0);
  out[9] = rowOf(10, cased, mixHashes(shapeOf(before), shapeOf(after)));
  out[10] = rowOf(11, doubt, run.register);
  out[11] = rowOf(12, doubt, 0);
  let count = 12;
  const end = Math.min(index + TOPIC_REACH + 1, run.clauseEnd);
  for (let i = Math.max(index - TOPIC_REACH, run.clauseStart); i < end; i++) {
    const other = tokens[i].word;
    if (i !== index && other.cluster >= 0 && !other.isStopWord) out[count++] = rowOf(13, kind, other.cluster);
  }
  return count;
}

/** Adds the first `count` of `rows` to the scores of one token, which start at `offset`. */
export function addRows(
  table: Int8Array | Float32Array,
  rows: Int32Array,
  count: number,
  scores: Float64Array,
  offset: number,
): void {
  for (let i = 0; i < count; i++) {
    const from = rows[i] * LABEL_COUNT;
    for (let label = 0; label < LABEL_COUNT; label++) scores[offset + label] += table[from + label] * CORRECTION_STEP;
  }
}
