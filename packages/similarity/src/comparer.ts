import { assertText, describeValue, SamesenseError } from "@samesense/core";
import { type Document, documentOf, MAX_CHARACTERS, type Readable } from "@samesense/document";
import { alignedScore, compareAligned } from "./aligned.js";
import { checkDocuments } from "./answer/check-answer.js";
import { diffDocuments, longDocumentOf } from "./diff.js";
import type { Model } from "./model.js";
import { passagesOf } from "./passage.js";
import { ownMeasure } from "./published/own-measure.js";
import { trigramPmi } from "./published/trigram-pmi.js";
import { wuPalmer } from "./published/wu-palmer.js";
import { type RelatedKey, relatedKeys } from "./related-keys.js";
import { ANSWER_RULES, COMPARE_RULES, DIFF_RULES, type Settings, SIMILARITY_RULES, settingsOf } from "./settings.js";
import type {
  AnswerCheck,
  AnswerOptions,
  Change,
  CompareOptions,
  Comparison,
  DiffOptions,
  Method,
  SimilarityOptions,
  WordMeasure,
} from "./types.js";
import { MIN_SAMENESS } from "./verdict/verdict.js";

/** A string, or the result of `analyze`. */
export type Comparable = Readable;

type OwnMeasureOptions = CompareOptions & { wordMeasure: WordMeasure };
type AnyMethod = Method | "custom";

const PUBLISHED = { "trigram-pmi": trigramPmi, "wu-palmer": wuPalmer, custom: ownMeasure };

function scoreWith(inputA: Comparable, inputB: Comparable, settings: Settings): number {
  const a = documentOf(inputA, "a", settings);
  const b = documentOf(inputB, "b", settings);
  if (a.text === b.text) return 1;
  if (settings.method !== "aligned") return PUBLISHED[settings.method](a, b, settings).score;
  const score = alignedScore(a, b, settings);
  // A document that was read for this call is of no more use.
  if (a !== inputA) for (const passage of passagesOf(a)) passage.releaseVector();
  if (b !== inputB) for (const passage of passagesOf(b)) passage.releaseVector();
  return score;
}

function compareWith(inputA: Comparable, inputB: Comparable, settings: Settings): Comparison<AnyMethod> {
  const a = documentOf(inputA, "a", settings);
  const b = documentOf(inputB, "b", settings);
  const { method } = settings;
  const aligned = compareAligned(a, b, settings);
  const { score, scoreParts, coverage, alignment, unmatched, conflicts, matrix, steps } =
    method === "aligned" ? aligned : PUBLISHED[method](a, b, settings);
  const { sameness } = aligned;
  const comparison: Comparison<AnyMethod> =
    a.text === b.text
      ? { isSame: true, sameness: 1, score: 1, method, coverage: { a: 1, b: 1 }, alignment, unmatched, conflicts: [] }
      : { isSame: sameness >= MIN_SAMENESS, sameness, score, method, coverage, alignment, unmatched, conflicts };
  if (scoreParts) comparison.scoreParts = { words: comparison.score - scoreParts.vectors, vectors: scoreParts.vectors };
  if (steps) comparison.steps = steps();
  if (settings.matrix) comparison.matrix = matrix();
  return comparison;
}

const diffWith = (before: Comparable, after: Comparable, settings: Settings) =>
  diffDocuments(longDocumentOf(before, "before", settings), longDocumentOf(after, "after", settings), settings);

function checkWith(
  reference: Comparable,
  answer: Comparable,
  question: Comparable | undefined,
  settings: Settings,
): AnswerCheck {
  const claims = documentOf(reference, "reference", settings);
  if (claims.words.length === 0)
    throw new SamesenseError(
      "INVALID_INPUT",
      "The reference has no words, so there is nothing to check an answer against.",
    );
  const asked = question === undefined ? undefined : documentOf(question, "question", settings);
  return checkDocuments(claims, documentOf(answer, "answer", settings), asked, settings);
}

/** How close two texts are in meaning, from 0 (unrelated) to 1 (the same text). Quicker than `compare`. */
export function similarity(a: Comparable, b: Comparable, options?: SimilarityOptions): number {
  return scoreWith(a, b, settingsOf(options, SIMILARITY_RULES));
}

/** The score, alignment and coverage come from your own word measure. The verdict does not. */
export function compare(a: Comparable, b: Comparable, options: OwnMeasureOptions): Comparison<"custom">;
/** Whether two texts say the same and how close they are, with the alignment, coverage and conflicts behind that. */
export function compare(a: Comparable, b: Comparable, options?: CompareOptions): Comparison;
export function compare(a: Comparable, b: Comparable, options?: CompareOptions): Comparison<AnyMethod> {
  return compareWith(a, b, settingsOf(options, COMPARE_RULES));
}

/** What became of each sentence, in the order of `after`. Moving or renumbering a sentence leaves it `unchanged`. */
export function diff(before: Comparable, after: Comparable, options?: DiffOptions): Change[] {
  return diffWith(before, after, settingsOf(options, DIFF_RULES));
}

/** Whether an answer states each sentence of a reference, whatever else it adds. */
export function checkAnswer(reference: Comparable, answer: Comparable, options?: AnswerOptions): AnswerCheck {
  const settings = settingsOf(options, ANSWER_RULES);
  return checkWith(reference, answer, options?.question, settings);
}

/** The package's functions with their options already checked and compiled. */
export interface Comparer<Name = Method> {
  analyze(text: Comparable): Document;
  similarity(a: Comparable, b: Comparable): number;
  compare(a: Comparable, b: Comparable): Comparison<Name>;
  diff(before: Comparable, after: Comparable): Change[];
  checkAnswer(reference: Comparable, answer: Comparable, question?: Comparable): AnswerCheck;
  /**
   * Keys of words, or of phrases with spaces, that may stand for the word at `index` or for a phrase that starts there.
   * Best first. For widening a search.
   */
  relatedKeys(text: Document, index: number): readonly RelatedKey[];
}

export function createComparer(options: OwnMeasureOptions, model?: Model): Comparer<"custom">;
/** For many calls with the same options. Later changes to `options` have no effect. `model` replaces the built-in one. */
export function createComparer(options?: CompareOptions, model?: Model): Comparer;
export function createComparer(options?: CompareOptions, model?: Model): Comparer<AnyMethod> {
  const checked = settingsOf(options, COMPARE_RULES);
  const settings = model ? { ...checked, model: () => model } : checked;
  return {
    analyze: (text) => documentOf(text, "text", settings),
    similarity: (a, b) => scoreWith(a, b, settings),
    compare: (a, b) => compareWith(a, b, settings),
    diff: (before, after) => diffWith(before, after, settings),
    checkAnswer: (reference, answer, question) => checkWith(reference, answer, question, settings),
    relatedKeys: (text, index) => relatedKeys(documentOf(text, "text", settings), index),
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
  const document = documentOf(text, "text", settings);
  if (!Array.isArray(candidates) || candidates.length === 0) {
    const message = `candidates must be an array of one string or more, but is ${Array.isArray(candidates) ? "empty" : describeValue(candidates)}.`;
    throw new SamesenseError("INVALID_INPUT", message);
  }
  const ratings = Array.from(candidates, (target, index): Rating => {
    assertText(target, `candidates[${index}]`, MAX_CHARACTERS);
    return { target, rating: scoreWith(document, target, settings) };
  });
  const bestMatchIndex = ratings.reduce((best, { rating }, index) => (rating > ratings[best].rating ? index : best), 0);
  return { ratings, bestMatch: ratings[bestMatchIndex], bestMatchIndex };
}
