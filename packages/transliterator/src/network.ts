import { CHARACTERS, characterAt, EDGE, LETTER_COUNT, letterAt, type Units } from "./layout.js";

export const HIDDEN = 192;
/** Latin letters seen on each side. */
const REACH = 5;
/** Native characters seen, of those already written. */
const WRITTEN = 4;
const DISTANCES = 10;
const SYMBOLS = LETTER_COUNT + 1;

// The weights are rows of HIDDEN numbers: one for each input below, then one for each common unit as an output.
const WINDOW_ROWS = 0;
const WORD_END_ROWS = WINDOW_ROWS + (2 * REACH + 1) * SYMBOLS;
const DISTANCE_ROWS = WORD_END_ROWS + 4 * SYMBOLS;
const WRITTEN_ROWS = DISTANCE_ROWS + 2 * DISTANCES;
const SILENT_ROWS = WRITTEN_ROWS + WRITTEN * CHARACTERS;
export const KIND_ROWS = SILENT_ROWS + 4;
const OUTPUT_ROWS = KIND_ROWS + 2;

/** The inputs that depend on the Latin word alone. */
export function latinRows(latin: string, index: number): number[] {
  const symbolAt = (at: number) => (at >= 0 && at < latin.length ? letterAt(latin, at) : LETTER_COUNT);
  const rows = [];
  for (let slot = 0; slot <= 2 * REACH; slot++)
    rows.push(WINDOW_ROWS + slot * SYMBOLS + symbolAt(index + slot - REACH));
  [0, latin.length - 3, latin.length - 2, latin.length - 1].forEach((at, slot) => {
    rows.push(WORD_END_ROWS + slot * SYMBOLS + symbolAt(at));
  });
  rows.push(DISTANCE_ROWS + Math.min(index, DISTANCES - 1));
  rows.push(DISTANCE_ROWS + DISTANCES + Math.min(latin.length - 1 - index, DISTANCES - 1));
  return rows;
}

/** The inputs from what the letters after `index` became. */
export function nativeRows(path: readonly number[], index: number, chunks: readonly string[]): number[] {
  const chunkAt = (at: number) => chunks[path[at] ?? EDGE];
  let after = "";
  for (let at = index + 1; at < path.length && after.length < WRITTEN; at++) after += chunkAt(at);
  const rows = [SILENT_ROWS + (chunkAt(index + 1) === "" ? 1 : 0) + (chunkAt(index + 2) === "" ? 2 : 0)];
  for (let slot = 0; slot < WRITTEN; slot++) {
    rows.push(WRITTEN_ROWS + slot * CHARACTERS + (slot < after.length ? characterAt(after, slot) : 0));
  }
  return rows;
}

/** Each letter's first output row, and then the number of rows. */
export function outputRows({ starts, commonEnds }: Units): number[] {
  const rows = [OUTPUT_ROWS];
  commonEnds.forEach((end, letter) => {
    rows.push(rows[letter] + end - starts[letter]);
  });
  return rows;
}

export function addRows(weights: Float32Array, rows: readonly number[], hidden: Float32Array): void {
  for (const row of rows) for (let h = 0, at = row * HIDDEN; h < HIDDEN; h++) hidden[h] += weights[at + h];
}

/** The rectifier and a softmax over the output rows from `first` up to `end`. Lists the neurons that fired in `active`. */
export function activate(weights: Float32Array, hidden: Float32Array, first: number, end: number, active: number[]) {
  active.length = 0;
  for (let h = 0; h < HIDDEN; h++) if (hidden[h] > 0) active.push(h);
  const outputs: number[] = [];
  let total = 0;
  for (let row = first; row < end; row++) {
    let sum = 0;
    for (let i = 0, at = row * HIDDEN; i < active.length; i++) sum += hidden[active[i]] * weights[at + active[i]];
    outputs.push(Math.exp(sum));
    total += outputs[row - first];
  }
  return outputs.map((output) => output / total);
}

/**
 * A network of one hidden layer that spells from right to left and sees the Latin letters on both sides, so its
 * mistakes differ from those of the n-grams.
 */
export class Network {
  readonly #weights: Float32Array;
  readonly #units: Units;
  readonly #outputRows: number[];

  constructor(stored: Int8Array, scale: number, units: Units) {
    this.#weights = new Float32Array(stored);
    for (let i = 0; i < stored.length; i++) this.#weights[i] *= scale;
    this.#units = units;
    this.#outputRows = outputRows(units);
  }

  /** The natural logarithm of each path's probability, for a word that is a name to the degree `nameness`, 0 to 1. */
  score(latin: string, paths: readonly number[][], nameness: number): number[] {
    const weights = this.#weights;
    const kind = new Float32Array(HIDDEN).map(
      (_, h) => (1 - nameness) * weights[KIND_ROWS * HIDDEN + h] + nameness * weights[(KIND_ROWS + 1) * HIDDEN + h],
    );
    const shared = new Float32Array(HIDDEN);
    const hidden = new Float32Array(HIDDEN);
    const active: number[] = [];
    const scores = paths.map(() => 0);
    for (let index = 0; index < latin.length; index++) {
      const letter = letterAt(latin, index);
      shared.set(kind);
      addRows(weights, latinRows(latin, index), shared);
      // Spellings of one word mostly agree, so few of their contexts are distinct.
      const byContext = new Map<number, number[]>();
      paths.forEach((path, p) => {
        const rows = nativeRows(path, index, this.#units.chunks);
        const key = rows.reduce((sum, row) => sum * CHARACTERS + (row % CHARACTERS), 0);
        let outputs = byContext.get(key);
        if (!outputs) {
          hidden.set(shared);
          addRows(weights, rows, hidden);
          outputs = activate(weights, hidden, this.#outputRows[letter], this.#outputRows[letter + 1], active);
          byContext.set(key, outputs);
        }
        scores[p] += Math.log(outputs[path[index] - this.#units.starts[letter]]);
      });
    }
    return scores;
  }
}
