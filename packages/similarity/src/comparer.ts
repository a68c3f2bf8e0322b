import { assertText, describeValue, SamesenseError } from "@samesense/core";
import { aligned } from "./aligned/method.js";
import { type Analysis, AnalyzedText, MAX_CHARACTERS } from "./analysis/analysis.js";
import { trigramPmi } from "./published/trigram-pmi.js";
import { wuPalmer } from "./published/wu-palmer.js";
import { type RelatedKey, relatedKeys } from "./related-keys.js";
import { ANALYZE_RULES, COMPARE_RULES, readAlike, type Settings, SIMILARITY_RULES, settingsOf } from "./settings.js";
import type { AnalyzeOptions, CompareOptions, Comparison, SimilarityOptions } from "./types.js";

/** A string, or the result of `analyze`. */
export type Comparable = string | Pick<Analysis, "text">;

const METHOD_OF = { aligned, "trigram-pmi": trigramPmi, "wu-palmer": wuPalmer };

function textOf(input: Comparable, name: string, settings: Settings): AnalyzedText {
  if (input instanceof AnalyzedText && readAlike(input.settings, settings)) return input;
  // An analysis that was made with other options, or sent through JSON, is read again from its text.
  const text = typeof input === "object" && typeof input?.text === "string" ? input.text : input;
  assertText(text, name, MAX_CHARACTERS);
  return new AnalyzedText(text, settings);
}

function analyzeWith(input: Comparable, settings: Settings): Analysis {
  const analysis = textOf(input, "text", settings);
  // Reading the words now refuses an oversized text here, not at a later comparison.
  analysis.words;
  return analysis;
}

function scoreWith(inputA: Comparable, inputB: Comparable, settings: Settings): number {
  const a = textOf(inputA, "a", settings);
  const b = textOf(inputB, "b", settings);
  const score = METHOD_OF[settings.method].score(a, a.text === b.text ? a : b, settings);
  return a.text === b.text ? 1 : score;
}

function compareWith(inputA: Comparable, inputB: Comparable, settings: Settings): Comparison {
  const a = textOf(inputA, "a", settings);
  const b = textOf(inputB, "b", settings);
  const { method } = settings;
  const { score, coverage, alignment, unmatched, conflicts, matrix } = METHOD_OF[method].compare(a, b, settings);
  const comparison: Comparison =
    a.text === b.text
      ? { score: 1, method, coverage: { a: 1, b: 1 }, alignment, unmatched, conflicts: [] }
      : { score, method, coverage, alignment, unmatched, conflicts };
  if (settings.matrix) comparison.matrix = matrix();
  return comparison;
}

/** How close two texts are in meaning, from 0 (unrelated) to 1 (the same text). Quicker than `compare`. */
export function similarity(a: Comparable, b: Comparable, options?: SimilarityOptions): number {
  return scoreWith(a, b, settingsOf(options, SIMILARITY_RULES));
}

/** The score of two texts, with the alignment, coverage and conflicts behind it. */
export function compare(a: Comparable, b: Comparable, options?: CompareOptions): Comparison {
  return compareWith(a, b, settingsOf(options, COMPARE_RULES));
}

/** Reads a text once, for comparing many times with the same `vocabulary` and `ignore`. */
export function analyze(text: string, options?: AnalyzeOptions): Analysis {
  return analyzeWith(text, settingsOf(options, ANALYZE_RULES));
}

/** The package's functions with their options already checked and compiled. */
export interface Comparer {
  analyze(text: Comparable): Analysis;
  similarity(a: Comparable, b: Comparable): number;
  compare(a: Comparable, b: Comparable): Comparison;
  /**
   * Keys of words, or of phrases with spaces, that may stand for the word at `index` or for a phrase that starts there.
   * Best first. For widening a search.
   */
  relatedKeys(text: Analysis, index: number): readonly RelatedKey[];
}

/** For many calls with the same options. Later changes to `options` have no effect. */
export function createComparer(options?: CompareOptions): Comparer {
  const settings = settingsOf(options, COMPARE_RULES);
  return {
    analyze: (text) => analyzeWith(text, settings),
    similarity: (a, b) => scoreWith(a, b, settings),
    compare: (a, b) => compareWith(a, b, settings),
    relatedKeys: (text, index) => relatedKeys(textOf(text, "text", settings), index),
  };
}

export interface Rating {
  target: string;
  rating: number;
}

export interface BestMatch {
  ratings: Rating[];
  bestMatch: Rating;
  /** The first of the best, where several tie. */
  bestMatchIndex: number;
}

/** Rates every candidate against `text`. The result has the shape that the string-similarity package gives. */
export function findBestMatch(text: string, candidates: readonly string[], options?: SimilarityOptions): BestMatch {
  const settings = settingsOf(options, SIMILARITY_RULES);
  const analysis = textOf(text, "text", settings);
  if (!Array.isArray(candidates) || candidates.length === 0) {
    const message = `candidates must be an array of one string or more, but is ${Array.isArray(candidates) ? "empty" : describeValue(candidates)}.`;
    throw new SamesenseError("INVALID_INPUT", message);
  }
  const ratings = Array.from(candidates, (target, index): Rating => {
    assertText(target, `candidates[${index}]`, MAX_CHARACTERS);
    return { target, rating: scoreWith(analysis, target, settings) };
  });
  const bestMatchIndex = ratings.reduce((best, { rating }, index) => (rating > ratings[best].rating ? index : best), 0);
  return { ratings, bestMatch: ratings[bestMatchIndex], bestMatchIndex };
}
