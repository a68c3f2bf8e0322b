import { assertText, type Span } from "@samesense/core";
import {
  type Analysis,
  analyze,
  type Change,
  type Comparison,
  compare,
  describeComparison,
  diff,
  MAX_CHARACTERS,
  type Method,
  type MethodWord,
  MIN_SAMENESS,
  SCORE_BANDS,
  similarity,
  type WordMatrix,
} from "@samesense/similarity";
import { wordClassOf } from "@samesense/wordnet";
import { type Both, both, overlaps, SIDES, type Side } from "../ranges.js";

export interface MethodRequest {
  texts: Both<string>;
  method: Method;
}

/** The words of both texts, or of one pair of their sentences, and the score of each with each. */
export interface Grid {
  words: Both<MethodWord[]>;
  scores: number[][];
}

/** The published methods score every pair of words, and this many take about a tenth of a second. */
const MAX_QUICK_PAIRS = 500 * 500;
/** The published methods know no sentences, so their texts are drawn whole while that can be read. */
const MAX_WHOLE_WORDS = 40;

// Kept so that typing in one text does not read the other again, and choosing a sentence compares nothing again.
let last: Both<Analysis> | undefined;
const comparisons = new Map<Method, Comparison>();

function read(texts: Both<string>): Both<Analysis> {
  both((side) => assertText(texts[side], `Text ${side.toUpperCase()}`, MAX_CHARACTERS));
  if (last?.a.text !== texts.a || last.b.text !== texts.b) comparisons.clear();
  last = both((side) => (last?.[side].text === texts[side] ? last[side] : analyze(texts[side])));
  return last;
}

function comparisonOf({ texts, method }: MethodRequest): Comparison {
  const { a, b } = read(texts);
  const comparison = comparisons.get(method) ?? compare(a, b, { method });
  comparisons.set(method, comparison);
  return comparison;
}

export function judgeTexts(texts: Both<string>) {
  const { a, b } = read(texts);
  const comparison = comparisonOf({ texts, method: "aligned" });
  const changes = diff(a, b);
  const hasSeveral = (side: "before" | "after") => changes.filter((change) => change[side]).length > 1;
  return {
    texts,
    comparison,
    label: describeComparison(comparison),
    minSameness: MIN_SAMENESS,
    bands: SCORE_BANDS.map(({ from }) => from),
    /** Empty unless a text has several sentences. */
    changes: hasSeveral("before") || hasSeveral("after") ? changes : [],
    /** Whether scoring by the published methods too would hold up the next key. */
    isLong: a.words.length * b.words.length > MAX_QUICK_PAIRS,
  };
}

export function scoreTexts({ texts, method }: MethodRequest): number {
  const { a, b } = read(texts);
  return similarity(a, b, { method });
}

/** `focus` is the pair of sentences to draw, where there are several. One that lacks a side gives no grid. */
export function explainMethod(request: MethodRequest & { focus?: Pick<Change, "before" | "after"> }) {
  const { texts, focus } = request;
  const comparison = comparisonOf(request);
  const { steps } = comparison;
  const isWhole = !focus || (steps !== undefined && SIDES.every((side) => steps.words[side].length <= MAX_WHOLE_WORDS));
  const { a, b } = isWhole
    ? both((side) => ({ text: texts[side], start: 0, end: texts[side].length }))
    : { a: focus.before, b: focus.after };
  return { texts, comparison, isWhole, grid: a && b && gridOf({ a, b }, comparison) };
}

/** A matrix of two long texts would have millions of cells, so only that of the parts on show is made. */
function gridOf(parts: Both<Span>, { method, steps }: Comparison): Grid {
  const analyses = both((side) => analyze(parts[side].text));
  const own = compare(analyses.a, analyses.b, { method, matrix: true });
  const { rows, columns, scores } = own.matrix as WordMatrix;
  const tagged = (side: Side) =>
    (side === "a" ? rows : columns).map((span): MethodWord => {
      const word = analyses[side].words.find(({ start }) => start === span.start);
      return { ...span, key: span.text.toLowerCase(), wordClass: wordClassOf(word?.pos) };
    });
  const words = both((side) => {
    const offset = parts[side].start;
    const found = own.steps?.words[side] ?? tagged(side);
    return found.map((word) => ({ ...word, start: word.start + offset, end: word.end + offset }));
  });
  // A word that is new to its sentence may be a repeat in the whole text, which the method has dropped.
  const isKept = both((side) =>
    words[side].map((word) => steps?.words[side].some((kept) => overlaps(kept, word)) ?? true),
  );
  const kept = <Item>(items: Item[], side: Side) => items.filter((_, index) => isKept[side][index]);
  return { words: both((side) => kept(words[side], side)), scores: kept(scores, "a").map((row) => kept(row, "b")) };
}

export type Judgement = ReturnType<typeof judgeTexts>;
export type MethodAnswer = ReturnType<typeof explainMethod>;
