import { EDGE } from "./layout.js";

const ROOT = 0;

export interface NgramSettings {
  order: number;
  /** Taken from counts of 1, 2, and 3 or more. */
  discounts: number[];
}

/**
 * An interpolated Kneser-Ney model of units, counted when it is opened. N-grams are the nodes of a trie, numbered level
 * by level, so that a node's children are consecutive and in order of unit. A state is a node.
 */
export class Ngram {
  readonly start: number;
  readonly #unitCount: number;
  readonly #units: Uint16Array;
  readonly #firstChild: Int32Array;
  /** The same n-gram without its first unit. */
  readonly #suffixes: Int32Array;
  /** A node's discounted share of its parent, and the share that it leaves to its suffix. */
  readonly #shares: Float32Array;
  readonly #backoffs: Float32Array;

  /** `tokens` holds words with an `EDGE` on both sides of each. */
  constructor(tokens: Uint16Array, unitCount: number, { order, discounts }: NgramSettings) {
    const { units, firstChild, suffixes, counts } = countNgrams(tokens, unitCount, order);
    this.#unitCount = unitCount;
    this.#units = units;
    this.#firstChild = firstChild;
    this.#suffixes = suffixes;
    this.#shares = new Float32Array(units.length);
    this.#backoffs = new Float32Array(units.length);
    smooth(firstChild, counts, discounts, this.#shares, this.#backoffs);
    this.start = this.advance(ROOT, EDGE);
  }

  /** Writes the probabilities of the units from `first` up to `end` into `out`, from index 0. */
  predict(state: number, first: number, end: number, out: Float64Array): void {
    const units = this.#units;
    for (let i = first; i < end; i++) out[i - first] = 0;
    let weight = 1;
    for (let node = state; ; node = this.#suffixes[node]) {
      const last = this.#firstChild[node + 1];
      for (let child = this.#childFrom(node, first); child < last && units[child] < end; child++) {
        out[units[child] - first] += weight * this.#shares[child];
      }
      weight *= this.#backoffs[node];
      if (node === ROOT) break;
    }
    for (let i = first; i < end; i++) out[i - first] += weight / this.#unitCount;
  }

  advance(state: number, unit: number): number {
    for (let node = state; ; node = this.#suffixes[node]) {
      const child = this.#childFrom(node, unit);
      if (child < this.#firstChild[node + 1] && this.#units[child] === unit) return child;
      if (node === ROOT) return ROOT;
    }
  }

  /** The natural logarithm of a whole word's probability. */
  score(units: readonly number[]): number {
    const probability = new Float64Array(1);
    let state = this.start;
    let sum = 0;
    for (const unit of [...units, EDGE]) {
      this.predict(state, unit, unit + 1, probability);
      sum += Math.log(probability[0]);
      state = this.advance(state, unit);
    }
    return sum;
  }

  #childFrom(node: number, unit: number): number {
    let low = this.#firstChild[node];
    for (let high = this.#firstChild[node + 1]; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#units[middle] < unit) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

interface Trie {
  size: number;
  units: Uint16Array;
  firstChild: Int32Array;
  suffixes: Int32Array;
  counts: Int32Array;
}

function countNgrams(tokens: Uint16Array, unitCount: number, order: number): Trie {
  const capacity = order * tokens.length + 2;
  const trie = {
    size: 1,
    units: new Uint16Array(capacity),
    firstChild: new Int32Array(capacity),
    suffixes: new Int32Array(capacity),
    counts: new Int32Array(capacity),
  };
  const positions = new Int32Array(tokens.length);
  for (let at = 0; at < positions.length; at++) positions[at] = at;
  const byUnit = sortedBy(positions, Int32Array.from(tokens), unitCount);
  // `ending[at + 1]` is the node of the current level that ends at position `at`, or -1.
  let ending: Int32Array = new Int32Array(tokens.length + 1);
  for (let level = 1; level <= order; level++) {
    // An n-gram may begin or end with an edge, but not run across one.
    const contexts = level > 2 ? withoutWordEnds(ending, tokens) : ending;
    ending = addLevel(trie, tokens, sortedBy(byUnit, contexts, trie.size), ending);
  }
  const { size, units, firstChild, suffixes, counts } = trie;
  // Until here `firstChild[node + 1]` has counted the node's children.
  firstChild[0] = 1;
  for (let node = 0; node < size; node++) firstChild[node + 1] += firstChild[node];
  return {
    size,
    units: units.slice(0, size),
    firstChild: firstChild.slice(0, size + 1),
    suffixes: suffixes.slice(0, size),
    counts: continuationCounts(suffixes, counts, size),
  };
}

function withoutWordEnds(ending: Int32Array, tokens: Uint16Array): Int32Array {
  const contexts = ending.slice();
  for (let at = 0; at < tokens.length; at++) if (tokens[at] === EDGE) contexts[at + 1] = -1;
  return contexts;
}

function addLevel(trie: Trie, tokens: Uint16Array, sorted: Int32Array, ending: Int32Array): Int32Array {
  const { units, firstChild, suffixes, counts } = trie;
  const next = new Int32Array(ending.length).fill(-1);
  let node = trie.size - 1;
  for (let i = 0, parent = -1; i < sorted.length; i++) {
    const at = sorted[i];
    if (ending[at] !== parent || tokens[at] !== units[node]) {
      parent = ending[at];
      units[++node] = tokens[at];
      suffixes[node] = ending[at + 1];
      firstChild[parent + 1]++;
    }
    counts[node]++;
    next[at + 1] = node;
  }
  trie.size = node + 1;
  return next;
}

/** A stable counting sort that leaves out positions with a negative key. */
function sortedBy(positions: Int32Array, keys: Int32Array, keyCount: number): Int32Array {
  const next = new Int32Array(keyCount + 1);
  for (let at = 0; at < positions.length; at++) if (keys[at] >= 0) next[keys[at] + 1]++;
  for (let key = 0; key < keyCount; key++) next[key + 1] += next[key];
  const sorted = new Int32Array(next[keyCount]);
  for (let i = 0; i < positions.length; i++) {
    const key = keys[positions[i]];
    if (key >= 0) sorted[next[key]++] = positions[i];
  }
  return sorted;
}

/** Kneser and Ney's idea: below the longest n-grams, count the distinct units that come before one. */
function continuationCounts(suffixes: Int32Array, counts: Int32Array, size: number): Int32Array {
  const result = new Int32Array(size);
  for (let node = 1; node < size; node++) result[suffixes[node]]++;
  for (let node = 1; node < size; node++) result[node] ||= counts[node];
  return result;
}

function smooth(
  firstChild: Int32Array,
  counts: Int32Array,
  discounts: number[],
  shares: Float32Array,
  backoffs: Float32Array,
): void {
  for (let node = 0; node < counts.length; node++) {
    let total = 0;
    let left = 1;
    for (let child = firstChild[node]; child < firstChild[node + 1]; child++) total += counts[child];
    for (let child = firstChild[node]; child < firstChild[node + 1]; child++) {
      shares[child] = (counts[child] - discounts[Math.min(counts[child], 3) - 1]) / total;
      left -= shares[child];
    }
    backoffs[node] = left;
  }
}
