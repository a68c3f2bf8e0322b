import { lazy } from "@samesense/core";
import { ROW_BITS, TAGS } from "./layout.js";
import { CAPITALISED, LOWER, UNCASED, UPPER, type Word, wordOf } from "./word.js";

export const FEATURE_COUNT = 34;
/** The tag before the first word. */
export const NO_TAG = 16;

const [SENTENCE_CASE, ONE_CASE, TITLE_CASE] = [0, 1, 2];
const edge = lazy(() => wordOf(""));

/** How much a capital says in this sentence: much, nothing, or little. */
export function styleOf(words: readonly Word[]): number {
  let [lower, lowerContent, upper, other] = [0, 0, 0, 0];
  for (const { casing, isStopWord, length } of words) {
    if (casing === LOWER) {
      lower++;
      if (!isStopWord) lowerContent++;
    } else if (casing === UPPER) upper++;
    else if (casing !== UNCASED && length > 1) other++;
  }
  if (other === 0 && (lower === 0 || upper === 0) && (lower === 0 || words[0].casing !== CAPITALISED)) return ONE_CASE;
  return lowerContent === 0 && other > 1 ? TITLE_CASE : SENTENCE_CASE;
}

const mix = (a: number, b: number) => {
  const product = Math.imul(a, 0x85ebca6b);
  return (product ^ (product >>> 13)) + b;
};
const row = (template: number, value: number) => Math.imul(mix(template, value), 0x9e3779b1) >>> (32 - ROW_BITS);

/** Writes the weight rows that describe `words[index]`, given the two tags before it and `nextVerbState`. */
export function writeFeatures(
  rows: Int32Array,
  words: readonly Word[],
  index: number,
  style: number,
  tag1: number,
  tag2: number,
  verbState: number,
): void {
  const none = edge();
  const word = words[index];
  const before = index > 0 ? words[index - 1] : none;
  const before2 = index > 1 ? words[index - 2] : none;
  const after = index + 1 < words.length ? words[index + 1] : none;
  const after2 = index + 2 < words.length ? words[index + 2] : none;
  const hasCase = style === ONE_CASE ? 0 : 1;
  const casing = 16 * style + 2 * hasCase * word.casing + (index === 0 ? 1 : 0);
  rows[0] = row(1, word.form);
  rows[1] = row(2, word.tagSet);
  rows[2] = row(3, word.ranking);
  rows[3] = row(4, word.prefix);
  rows[4] = row(5, word.suffix2);
  rows[5] = row(6, word.suffix3);
  rows[6] = row(7, word.suffix4);
  rows[7] = row(8, mix(casing, word.shape));
  rows[8] = row(9, mix(casing, word.ranking));
  rows[9] = row(10, mix(casing, word.tagSet));
  rows[10] = row(11, mix(casing, hasCase * (8 * before.casing + after.casing)));
  rows[11] = row(12, mix(casing, tag1));
  rows[12] = row(13, mix(tag1, tag2));
  rows[13] = row(14, mix(tag1, word.form));
  rows[14] = row(15, mix(tag1, word.ranking));
  rows[15] = row(16, mix(tag1, after.tagSet));
  rows[16] = row(17, before.form);
  rows[17] = row(18, mix(tag1, before.ranking));
  rows[18] = row(19, before2.form);
  rows[19] = row(20, after.form);
  rows[20] = row(21, after.ranking);
  rows[21] = row(22, after.suffix2);
  rows[22] = row(23, after2.tagSet);
  rows[23] = row(24, after2.ranking);
  rows[24] = row(25, mix(word.form, after.tagSet));
  rows[25] = row(26, mix(word.tagSet, after.tagSet));
  rows[26] = row(27, mix(word.form, after.form));
  rows[27] = row(28, mix(before.form, word.form));
  rows[28] = row(29, mix(before.form, word.tagSet));
  rows[29] = row(30, mix(after.tagSet, after2.tagSet));
  rows[30] = row(31, mix(word.form, after2.tagSet));
  rows[31] = row(32, mix(hasCase * word.casing, word.form));
  rows[32] = row(33, mix(word.ranking, after.ranking));
  rows[33] = row(34, mix(word.tagSet, verbState));
}

/** Whether the clause so far has had no verb (0), only an auxiliary (1), "do" or a modal (2), or a main verb (3). */
export function nextVerbState(state: number, tag: number, word: Word): number {
  const name = TAGS[tag];
  if (name === "VERB") return 3;
  if (name === "AUX")
    return /^(?:do|does|did|can|could|will|would|shall|should|may|might|must)$/.test(word.standsFor) ? 2 : 1;
  return name === "SCONJ" ? 0 : state;
}
