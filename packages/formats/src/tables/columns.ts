import { describeValue, SamesenseError } from "@samesense/core";
import { ambiguous, listed } from "../errors.js";
import { foldName } from "../names.js";
import { isFilled, isNumeric, isSentence } from "./cells.js";
import type { Column, Row, Wanted } from "./types.js";

/** Names of a column of texts, the surest first. */
const TEXT_NAMES = [
  "text texts",
  "sentence sentences question questions query queries",
  "content body message description abstract title subject summary comment review feedback prompt utterance answer response",
].map((tier) => tier.split(" "));

const PAIR_NAMES = [
  ["a", "b"],
  ...["sentence", "question", "text", "word", "sent", "s", "q", "phrase"].flatMap((stem) => [
    [`${stem}1`, `${stem}2`],
    [`${stem}a`, `${stem}b`],
  ]),
  ["left", "right"],
  ["first", "second"],
  ["premise", "hypothesis"],
  ["reference", "answer"],
  ["reference", "candidate"],
  ["expected", "actual"],
  ["source", "target"],
];

const SCORE_NAMES =
  "gold goldscore score similarity similarityscore relatedness relatednessscore label isduplicate".split(" ");

const isName = (column: Column | undefined): column is string => typeof column === "string" && !/^\d+$/.test(column);

/** What the readers of records and pairs look for. `given` are the columns that the user asked for. */
export function wantTexts(given: (Column | undefined)[], needsColumns: boolean): Wanted {
  const givenNames = given.filter(isName).map(foldName);
  const names = new Set([...givenNames, "id", ...TEXT_NAMES.flat(), ...SCORE_NAMES]);
  return {
    countNames(cells) {
      const folded = new Set(cells.map((cell) => (cell.length > 500 ? "" : foldName(cell))));
      // "A" or "left" alone is an ordinary word; only both names of a pair make a header.
      const pair = PAIR_NAMES.find((both) => both.every((name) => folded.has(name))) ?? [];
      return [...folded].filter((name) => names.has(name) || pair.includes(name)).length;
    },
    givenNames,
    needsColumns:
      needsColumns || given.some((column) => column !== undefined && Number(column) !== 1 && column !== "text"),
    hasShortTexts: false,
  };
}

/** The index of a column that the user named or numbered. */
export function findColumn(columns: string[], column: Column): number {
  if (typeof column === "string") {
    const named = columns.includes(column) ? columns.indexOf(column) : columns.map(foldName).indexOf(foldName(column));
    if (named >= 0) return named;
  }
  if (!isName(column) && Number(column) >= 1 && Number(column) <= columns.length) return Number(column) - 1;
  throw new SamesenseError(
    "INVALID_OPTION",
    `There is no column ${describeValue(column)}. Use one of ${listed(columns)}, or a number from 1 to ${columns.length}.`,
  );
}

/** The index of the first of `names` that is a column; -1 if none is. */
export function columnNamed(columns: string[], names: string[]): number {
  const folded = columns.map(foldName);
  return names.map((name) => folded.indexOf(name)).find((index) => index >= 0) ?? -1;
}

const valuesOf = (sample: Row[], column: number) => sample.map(({ cells }) => cells[column] ?? "").filter(isFilled);

/** The `count` columns that hold words where the others hold numbers or codes; undefined if that is unclear. */
export function wordyColumns(columns: string[], sample: Row[], count: number, taken: number[]): number[] | undefined {
  const free = [...columns.keys()].filter((column) => !taken.includes(column));
  const mostly = (test: (cell: string) => boolean) => (column: number) =>
    valuesOf(sample, column).filter(test).length > valuesOf(sample, column).length / 2;
  const worded = free.filter(mostly((cell) => !isNumeric(cell)));
  const spaced = worded.filter(mostly((cell) => /\S\s+\S/.test(cell)));
  return [columns.length === count ? free : [], worded, spaced].find(({ length }) => length === count);
}

const isCode = (cell: string) => /^\S*\d\S*$/.test(cell.trim());

/** Names that head labels as often as texts, so they count only above several words. */
const MAYBE_TEXT_NAME = /issue|problem|complaint|request|detail|note|remark|reason|topic|title|subject|summary/;

/** Sentences, or phrases that differ from row to row, unlike people's names, codes or a status. */
function holdsProse(name: string, values: string[]): boolean {
  const isMost = (count: number) => count > values.length / 2;
  const phrase = MAYBE_TEXT_NAME.test(foldName(name)) ? /\S\s+\p{L}/u : /\S\s+\p{Ll}/u;
  const phrases = values.filter((cell) => !isNumeric(cell) && (phrase.test(cell) || isSentence(cell)));
  return isMost(phrases.filter(isSentence).length) || isMost(new Set(phrases).size);
}

/** The columns that could be the text, besides those `taken`. */
export const proseColumns = (columns: string[], sample: Row[], taken: number[]) =>
  [...columns.keys()].filter(
    (column) => !taken.includes(column) && holdsProse(columns[column], valuesOf(sample, column)),
  );

export function chooseText(columns: string[], sample: Row[], id: number): number[] {
  const folded = columns.map(foldName);
  const [texts, questions, others] = TEXT_NAMES.map((tier) =>
    [...folded.keys()].filter((index) => index !== id && tier.includes(folded[index])),
  );
  const prose = proseColumns(columns, sample, [id]);
  // "Question" may number the questions, and a vague name such as "Response" does not outrank what a column holds.
  const asked = questions.filter((column) => prose.length === 0 || !valuesOf(sample, column).every(isCode));
  const vague = others.length > 0 ? [...new Set([...others, ...prose])].sort((a, b) => a - b) : [];
  const chosen = [texts, asked, vague].find(({ length }) => length > 0) ?? wordyColumns(columns, sample, 1, [id]);
  if (chosen?.length === 1) return chosen;
  const candidates = (chosen ?? (prose.length > 1 ? prose : [...columns.keys()])).map((column) => columns[column]);
  throw ambiguous(
    `It is unclear which column holds the text: ${listed(candidates)}. Pass "columns" (--column) with one or more names or numbers.`,
    { option: "columns", candidates, count: 1 },
  );
}

export function choosePair(columns: string[], sample: Row[], id: number): number[] {
  const named = PAIR_NAMES.map((both) => both.map((name) => columnNamed(columns, [name]))).find(
    (both) => !both.includes(-1),
  );
  const chosen = named ?? wordyColumns(columns, sample, 2, [id, columnNamed(columns, SCORE_NAMES)]);
  if (chosen) return chosen;
  throw ambiguous(
    columns.length < 2
      ? 'Pairs need two columns, but there is one. Put a tab between the texts, or pass "delimiter" (--delimiter).'
      : `It is unclear which two columns hold the texts: ${listed(columns)}. Pass "columns" (--column, twice) with their names or numbers.`,
    columns.length < 2 ? undefined : { option: "columns", candidates: columns, count: 2 },
  );
}

/** A column named like a score that holds numbers; without a header, the numbers that follow the two texts. */
export function chooseScore(columns: string[], sample: Row[], hasHeader: boolean, texts: number[]): number {
  const candidates = hasHeader
    ? SCORE_NAMES.map((name) => columnNamed(columns, [name]))
    : columns.length === 3 && !texts.includes(2)
      ? [2]
      : [];
  return candidates.find((column) => !texts.includes(column) && valuesOf(sample, column).some(isNumeric)) ?? -1;
}
