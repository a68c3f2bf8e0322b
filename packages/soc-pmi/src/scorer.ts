import { RowReader, type RowSections, type Statistics } from "./layout.js";
import { betaOf, pmiOf } from "./settings.js";

/** Indexing a word's row costs about as much as this many single pairs. */
const PAIRS_PER_INDEXED_ROW = 8;

/** A word in the rows of both words of a pair. */
export type SharedVisitor = (id: number, linkA: number, linkB: number) => void;

/** Raw SOC-PMI between word ids, read straight from the packed rows. */
export class Scorer {
  readonly #statistics: Statistics;
  readonly #frequencies: Uint32Array;
  readonly #reader: RowReader;
  /** The last first word's row, spread out by id: callers tend to hold one word and vary the other. */
  readonly #held: RowReader;
  readonly #heldLinks: Int32Array;
  #heldWord = -1;

  constructor(statistics: Statistics, sections: RowSections) {
    this.#statistics = statistics;
    this.#frequencies = sections.frequencies;
    this.#reader = new RowReader(sections, statistics.settings.minPairCount);
    this.#held = new RowReader(sections, statistics.settings.minPairCount);
    this.#heldLinks = new Int32Array(sections.frequencies.length);
  }

  /** Valid until the next call of any method. */
  row(word: number): RowReader {
    return this.#reader.read(word);
  }

  pmi(word: number, other: number, link: number): number {
    return pmiOf(Math.abs(link), this.#frequencies[word], this.#frequencies[other], this.#statistics.tokenCount);
  }

  weight(word: number, other: number, link: number): number {
    const pmi = this.pmi(word, other, link);
    const { gamma } = this.#statistics.settings;
    // The usual power, many times faster than `**`.
    return gamma === 3 ? pmi * pmi * pmi : pmi ** gamma;
  }

  beta(word: number): number {
    return betaOf(this.#frequencies[word], this.#statistics.typeCount, this.#statistics.settings.delta);
  }

  /** Visits the words that add to the pair's score: those near both, and among the β neighbours of either. */
  forEachShared(a: number, b: number, visit: SharedVisitor): void {
    const heldLinks = this.#hold(a);
    const { ids, links, length } = this.row(b);
    for (let i = 0; i < length; i++) {
      const linkA = heldLinks[ids[i]];
      if (linkA !== 0 && (linkA > 0 || links[i] > 0)) visit(ids[i], linkA, links[i]);
    }
  }

  raw(a: number, b: number): number {
    const sums = { a: 0, b: 0 };
    this.forEachShared(a, b, (id, linkA, linkB) => {
      if (linkA > 0) sums.a += this.weight(b, id, linkB);
      if (linkB > 0) sums.b += this.weight(a, id, linkA);
    });
    return sums.a / this.beta(a) + sums.b / this.beta(b);
  }

  /** `raw` for every pair, to the last bit. An id of -1 scores 0. */
  matrix(wordsA: readonly number[], wordsB: readonly number[]): Float64Array[] {
    const isLarge = wordsA.length * wordsB.length > PAIRS_PER_INDEXED_ROW * (wordsA.length + wordsB.length);
    const fill = isLarge ? this.#indexedFiller(wordsB) : this.#pairFiller(wordsB);
    return wordsA.map((a) => {
      const scores = new Float64Array(wordsB.length);
      if (a >= 0) fill(a, scores);
      return scores;
    });
  }

  #pairFiller(wordsB: readonly number[]) {
    return (a: number, scores: Float64Array) => {
      for (let column = 0; column < wordsB.length; column++) {
        if (wordsB[column] >= 0) scores[column] = this.raw(a, wordsB[column]);
      }
    };
  }

  #indexedFiller(wordsB: readonly number[]) {
    const { starts, columns, weights } = this.#invert(wordsB);
    const betas = wordsB.map((b) => (b < 0 ? 1 : this.beta(b)));
    const sumsB = new Float64Array(wordsB.length);
    return (a: number, sumsA: Float64Array) => {
      const { ids, links, length } = this.row(a);
      sumsB.fill(0);
      for (let i = 0; i < length; i++) {
        const first = starts[2 * ids[i]];
        const neighboursEnd = starts[2 * ids[i] + 1];
        const end = starts[2 * ids[i] + 2];
        if (links[i] > 0) for (let at = first; at < end; at++) sumsA[columns[at]] += weights[at];
        if (first === neighboursEnd) continue;
        const weight = this.weight(a, ids[i], links[i]);
        for (let at = first; at < neighboursEnd; at++) sumsB[columns[at]] += weight;
      }
      const beta = this.beta(a);
      for (let column = 0; column < sumsA.length; column++) {
        sumsA[column] = sumsA[column] / beta + sumsB[column] / betas[column];
      }
    };
  }

  /** Two lists for each id: the columns that have it among their β neighbours, then the others that it is near. */
  #invert(words: readonly number[]) {
    const forEachEntry = (visit: (list: number, column: number, link: number) => void) => {
      words.forEach((word, column) => {
        if (word < 0) return;
        const { ids, links, length } = this.row(word);
        for (let i = 0; i < length; i++) visit(2 * ids[i] + (links[i] > 0 ? 0 : 1), column, links[i]);
      });
    };
    const starts = new Uint32Array(2 * this.#frequencies.length + 1);
    forEachEntry((list) => starts[list]++);
    for (let list = 1; list < starts.length; list++) starts[list] += starts[list - 1];
    const columns = new Uint32Array(starts[starts.length - 1]);
    const weights = new Float64Array(columns.length);
    // Filling each list from its end leaves `starts` at the lists' starts.
    forEachEntry((list, column, link) => {
      const at = --starts[list];
      columns[at] = column;
      weights[at] = this.weight(words[column], list >> 1, link);
    });
    return { starts, columns, weights };
  }

  #hold(word: number): Int32Array {
    const held = this.#held;
    const heldLinks = this.#heldLinks;
    if (word !== this.#heldWord) {
      for (let i = 0; i < held.length; i++) heldLinks[held.ids[i]] = 0;
      held.read(word);
      for (let i = 0; i < held.length; i++) heldLinks[held.ids[i]] = held.links[i];
      this.#heldWord = word;
    }
    return heldLinks;
  }
}
