import { assertText, type Span } from "@samesense/core";
import {
  type Analysis,
  analyze,
  type Comparison,
  compare,
  describeScore,
  load,
  MAX_CHARACTERS,
  METHODS,
  type Method,
  SCORE_BANDS,
  similarity,
  type WordMatrix,
} from "@samesense/similarity";
import { type Both, both, type Range } from "../ranges.js";
import { closestPart, partsOf } from "./parts.js";
import { loadData } from "./progress.js";

export interface CompareRequest {
  texts: Both<string>;
  method: Method;
  /** The part of each text to look at closely. One that is left out follows the other. */
  focus: Partial<Both<number>>;
}

export interface CompareAnswer {
  texts: Both<string>;
  comparison: Comparison;
  /** The score in words, and the bands of the scale. Only `aligned` has them. */
  meaning?: { label: string; bands: number[] };
  /** Whether scoring by the published methods too would hold up the next key. */
  isLong: boolean;
  parts: Both<Range[]>;
  focus: Both<number>;
  /** Of the two parts in focus. Offsets are into the whole texts. */
  matrix: WordMatrix;
}

/** The published methods score every pair of words, and this many take about a tenth of a second. */
const MAX_QUICK_PAIRS = 500 * 500;

// Kept so that typing in one text does not read the other again, and moving between parts compares nothing again.
let last: Both<Analysis> | undefined;
const comparisons = new Map<Method, Comparison>();

async function prepare(texts: Both<string>, methods: readonly Method[]) {
  both((side) => assertText(texts[side], `Text ${side.toUpperCase()}`, MAX_CHARACTERS));
  const label = methods.includes("trigram-pmi") ? "the SOC-PMI model" : "the language models";
  await loadData(label, (options) => load({ ...options, methods }));
  if (last?.a.text !== texts.a || last.b.text !== texts.b) comparisons.clear();
  last = both((side) => (last?.[side].text === texts[side] ? last[side] : analyze(texts[side])));
  return last;
}

export async function compareTexts({ texts, method, focus: asked }: CompareRequest): Promise<CompareAnswer> {
  const analyses = await prepare(texts, [method]);
  const comparison = comparisons.get(method) ?? compare(analyses.a, analyses.b, { method });
  comparisons.set(method, comparison);
  const isLong = analyses.a.words.length * analyses.b.words.length > MAX_QUICK_PAIRS;
  const parts = both((side) => partsOf(analyses[side]));
  const given = both((side) => (asked[side] === undefined ? undefined : Math.min(asked[side], parts[side].length - 1)));
  const a = given.a ?? (given.b === undefined ? 0 : closestPart(comparison, parts, "b", given.b));
  const focus = { a, b: given.b ?? closestPart(comparison, parts, "a", a) };
  const meaning = {
    label: describeScore(comparison.score, comparison.conflicts.length),
    bands: SCORE_BANDS.map(({ from }) => from),
  };
  const ranges = both((side) => parts[side][focus[side]]);
  const matrix = matrixOf(texts, ranges, method);
  return { texts, comparison, isLong, parts, focus, matrix, ...(method === "aligned" && { meaning }) };
}

/** A matrix of two long texts would have millions of cells, so only that of the parts on show is made. */
function matrixOf(texts: Both<string>, ranges: Both<Range>, method: Method): WordMatrix {
  const { a, b } = both((side) => texts[side].slice(ranges[side].start, ranges[side].end));
  const { rows, columns, scores } = compare(a, b, { method, matrix: true }).matrix as WordMatrix;
  const moved = (spans: Span[], { start: offset }: Range) =>
    spans.map(({ text, start, end }) => ({ text, start: start + offset, end: end + offset }));
  return { rows: moved(rows, ranges.a), columns: moved(columns, ranges.b), scores };
}

export async function scoreMethods(texts: Both<string>): Promise<[Method, number][]> {
  const { a, b } = await prepare(texts, METHODS);
  return METHODS.map((method) => [method, similarity(a, b, { method })]);
}
