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
  for (const { casing, isStopWord, text } of words) {
    if (casing === LOWER) {
      lower++;
      if (!isStopWord) lowerContent++;
    } else if (casing === UPPER) upper++;
    else if (casing !== UNCASED && text.length > 1) other++;
  }
  if (other === 0 && (lower === 0 || upper === 0) && (lower === 0 || words[0].casing !== CAPITALISED)) return ONE_CASE;
  return lowerContent === 0 && other > 1 ? TITLE_CASE : SENTENCE_CASE;
}

// Small enough for V8 to inline every call.
const mix = (a: number, b: number) => Math.imul(a, 0x2c1b3c6d) ^ b;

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
  rows[0] = word.form;
  rows[1] = word.tagSet;
  rows[2] = word.ranking;
  rows[3] = word.prefix;
  rows[4] = word.suffix2;
  rows[5] = word.suffix3;
  rows[6] = word.suffix4;
  rows[7] = mix(casing, word.shape);
  rows[8] = mix(casing, word.ranking);
  rows[9] = mix(casing, word.tagSet);
  rows[10] = mix(casing, hasCase * (8 * before.casing + after.casing));
  rows[11] = mix(casing, tag1);
  rows[12] = mix(tag1, tag2);
  rows[13] = mix(tag1, word.form);
  rows[14] = mix(tag1, word.ranking);
  rows[15] = mix(tag1, after.tagSet);
  rows[16] = before.form;
  rows[17] = mix(tag1, before.ranking);
  rows[18] = before2.form;
  rows[19] = after.form;
  rows[20] = after.ranking;
  rows[21] = after.suffix2;
  rows[22] = after2.tagSet;
  rows[23] = after2.ranking;
  rows[24] = mix(word.form, after.tagSet);
  rows[25] = mix(word.tagSet, after.tagSet);
  rows[26] = mix(word.form, after.form);
  rows[27] = mix(before.form, word.form);
  rows[28] = mix(before.form, word.tagSet);
  rows[29] = mix(after.tagSet, after2.tagSet);
  rows[30] = mix(word.form, after2.tagSet);
  rows[31] = mix(hasCase * word.casing, word.form);
  rows[32] = mix(word.ranking, after.ranking);
  rows[33] = mix(word.tagSet, verbState);
  for (let i = 0; i < FEATURE_COUNT; i++) {
    rows[i] = Math.imul(rows[i] ^ Math.imul(i + 1, 0x85ebca6b), 0x9e3779b1) >>> (32 - ROW_BITS);
  }
}

/** Whether the clause so far has had no verb (0), only an auxiliary (1), "do" or a modal (2), or a main verb (3). */
export function nextVerbState(state: number, tag: number, word: Word): number {
  const name = TAGS[tag];
  if (name === "VERB") return 3;
  if (name === "AUX")
    return /^(?:do|does|did|can|could|will|would|shall|should|may|might|must)$/.test(word.standsFor) ? 2 : 1;
  return name === "SCONJ" ? 0 : state;
}
