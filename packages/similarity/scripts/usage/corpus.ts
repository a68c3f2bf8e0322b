import { CORPUS_FILES, type Random, readLines } from "@samesense/datasets";
import { lemmatize, matchKey } from "@samesense/normalizer";
import { glossOf, synsetCount, synsetWords, wordAt } from "@samesense/wordnet";
import { addScaled, Dense } from "./dense.js";

const BREAK = -1;

/** The corpus and WordNet's glosses as numbered keys, with `BREAK` between sentences. */
export interface Corpus {
  tokens: Int32Array;
  keys: string[];
  counts: number[];
}

export function readCorpus(): Corpus {
  const tokens = new Int32Array(40e6);
  const keys: string[] = [];
  const counts: number[] = [];
  const idOfKey = new Map<string, number>();
  const idOfWord = new Map<string, number>();
  let length = 0;
  const idOf = (word: string) => {
    const key = matchKey(lemmatize(word));
    if (!idOfKey.has(key)) idOfKey.set(key, keys.push(key) - 1);
    idOfWord.set(word, idOfKey.get(key) as number);
    return idOfKey.get(key) as number;
  };
  const add = (text: string) => {
    for (const word of text.toLowerCase().match(/\p{L}+|[.?!] /gu) ?? []) {
      const id = word.endsWith(" ") ? BREAK : (idOfWord.get(word) ?? idOf(word));
      if (id !== BREAK) counts[id] = (counts[id] ?? 0) + 1;
      tokens[length++] = id;
    }
    tokens[length++] = BREAK;
  };
  for (const file of CORPUS_FILES) readLines(file).forEach(add);
  for (let synset = 0; synset < synsetCount(); synset++) {
    add(`${Array.from(synsetWords(synset), wordAt).join(" ")} ${glossOf(synset)}`);
  }
  return { tokens: tokens.subarray(0, length), keys, counts };
}

const WINDOW = 4;
const SHIFT = Math.log(2);
const CONTEXT_SMOOTHING = 0.75;
const POWER_STEPS = 3;

interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

/** The positive PMI of each word with those around it. `rowOfId` is -1 for a word that is skipped. */
function positivePmi({ tokens }: Corpus, rowOfId: Int32Array, rowCount: number): SparseRow[] {
  const kept = tokens
    .filter((id) => id === BREAK || rowOfId[id] >= 0)
    .map((id) => (id === BREAK ? BREAK : rowOfId[id]));
  const ends = new Int32Array(rowCount + 1);
  for (const row of kept) if (row !== BREAK) ends[row + 1]++;
  const frequencies = ends.slice(1);
  for (let row = 0; row < rowCount; row++) ends[row + 1] += ends[row];
  const positions = new Int32Array(ends[rowCount]);
  const next = ends.slice();
  kept.forEach((row, position) => {
    if (row !== BREAK) positions[next[row]++] = position;
  });

  const smoothed = Float64Array.from(frequencies, (count) => count ** CONTEXT_SMOOTHING);
  const smoothedTotal = smoothed.reduce((sum, value) => sum + value, 0);
  const together = new Float32Array(rowCount);
  return Array.from({ length: rowCount }, (_, row) => {
    const seen: number[] = [];
    let total = 0;
    for (const position of positions.subarray(ends[row], ends[row + 1])) {
      for (let step = -1; step <= 1; step += 2) {
        for (let distance = 1; distance <= WINDOW; distance++) {
          const column = kept[position + step * distance] ?? BREAK;
          if (column === BREAK) break;
          if (together[column] === 0) seen.push(column);
          const weight = 1 - (distance - 1) / WINDOW;
          together[column] += weight;
          total += weight;
        }
      }
    }
    const pmiOf = (column: number) => Math.log((together[column] * smoothedTotal) / (total * smoothed[column])) - SHIFT;
    const columns = Int32Array.from(seen.filter((column) => column !== row && pmiOf(column) > 0)).sort();
    const values = Float32Array.from(columns, pmiOf);
    for (const column of seen) together[column] = 0;
    return { columns, values };
  });
}

/** The leading singular vectors of the PMI matrix, found by subspace iteration (Halko, Martinsson and Tropp, 2011). */
export function companyVectors(
  corpus: Corpus,
  rowOfId: Int32Array,
  rowCount: number,
  width: number,
  random: Random,
): Dense {
  const rows = positivePmi(corpus, rowOfId, rowCount);
  const multiply = (source: Dense, isTransposed: boolean) => {
    const target = new Dense(rowCount, width);
    const from = Array.from(rows, (_, row) => source.row(row));
    const to = Array.from(rows, (_, row) => target.row(row));
    rows.forEach(({ columns, values }, row) => {
      for (let i = 0; i < columns.length; i++) {
        if (isTransposed) addScaled(to[columns[i]], from[row], values[i]);
        else addScaled(to[row], from[columns[i]], values[i]);
      }
    });
    return target;
  };
  let basis = Dense.random(rowCount, width, random);
  for (let step = 0; step < POWER_STEPS; step++) {
    basis = multiply(multiply(basis, true), false).transposed().orthonormalizeRows().transposed();
  }
  return basis;
}
