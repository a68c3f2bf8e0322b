import type { Pair } from "@samesense/aggregator";
import { type Span, spanOf } from "@samesense/core";
import type { Document } from "@samesense/document";
import type { Outcome } from "../method.js";
import type { Settings } from "../settings.js";
import type { AlignedPair, Relation } from "../types.js";
import type { Cell, DroppedWord, MethodWord } from "./steps.js";

/** A word as a published method sees it. */
export interface Unit extends MethodWord {
  isStopWord: boolean;
}

/** A text's units, and those of them that a method goes on with. */
export interface Units {
  all: Unit[];
  kept: Unit[];
}

const plainSpan = ({ text, start, end }: Span): Span => ({ text, start, end });

const wordOf = ({ text, start, end, key, wordClass }: Unit): MethodWord =>
  wordClass ? { text, start, end, key, wordClass } : { text, start, end, key };

export const cellOf = (a: Units, b: Units, { row, column, score }: Pair): Cell => ({
  a: wordOf(a.kept[row]),
  b: wordOf(b.kept[column]),
  score,
});

export const sumOf = (cells: readonly Cell[]) => cells.reduce((sum, { score }) => sum + score, 0);

function droppedOf({ all, kept }: Units): DroppedWord[] {
  const isKept = new Set(kept);
  const keepsStopWords = kept[0]?.isStopWord;
  return all
    .filter((unit) => !isKept.has(unit))
    .map((unit) => ({ ...plainSpan(unit), reason: unit.isStopWord && !keepsStopWords ? "stop-word" : "repeat" }));
}

/** The first step of both methods. */
export const preparationOf = (a: Units, b: Units) => ({
  words: { a: a.kept.map(wordOf), b: b.kept.map(wordOf) },
  dropped: { a: droppedOf(a), b: droppedOf(b) },
});

/** A text of stop words alone keeps them. */
export function withoutStopWords(units: Unit[]): Unit[] {
  const kept = units.filter((unit) => !unit.isStopWord);
  return kept.length > 0 ? kept : units;
}

/** Puts one unit in the place of all that each span overlaps. Both lists are in order. */
export function mergeUnits<Over extends Span>(units: Unit[], spans: readonly Over[], merge: (span: Over) => Unit) {
  const merged: Unit[] = [];
  let next = 0;
  let emitted = -1;
  for (const unit of units) {
    while (next < spans.length && spans[next].end <= unit.start) next++;
    if (next === spans.length || spans[next].start >= unit.end) merged.push(unit);
    else if (emitted !== next) {
      merged.push(merge(spans[next]));
      emitted = next;
    }
  }
  return merged;
}

/** The words that `ignore` hides and the user's own terms, each with the key that it matches by. */
export function usersTerms(document: Document): Unit[] {
  const { vocabulary, ignore } = document.settings;
  if (!vocabulary && ignore.length === 0) return [];
  return document.words
    .filter((word) => word.ignoredAs || vocabulary?.has(word.key))
    .map(({ start, end, key }) => ({ ...spanOf(document.text, start, end), key, isStopWord: false }));
}

/** The user's synonyms score 1 and their antonyms 0, whatever the word measure says. */
export function applyVocabulary(
  a: readonly Unit[],
  b: readonly Unit[],
  scores: Float64Array[],
  { vocabulary }: Settings,
): void {
  a.forEach(({ key }, row) => {
    const relations = vocabulary?.thesaurus.relationsOf(key);
    if (!relations) return;
    b.forEach((other, column) => {
      const relation = relations.get(other.key);
      if (relation) scores[row][column] = relation === "antonym" ? 0 : 1;
    });
  });
}

function relationOf(a: Unit, b: Unit, score: number): Relation {
  if (a.key === b.key) return a.key.startsWith("<") ? "ignored" : "same";
  return score === 1 ? "synonym" : "related";
}

/** Coverage is the mean, over a text's words, of the best score that each was paired at. */
export function outcomeOf(
  a: readonly Unit[],
  b: readonly Unit[],
  score: number,
  pairs: readonly Pair[],
  scores: () => Float64Array[],
): Outcome {
  const bestA = new Float64Array(a.length);
  const bestB = new Float64Array(b.length);
  const alignment: AlignedPair[] = [];
  for (const pair of pairs.toSorted((x, y) => x.row - y.row || x.column - y.column)) {
    if (pair.score === 0) continue;
    const [x, y] = [a[pair.row], b[pair.column]];
    bestA[pair.row] = Math.max(bestA[pair.row], pair.score);
    bestB[pair.column] = Math.max(bestB[pair.column], pair.score);
    alignment.push({ a: plainSpan(x), b: plainSpan(y), score: pair.score, relation: relationOf(x, y, pair.score) });
  }
  const mean = (values: Float64Array) => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
  const unpaired = (units: readonly Unit[], best: Float64Array) =>
    units.filter((_, index) => best[index] === 0).map(plainSpan);
  return {
    score,
    coverage: { a: mean(bestA), b: mean(bestB) },
    alignment,
    unmatched: { a: unpaired(a, bestA), b: unpaired(b, bestB) },
    conflicts: [],
    matrix: () => ({
      rows: a.map(plainSpan),
      columns: b.map(plainSpan),
      scores: scores().map((row) => Array.from(row)),
    }),
  };
}
