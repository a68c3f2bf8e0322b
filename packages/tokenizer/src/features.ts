import { lazy } from "@samesense/core";
import { ROW_BITS, TAGS } from "./layout.js";
import { DO_OR_MODAL, STOP_WORD } from "./traits.js";
import { CAPITALISED, LOWER, UNCASED, UPPER, type Word, wordOf } from "./word.js";

// The features come in three stages: the word's own, its nearest neighbours', and the rest. Each stage ends at one of
// these counts of rows, and the tagger stops at the first that leaves no doubt.
export const OWN_ROWS = 11;
export const NEAR_ROWS = 19;
export const ALL_ROWS = 34;
/** The tag before the first word. */
export const NO_TAG = 16;

const SENTENCE_CASE = 0;
const ONE_CASE = 1;
const TITLE_CASE = 2;
const edge = lazy(() => wordOf(""));

/** How much a capital says in this sentence: much, nothing, or little. */
export function styleOf(words: readonly Word[]): number {
  let lower = 0;
  let lowerContent = 0;
  let upper = 0;
  let other = 0;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (word.casing === LOWER) {
      lower++;
      if (!(word.traits & STOP_WORD)) lowerContent++;
    } else if (word.casing === UPPER) upper++;
    else if (word.casing !== UNCASED && word.length > 1) other++;
    if (lowerContent > 0 && other > 0) return SENTENCE_CASE;
  }
  if (other === 0 && (lower === 0 || upper === 0) && (lower === 0 || words[0].casing !== CAPITALISED)) return ONE_CASE;
  return lowerContent === 0 && other > 1 ? TITLE_CASE : SENTENCE_CASE;
}

/** All that a word's own features take from its sentence. */
export const settingOf = (style: number, index: number) => 16 * style + (index === 0 ? 1 : 0);
const caseWeight = (setting: number) => (setting >> 4 === ONE_CASE ? 0 : 1);
const casingIn = (setting: number, word: Word) => setting + 2 * caseWeight(setting) * word.casing;

// Small enough for V8 to inline every call.
const mix = (a: number, b: number) => Math.imul(a, 0x2c1b3c6d) ^ b;

/** The row of weights for a value of the feature with this number. */
export const rowOf = (feature: number, value: number) =>
  Math.imul(value ^ Math.imul(feature + 1, 0x85ebca6b), 0x9e3779b1) >>> (32 - ROW_BITS);

export function writeOwnFeatures(values: Int32Array, word: Word, setting: number): void {
  const casing = casingIn(setting, word);
  values[0] = word.form;
  values[1] = word.tagSet;
  values[2] = word.ranking;
  values[3] = word.prefix;
  values[4] = word.suffix & 0x3fff;
  values[5] = word.suffix & 0x1fffff;
  values[6] = word.suffix;
  values[7] = mix(casing, word.shape);
  values[8] = mix(casing, word.ranking);
  values[9] = mix(casing, word.tagSet);
  values[10] = mix(caseWeight(setting) * word.casing, word.form);
}

const wordOrEdge = (words: readonly Word[], index: number) =>
  index >= 0 && index < words.length ? words[index] : edge();

/** `tag1` and `tag2` are the tags one and two words back. */
export function writeNearFeatures(
  values: Int32Array,
  words: readonly Word[],
  index: number,
  setting: number,
  tag1: number,
  tag2: number,
): void {
  const word = words[index];
  const after = wordOrEdge(words, index + 1);
  values[11] = mix(casingIn(setting, word), tag1);
  values[12] = mix(tag1, tag2);
  values[13] = mix(tag1, word.form);
  values[14] = mix(tag1, word.ranking);
  values[15] = wordOrEdge(words, index - 1).form;
  values[16] = after.form;
  values[17] = after.ranking;
  values[18] = mix(word.form, after.tagSet);
}

export function writeFarFeatures(
  values: Int32Array,
  words: readonly Word[],
  index: number,
  setting: number,
  tag1: number,
  verbState: number,
): void {
  const word = words[index];
  const before = wordOrEdge(words, index - 1);
  const after = wordOrEdge(words, index + 1);
  const after2 = wordOrEdge(words, index + 2);
  values[19] = mix(casingIn(setting, word), caseWeight(setting) * (8 * before.casing + after.casing));
  values[20] = mix(tag1, after.tagSet);
  values[21] = mix(tag1, before.ranking);
  values[22] = wordOrEdge(words, index - 2).form;
  values[23] = after.suffix & 0x3fff;
  values[24] = after2.tagSet;
  values[25] = after2.ranking;
  values[26] = mix(word.tagSet, after.tagSet);
  values[27] = mix(word.form, after.form);
  values[28] = mix(before.form, word.form);
  values[29] = mix(before.form, word.tagSet);
  values[30] = mix(after.tagSet, after2.tagSet);
  values[31] = mix(word.form, after2.tagSet);
  values[32] = mix(word.ranking, after.ranking);
  values[33] = mix(word.tagSet, verbState);
}

const VERB = TAGS.indexOf("VERB");
const AUX = TAGS.indexOf("AUX");
const SCONJ = TAGS.indexOf("SCONJ");

/** Whether the clause so far has had no verb (0), only an auxiliary (1), "do" or a modal (2), or a main verb (3). */
export function nextVerbState(state: number, tag: number, word: Word): number {
  if (tag === VERB) return 3;
  if (tag === AUX) return word.traits & DO_OR_MODAL ? 2 : 1;
  return tag === SCONJ ? 0 : state;
}
