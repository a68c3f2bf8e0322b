import { compareIds } from "../records.js";
import type { QueryPlan } from "../types.js";
import { inverseFrequency } from "./bm25.js";
import { Leaders } from "./leaders.js";
import { withRoom } from "./lists.js";
import type { PassageStore } from "./passage-store.js";
import { type Entry, PlanScorer } from "./plan-scorer.js";

/** Weights are whole numbers of this unit, so that sums are exact in any order and equal passages tie. */
const UNIT = 2 ** -16;
/** Scoring a passage from its own terms costs about as much as reading this many postings. */
const POSTINGS_PER_PASSAGE = 12;

export interface Found {
  passage: number;
  slot: number;
  score: number;
}

interface Group {
  /** Heaviest first. */
  entries: Entry[];
  postingCount: number;
}

/**
 * Finds the exact best records by BM25 without reading the long postings of common words (MaxScore: Turtle and Flood,
 * 1995). Groups are summed heaviest first, until the rest could not lift an unseen passage among the best. The
 * passages that still have a chance are then scored in full from their own terms.
 */
export class Retriever {
  /** Two numbers for each passage: its sum so far, and the last group that added to it. Zero between queries. */
  #sums: Int32Array = new Int32Array(0);
  #seen: Int32Array = new Int32Array(0);
  #seenCount = 0;
  readonly #scorer = new PlanScorer();

  constructor(
    private readonly store: PassageStore,
    private readonly ids: readonly string[],
  ) {}

  retrieve(plan: QueryPlan, limit: number): Found[] {
    const { store } = this;
    const groups = this.#groupsOf(plan);
    this.#sums = withRoom(this.#sums, 2 * store.terms.count);
    this.#seen = withRoom(this.#seen, store.terms.count);
    this.#scorer.start(
      groups.map(({ entries }) => entries),
      store.dictionary.strings.length,
    );

    const best = new BestRecords(limit, this.ids);
    const highestFactor = store.lengthFactors[1];
    let rest = groups.reduce((sum, { entries }) => sum + entries[0].weight, 0);
    for (const [index, { entries, postingCount }] of groups.entries()) {
      if (postingCount > this.#seenCount + limit * POSTINGS_PER_PASSAGE) {
        if (rest * highestFactor >= best.cutoff) this.#scoreLeaders(best, limit);
        if (rest * highestFactor < best.cutoff) break;
      }
      this.#add(entries, index + 1);
      rest -= entries[0].weight;
    }
    this.#scoreLeaders(best, limit);
    this.#scoreRest(best, rest);
    this.#scorer.finish();
    return best.sorted().map(({ passage, slot, score }) => ({ passage, slot, score: score * UNIT }));
  }

  #groupsOf(plan: QueryPlan): Group[] {
    const { dictionary, holderCounts, liveCount, postings } = this.store;
    const groups: Group[] = [];
    for (const alternatives of plan) {
      const group: Group = { entries: [], postingCount: 0 };
      for (const { term: text, weight } of alternatives) {
        const term = dictionary.find(text);
        if (term === undefined || holderCounts[term] === 0) continue;
        group.entries.push({
          term,
          weight: Math.ceil((weight * inverseFrequency(holderCounts[term], liveCount)) / UNIT),
        });
        group.postingCount += postings.counts[term];
      }
      group.entries.sort((x, y) => y.weight - x.weight);
      if (group.entries.length > 0) groups.push(group);
    }
    // The most weight for the least reading.
    return groups.sort((x, y) => y.entries[0].weight * x.postingCount - x.entries[0].weight * y.postingCount);
  }

  #add(entries: readonly Entry[], mark: number): void {
    const { pool, starts, counts } = this.store.postings;
    const sums = this.#sums;
    const seen = this.#seen;
    let seenCount = this.#seenCount;
    for (const { term, weight } of entries) {
      for (let at = starts[term], end = at + counts[term]; at < end; at++) {
        const cell = 2 * pool[at];
        const lastMark = sums[cell + 1];
        if (lastMark >= mark) continue;
        if (lastMark === 0) seen[seenCount++] = pool[at];
        sums[cell] += weight;
        sums[cell + 1] = mark;
      }
    }
    this.#seenCount = seenCount;
  }

  /** Scores in full the passages with the best sums so far, which raises the cutoff early. */
  #scoreLeaders(best: BestRecords, limit: number): void {
    const { lengthCodes, lengthFactors } = this.store;
    const sums = this.#sums;
    const seen = this.#seen;
    const leaders = new Leaders(limit);
    for (let index = 0; index < this.#seenCount; index++) {
      const passage = seen[index];
      const score = sums[2 * passage] * lengthFactors[lengthCodes[passage]];
      if (score > leaders.cutoff) leaders.offer(passage, score);
    }
    for (const passage of leaders.items) this.#scoreInFull(best, passage);
    best.sorted();
  }

  /** Also clears the sums. */
  #scoreRest(best: BestRecords, rest: number): void {
    const { lengthCodes, lengthFactors } = this.store;
    const sums = this.#sums;
    const seen = this.#seen;
    for (let index = 0; index < this.#seenCount; index++) {
      const passage = seen[index];
      const bound = (sums[2 * passage] + rest) * lengthFactors[lengthCodes[passage]];
      if (bound >= best.cutoff) this.#scoreInFull(best, passage);
      sums[2 * passage] = 0;
      sums[2 * passage + 1] = 0;
    }
    this.#seenCount = 0;
  }

  #scoreInFull(best: BestRecords, passage: number): void {
    if (this.#sums[2 * passage + 1] === SCORED) return;
    this.#sums[2 * passage + 1] = SCORED;
    const { terms, lengthCodes, lengthFactors } = this.store;
    const score = this.#scorer.sumOf(terms, passage) * lengthFactors[lengthCodes[passage]];
    if (score >= best.cutoff) best.offer({ passage, slot: this.store.slotOf(passage), score });
  }
}

/** A mark above every group's. */
const SCORED = 2 ** 30;

/** The best passage of each of the best records. Ties go to the lower id, then to the earlier passage. */
class BestRecords {
  /** No lower score can be among the best. Above 0, which is a removed passage's score. */
  cutoff = Number.MIN_VALUE;
  #found: Found[] = [];

  constructor(
    private readonly limit: number,
    private readonly ids: readonly string[],
  ) {}

  offer(found: Found): void {
    if (this.#found.push(found) > 2 * this.limit + 16) this.sorted();
  }

  sorted(): Found[] {
    const { ids, limit } = this;
    const slots = new Set<number>();
    this.#found = this.#found
      .sort((x, y) => y.score - x.score || compareIds(ids[x.slot], ids[y.slot]) || x.passage - y.passage)
      .filter(({ slot }) => slots.size < limit && !slots.has(slot) && slots.add(slot));
    if (this.#found.length === limit) this.cutoff = this.#found[limit - 1].score;
    return this.#found;
  }
}
