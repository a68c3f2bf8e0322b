import { inverseFrequency } from "../storage/bm25.js";
import { Leaders } from "../storage/leaders.js";
import type { IntLists } from "../storage/lists.js";
import type { Entry } from "../storage/plan-scorer.js";
import { Postings } from "../storage/postings.js";

// Each text gets a fixed amount of work, so that time grows in step with the input.
const POSTINGS_TO_READ = 1500;
const NEIGHBOR_COUNT = 24;

/** Finds the earlier texts that share most of a text's rarer terms. Ask for each text in order. */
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

  /** `groups` has each of the text's terms, followed by those related to it. */
  of(text: number, groups: readonly Entry[][]): number[] {
    const seenCount = this.#sum(groups);
    const bounds = this.terms.bounds.items;
    const leaders = new Leaders(NEIGHBOR_COUNT);
    for (let index = 0; index < seenCount; index++) {
      const other = this.#seen[index];
      const score = this.#sums[other] / (groups.length + bounds[other + 1] - bounds[other]);
      if (score > leaders.cutoff) leaders.offer(other, score);
      this.#sums[other] = 0;
    }
    for (const term of this.terms.at(text)) this.#earlierCounts[term]++;
    return leaders.items;
  }

  #sum(groups: readonly Entry[][]): number {
    const { pool, starts, counts } = this.#postings;
    const earlierCounts = this.#earlierCounts;
    const sums = this.#sums;
    const probes: { term: number; weight: number; cost: number }[] = [];
    for (const group of groups) {
      const ownCount = counts[group[0].term];
      for (const { term, weight } of group) {
        if (earlierCounts[term] === 0) continue;
        const rarity = inverseFrequency(Math.max(ownCount, counts[term]), this.terms.count);
        // Duplicates share far more words than they swap for related ones.
        const cost = term === group[0].term ? ownCount : 4 * Math.max(ownCount, counts[term]);
        probes.push({ term, weight: weight * rarity, cost });
      }
    }
    let seenCount = 0;
    let allowance = POSTINGS_TO_READ;
    for (const { term, weight } of probes.sort((x, y) => x.cost - y.cost)) {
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
