import { DEFAULT_READING, Document } from "@samesense/document";
import { pairId, SENTENCE_START } from "../src/layout.js";
import { cutIntoPieces } from "../src/pieces.js";

/** A key this common is a piece of its own. */
const MIN_WORD_COUNT = 12;
const MAX_PIECES = 36_000;
const PAIR_COUNT = 78_000;

export interface Examples {
  pieces: string[];
  pairIds: number[];
  /** For each text: the rows of its pieces, and of its pairs, which are numbered after all pieces. */
  rows: Int32Array[];
  /** How often each row is used. */
  counts: Float64Array;
}

const mostCommon = <Key>(counts: Map<Key, number>, limit: number, minCount: number) =>
  [...counts]
    .filter(([, count]) => count >= minCount)
    .sort((x, y) => y[1] - x[1])
    .slice(0, limit)
    .map(([key]) => key);

function add<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Chooses the pieces and pairs from what the texts use, starting from the teacher's pieces. */
export function readExamples(texts: readonly string[], teachersPieces: readonly string[]): Examples {
  const keyCounts = new Map<string, number>();
  const pairCounts = new Map<number, number>();
  const readings = texts.map((text) => {
    const keys: string[] = [];
    const pairs: number[] = [];
    for (const { body } of new Document(text, DEFAULT_READING).sentences) {
      body.forEach(({ key, term }, index) => {
        keys.push(key);
        pairs.push(pairId(index > 0 ? body[index - 1].term.id : SENTENCE_START, term.id));
      });
    }
    for (const key of keys) add(keyCounts, key);
    for (const pair of pairs) add(pairCounts, pair);
    return { keys, pairs: Int32Array.from(pairs) };
  });

  const cutAll = (pieces: readonly string[]) => {
    const rows = new Map(pieces.map((piece, row) => [piece, row]));
    return new Map([...keyCounts.keys()].map((key) => [key, cutIntoPieces(key, (piece) => rows.get(piece) ?? -1)]));
  };
  const words = mostCommon(keyCounts, Infinity, MIN_WORD_COUNT).filter((key) => /^[a-z][a-z\d]*$/.test(key));
  const candidates = [...new Set([...teachersPieces, ...words])];
  const pieceCounts = new Map(candidates.filter((piece) => /^(?:##)?.$/.test(piece)).map((piece) => [piece, 1e9]));
  for (const [key, rows] of cutAll(candidates))
    for (const row of rows) add(pieceCounts, candidates[row], keyCounts.get(key));
  const pieces = mostCommon(pieceCounts, MAX_PIECES, 1);
  const rowsOfKey = cutAll(pieces);

  const pairIds = mostCommon(pairCounts, PAIR_COUNT, 1);
  const rowOfPair = new Map(pairIds.map((id, index) => [id, pieces.length + index]));
  const counts = new Float64Array(pieces.length + pairIds.length);
  const rows = readings.map(({ keys, pairs }) => {
    const own: number[] = [];
    for (const key of keys) own.push(...(rowsOfKey.get(key) ?? []));
    for (const id of pairs) if (rowOfPair.has(id)) own.push(rowOfPair.get(id) as number);
    for (const row of own) counts[row]++;
    return Int32Array.from(own);
  });
  return { pieces, pairIds, rows, counts };
}
