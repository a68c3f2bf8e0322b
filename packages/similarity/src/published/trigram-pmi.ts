import { greedyAverage, type Pair, rootMeanSquare } from "@samesense/aggregator";
import { isStopWord, scan, spanOf } from "@samesense/core";
import { assertWordCount, type Document, derived } from "@samesense/document";
import { defaultSocPmi } from "@samesense/soc-pmi";
import { trigramSimilarity } from "@samesense/trigram";
import type { PublishedMethod } from "../method.js";
import type { Settings } from "../settings.js";
import {
  applyVocabulary,
  cellOf,
  mergeUnits,
  outcomeOf,
  preparationOf,
  sumOf,
  type Unit,
  type Units,
  usersTerms,
  withoutStopWords,
} from "./outcome.js";
import type { Cell, CellPick, TrigramPmiSteps } from "./steps.js";

const SPECIAL_CHARACTERS = /[^\p{L}\p{M}\p{N}]/gu;

/** Lower case, without special characters or stop words, each word once. */
const unitsOf = derived((document: Document): Units => {
  const words: Unit[] = [];
  for (const { kind, start, end } of scan(document.text)) {
    if (kind === "punctuation" || kind === "symbol" || kind === "emoji") continue;
    const span = spanOf(document.text, start, end);
    const lowered = span.text.normalize("NFC").toLowerCase().replaceAll("’", "'");
    const key = kind === "word" ? lowered.replace(SPECIAL_CHARACTERS, "") : lowered;
    if (key !== "") words.push({ ...span, key, isStopWord: isStopWord(lowered) });
  }
  assertWordCount(words.length);
  const seen = new Set<string>();
  const all = mergeUnits(words, usersTerms(document), (term) => term);
  return { all, kept: withoutStopWords(all).filter(({ key }) => !seen.has(key) && seen.add(key)) };
});

function scoresOf(a: readonly Unit[], b: readonly Unit[], settings: Settings): Float64Array[] {
  const keysOf = (units: readonly Unit[]) => units.map(({ key }) => key);
  const scores = (settings.socPmi ?? defaultSocPmi()).matrix(keysOf(a), keysOf(b));
  scores.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) row[j] = rootMeanSquare(trigramSimilarity(a[i].key, b[j].key), row[j]);
  });
  applyVocabulary(a, b, scores, settings);
  return scores;
}

function withMeasures(cell: Cell, settings: Settings): CellPick {
  const socPmi = (settings.socPmi ?? defaultSocPmi()).similarity(cell.a.key, cell.b.key);
  return { ...cell, trigram: trigramSimilarity(cell.a.key, cell.b.key), ...(socPmi !== undefined && { socPmi }) };
}

function stepsOf(a: Units, b: Units, sharedPairs: Pair[], chosen: Pair[], settings: Settings): TrigramPmiSteps {
  const shared = sharedPairs.map((pair) => cellOf(a, b, pair));
  const picks = chosen.map((pair) => withMeasures(cellOf(a, b, pair), settings));
  const [sum, count] = [shared.length + sumOf(picks), shared.length + picks.length];
  return { method: "trigram-pmi", ...preparationOf(a, b), shared, picks, sum, count };
}

/** Kavitha, Rajkumar and Victor: trigrams and SOC-PMI, joined by root mean square, and paired greedily. */
export const trigramPmi: PublishedMethod = (textA, textB, settings) => {
  const [unitsA, unitsB] = [unitsOf(textA), unitsOf(textB)];
  const [a, b] = [unitsA.kept, unitsB.kept];
  const columnOfKey = new Map(b.map(({ key }, column) => [key, column]));
  const shared: Pair[] = [];
  const rows: number[] = [];
  a.forEach(({ key }, row) => {
    const column = columnOfKey.get(key);
    if (column === undefined) rows.push(row);
    else shared.push({ row, column, score: 1 });
    columnOfKey.delete(key);
  });
  const columns = [...columnOfKey.values()];
  const rest = scoresOf(
    rows.map((row) => a[row]),
    columns.map((column) => b[column]),
    settings,
  );
  const { score, pairs } = greedyAverage(rest, { exactMatches: shared.length });
  const chosen = pairs.map((pair) => ({ row: rows[pair.row], column: columns[pair.column], score: pair.score }));
  const outcome = outcomeOf(a, b, score, [...shared, ...chosen], () => scoresOf(a, b, settings));
  return { ...outcome, steps: () => stepsOf(unitsA, unitsB, shared, chosen, settings) };
};
