import { hashText } from "@samesense/core";
import type { Analysis, Comparer } from "@samesense/similarity";
import { analyzeIfAllowed } from "../stages/analyses.js";
import { alternativesOf } from "../stages/plan.js";
import type { SearchStages } from "../stages/stages.js";
import { termOf } from "../stages/terms.js";
import { Dictionary, IntLists } from "../storage/lists.js";

export const BAND_COUNT = 7;
const BAND_SIZE = 3;
/** A weaker relation seldom holds between the words of two duplicates. */
const MIN_RELATED_SCORE = 0.6;

/** What is needed to find likely duplicates among a run of texts. */
export interface SketchBatch {
  terms: string[];
  /** Each text's positions in `terms`, as `IntLists`. A text that is too long to compare has none. */
  textTerms: Int32Array;
  textBounds: Int32Array;
  /** For each of `terms`, those that may stand for it. */
  related: (string[] | undefined)[];
  /** `BAND_COUNT` hashes for each text. Texts with nearly the same terms share some. */
  bands: Int32Array;
  /** A 52-bit hash of each text's wording, or 0 if it has no words. */
  wordings: Float64Array;
}

/** The same for texts that differ only in case, spacing, punctuation or ignored words. */
export const wordingOf = ({ words }: Analysis) =>
  words.map(({ text, key, ignoredAs }) => (ignoredAs ? key : text.toLowerCase())).join(" ");

export function sketchTexts({ comparer, options }: SearchStages, texts: readonly string[]): SketchBatch {
  const dictionary = new Dictionary();
  const lists = new IntLists();
  const related: SketchBatch["related"] = [];
  const bands = new Int32Array(texts.length * BAND_COUNT);
  const wordings = new Float64Array(texts.length);
  texts.forEach((text, position) => {
    const analysis = analyzeIfAllowed(comparer, text) ?? { text, words: [] };
    const hasContent = analysis.words.some(({ isStopWord }) => !isStopWord);
    const terms = new Set<string>();
    analysis.words.forEach((word, index) => {
      const term = termOf(word.key);
      if ((hasContent && word.isStopWord) || terms.has(term)) return;
      terms.add(term);
      const id = dictionary.intern(term);
      lists.values.push(id);
      // Names are most of the distinct words and seldom have a synonym, unless the user gave one.
      const isPlainName = word.pos === "PROPN" && !options.vocabulary && word.text !== word.text.toUpperCase();
      if (!isPlainName) related[id] ??= relatedTerms(comparer, analysis, index);
    });
    lists.close();
    bands.set(bandsOf(analysis, terms), position * BAND_COUNT);
    const wording = wordingOf(analysis);
    if (wording !== "") wordings[position] = hashText(wording) * 2 ** 20 + (hashText(wording, 1) >>> 12);
  });
  return {
    terms: dictionary.strings,
    textTerms: lists.values.view(),
    textBounds: lists.bounds.view(),
    related,
    bands,
    wordings,
  };
}

function relatedTerms(comparer: Comparer, analysis: Analysis, index: number): string[] {
  const close = comparer.relatedKeys(analysis, index).filter(({ score }) => score >= MIN_RELATED_SCORE);
  return alternativesOf(analysis.words[index], close).map(({ term }) => term);
}

/** One band for all the words in any order, one for the set of terms, and then MinHash bands (Broder, 1997). */
function bandsOf({ words }: Analysis, terms: ReadonlySet<string>): number[] {
  const hashes = Array.from(terms, (term) => hashText(term));
  const bands = [words.map(({ key }) => hashText(key)), hashes].map((set) =>
    set.reduce((sum, hash) => (sum + mixed(hash)) | 0, 0),
  );
  for (let seed = 1; bands.length < BAND_COUNT; ) {
    let band = 0;
    for (let row = 0; row < BAND_SIZE; row++, seed++) {
      let lowest = 2 ** 31 - 1;
      for (const hash of hashes) lowest = Math.min(lowest, mixed(hash ^ Math.imul(seed, 0x9e3779b9)));
      band = mixed(band ^ lowest);
    }
    bands.push(band);
  }
  return bands;
}

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
}
