import { type Passage, rarityOf, topicOf } from "../analysis/passages.js";
import { cosine } from "../lexicon/word-usage.js";
import type { Side } from "./side.js";

export interface PassagePair {
  a: Passage;
  b: Passage;
  /** A quick estimate of how alike the two are, 0 to 1. */
  affinity: number;
}

/** Each passage is aligned with this many of the other text's: enough for a sentence that was split or merged. */
const PARTNERS = 3;
/** Of equal passages, the one in the same place wins. */
const DISTANCE_COST = 0.02;

/** The passages whose words may be aligned. */
export function pairPassages(a: Side, b: Side): PassagePair[] {
  const rows = a.grammar.passages;
  const columns = b.grammar.passages;
  if (rows.length === 1 && columns.length === 1) return [{ a: rows[0], b: columns[0], affinity: 0 }];

  const affinities = measureAffinities(a, b);
  const chosen = new Set<number>();
  for (let row = 0; row < rows.length; row++) chooseBest(affinities, row * columns.length, 1, columns.length, chosen);
  for (let column = 0; column < columns.length; column++)
    chooseBest(affinities, column, columns.length, rows.length, chosen);
  return Array.from(chosen, (cell) => ({
    a: rows[Math.floor(cell / columns.length)],
    b: columns[cell % columns.length],
    affinity: Math.max(0, affinities[cell]),
  }));
}

function profilesOf({ words, grammar }: Side) {
  return grammar.passages.map(({ wordStart, wordEnd }) => {
    const rarities = new Map(words.slice(wordStart, wordEnd).map((word) => [word.key, rarityOf(word)]));
    let mass = 0;
    for (const rarity of rarities.values()) mass += rarity;
    return { rarities, mass, topic: topicOf(words, wordStart, wordEnd) };
  });
}

function measureAffinities(a: Side, b: Side): Float32Array {
  const rows = profilesOf(a);
  const columns = profilesOf(b);
  const columnsOfKey = new Map<string, number[]>();
  columns.forEach(({ rarities }, column) => {
    for (const key of rarities.keys()) {
      const holders = columnsOfKey.get(key);
      if (holders) holders.push(column);
      else columnsOfKey.set(key, [column]);
    }
  });
  const affinities = new Float32Array(rows.length * columns.length);
  rows.forEach(({ rarities, mass, topic }, row) => {
    const cells = affinities.subarray(row * columns.length, (row + 1) * columns.length);
    for (const [key, rarity] of rarities) for (const column of columnsOfKey.get(key) ?? []) cells[column] += rarity;
    columns.forEach((other, column) => {
      const shared = (2 * cells[column]) / (mass + other.mass);
      const distance = Math.abs(row / rows.length - column / columns.length);
      cells[column] = (shared + cosine(topic, other.topic)) / 2 - DISTANCE_COST * distance;
    });
  });
  return affinities;
}

function chooseBest(values: Float32Array, first: number, stride: number, count: number, chosen: Set<number>): void {
  const best: number[] = [];
  for (let cell = first; cell < first + stride * count; cell += stride) {
    if (best.length === PARTNERS && values[cell] <= values[best[PARTNERS - 1]]) continue;
    best.push(cell);
    best.sort((x, y) => values[y] - values[x]);
    best.length = Math.min(best.length, PARTNERS);
  }
  for (const cell of best) chosen.add(cell);
}
