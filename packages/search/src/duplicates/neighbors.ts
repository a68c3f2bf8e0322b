import { inverseFrequency } from "../storage/bm25.js";
import { Leaders } from "../storage/leaders.js";
import type { IntLists } from "../storage/lists.js";
import { Postings } from "../storage/postings.js";

// Each text gets a fixed amount of work, so that time grows in step with the input.
const POSTINGS_TO_READ = 600;
const SHORTLIST = 12;
const NEIGHBOR_COUNT = 3;

/** Finds the earlier texts that share most of a text's rarer terms, which no common footer can hide. Ask for each text in order. */
export class Neighbors {
  readonly #postings = new Postings();
  /** For each term, how many of the texts so far hold it. */
  readonly #earlierCounts: Int32Array;
  readonly #sums: Float32Array;
  readonly #seen = new Int32Array(POSTINGS_TO_READ);

  constructor(
    private readonly terms: IntLists,
    termCount: number,
  ) {
    this.#postings.update(terms, termCount);
    this.#earlierCounts = new Int32Array(termCount);
    this.#sums = new Float32Array(terms.count);
  }

  of(text: number, accepts: (other: number) => boolean): number[] {
    const own = this.terms.at(text);
    const seenCount = this.#sum(own);
    const bounds = this.terms.bounds.items;
    const sums = this.#sums;
    const scoreOf = (other: number) => sums[other] / (own.length + bounds[other + 1] - bounds[other]);
    const leaders = new Leaders(SHORTLIST);
    for (let index = 0; index < seenCount; index++) {
      const score = scoreOf(this.#seen[index]);
      if (score > leaders.cutoff) leaders.offer(this.#seen[index], score);
    }
    const best = leaders.items.filter(accepts).sort((x, y) => scoreOf(y) - scoreOf(x));
    for (let index = 0; index < seenCount; index++) sums[this.#seen[index]] = 0;
    for (const term of own) this.#earlierCounts[term]++;
    return best.slice(0, NEIGHBOR_COUNT);
  }

  #sum(own: Int32Array): number {
    const { pool, starts, counts } = this.#postings;
    const earlierCounts = this.#earlierCounts;
    const sums = this.#sums;
    let seenCount = 0;
    let allowance = POSTINGS_TO_READ;
    for (const term of [...own].sort((x, y) => counts[x] - counts[y])) {
      const weight = inverseFrequency(counts[term], this.terms.count);
      const count = Math.min(allowance, earlierCounts[term]);
      for (let end = starts[term] + earlierCounts[term], at = end - count; at < end; at++) {
        if (sums[pool[at]] === 0) this.#seen[seenCount++] = pool[at];
        sums[pool[at]] += weight;
      }
      allowance -= count;
    }
    return seenCount;
  }
}
