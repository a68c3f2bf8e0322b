import type { QueryPlan, WeightedTerm } from "../types.js";
import { BestPassages, type Found, type Scope } from "./best-passages.js";
import { inverseFrequency } from "./bm25.js";
import { Leaders } from "./leaders.js";
import { withRoom } from "./lists.js";
import type { PassageStore } from "./passage-store.js";
import { type Entry, PlanScorer } from "./plan-scorer.js";

/** Weights are whole numbers of this unit, so that sums are exact in any order and equal passages tie. */
const UNIT = 2 ** -16;
/** Scoring a passage from its own terms costs about as much as reading this many postings. */
const POSTINGS_PER_PASSAGE = 12;
/** Any share up to 1 gives the same records. Reading a little longer leaves far fewer passages to score in full. */
const STOP_SHARE = 0.7;
/** The length code with the highest factor. */
const SHORTEST = 1;

/** A quick retrieval does no more work than this. */
const QUICK = { postings: 60_000, passages: 1500 };
/** What it reads of a term that nearly every passage holds. */
const COMMON_POSTINGS = 2000;
const COMMON_SHARE = 0.5;

/** One term's postings, in the order of reading. */
interface Read extends Entry {
  group: number;
  postingCount: number;
  /** The most that this term and all after it can add to a passage's sum. */
  rest: number;
}

/** Marks a sum whose passage is scored in full. A plan's weights together cannot bring it back to 0. */
const SCORED = -(2 ** 30);

/**
 * Finds the exact best records by BM25 without reading the long postings of common words (MaxScore: Turtle and Flood,
 * 1995). Rare terms are summed first, until the rest could not lift an unseen passage among the best. The passages
 * that still have a chance are then scored in full from their own terms.
 */
export class Retriever {
  /** Zero between queries. Two terms of one group both add to a sum, so it is a bound and not yet the score. */
  #sums: Int32Array = new Int32Array(0);
  #seen: Int32Array = new Int32Array(0);
  #seenCount = 0;
  #passageAllowance = 0;
  #accepts: Scope["accepts"];
  readonly #scorer = new PlanScorer();

  constructor(
    private readonly store: PassageStore,
    private readonly ids: readonly string[],
  ) {}

  /** The BM25 score of each of some passages. */
  scoresOf(plan: QueryPlan, passages: readonly number[]): number[] {
    const { dictionary, terms, lengthCodes, lengthFactors } = this.store;
    this.#scorer.start(this.#groupsOf(plan), dictionary.strings.length);
    const scores = passages.map(
      (passage) => UNIT * this.#scorer.sumOf(terms, passage) * lengthFactors[lengthCodes[passage]],
    );
    this.#scorer.finish();
    return scores;
  }

  /** `quick` bounds the work, so that it does not grow with the index even where every record has the query's words. */
  retrieve(plan: QueryPlan, scope: Scope, effort: "exact" | "quick"): Found[] {
    const { store } = this;
    const { limit } = scope;
    const isBounded = effort === "quick" && !scope.accepts;
    let allowance = isBounded ? QUICK.postings + 50 * limit : Infinity;
    this.#passageAllowance = isBounded ? QUICK.passages + 10 * limit : Infinity;
    this.#accepts = scope.accepts;
    const groups = this.#groupsOf(plan);
    const reads = this.#readsOf(groups);
    this.#sums = withRoom(this.#sums, store.terms.count);
    this.#seen = withRoom(this.#seen, store.terms.count);
    this.#scorer.start(groups, store.dictionary.strings.length);

    const best = new BestPassages(scope, this.ids);
    const canStop = (rest: number) => rest * store.lengthFactors[SHORTEST] < best.cutoff * STOP_SHARE;
    let unreadWeight = 0;
    let readSinceLeaders = 0;
    for (const { term, weight, postingCount, rest } of reads) {
      // Raising the cutoff takes a pass over all that is seen, so it waits until reading has cost more than that.
      readSinceLeaders += postingCount;
      if (readSinceLeaders > this.#seenCount + limit * POSTINGS_PER_PASSAGE && !canStop(rest)) {
        this.#scoreLeaders(best, limit);
        readSinceLeaders = 0;
      }
      if (canStop(rest) || allowance <= 0) {
        unreadWeight = rest;
        break;
      }
      const isCommon = isBounded && postingCount > COMMON_SHARE * store.liveCount;
      const count = Math.min(postingCount, allowance, isCommon ? COMMON_POSTINGS + limit : Infinity);
      this.#add(term, weight, count);
      allowance -= count;
    }
    if (readSinceLeaders > 0) this.#scoreLeaders(best, limit);
    this.#scoreRest(best, unreadWeight);
    this.#scorer.finish();
    return best.sorted().map(({ passage, slot, score }) => ({ passage, slot, score: score * UNIT }));
  }

  #groupsOf(plan: QueryPlan): Entry[][] {
    return plan.map((alternatives) => this.#entriesOf(alternatives));
  }

  #entriesOf(alternatives: readonly WeightedTerm[]): Entry[] {
    const { dictionary, holderCounts, liveCount } = this.store;
    const entries: Entry[] = [];
    for (const { term: text, weight } of alternatives) {
      const term = dictionary.find(text);
      if (term === undefined || holderCounts[term] === 0) continue;
      entries.push({ term, weight: Math.ceil((weight * inverseFrequency(holderCounts[term], liveCount)) / UNIT) });
    }
    return entries;
  }

  /** The most weight for the least reading comes first. */
  #readsOf(groups: readonly Entry[][]): Read[] {
    const { counts } = this.store.postings;
    const reads: Read[] = [];
    groups.forEach((entries, group) => {
      for (const { term, weight } of entries) reads.push({ term, weight, group, postingCount: counts[term], rest: 0 });
    });
    reads.sort((x, y) => y.weight * x.postingCount - x.weight * y.postingCount);
    const heaviest = groups.map(() => 0);
    for (let at = reads.length - 1, rest = 0; at >= 0; at--) {
      const { weight, group } = reads[at];
      rest += Math.max(0, weight - heaviest[group]);
      heaviest[group] = Math.max(heaviest[group], weight);
      reads[at].rest = rest;
    }
    return reads;
  }

  #add(term: number, weight: number, count: number): void {
    const { pool, starts } = this.store.postings;
    const sums = this.#sums;
    const seen = this.#seen;
    let seenCount = this.#seenCount;
    for (let at = starts[term], end = at + count; at < end; at++) {
      const passage = pool[at];
      const sum = sums[passage];
      if (sum === 0) seen[seenCount++] = passage;
      sums[passage] = sum + weight;
    }
    this.#seenCount = seenCount;
  }

  /** Scores in full the passages with the best sums so far, which raises the cutoff early. */
  #scoreLeaders(best: BestPassages, limit: number): void {
    const { lengthCodes, lengthFactors } = this.store;
    const sums = this.#sums;
    const seen = this.#seen;
    const leaders = new Leaders(limit);
    let hopelessSum = 0;
    for (let index = 0, count = this.#seenCount; index < count; index++) {
      const passage = seen[index];
      if (sums[passage] <= hopelessSum) continue;
      const score = sums[passage] * lengthFactors[lengthCodes[passage]];
      if (score <= leaders.cutoff || !this.#isAccepted(passage)) continue;
      leaders.offer(passage, score);
      hopelessSum = (leaders.cutoff / lengthFactors[SHORTEST]) | 0;
    }
    for (const passage of leaders.items) this.#scoreInFull(best, passage);
    best.sorted();
  }

  /** Also clears the sums. */
  #scoreRest(best: BestPassages, unreadWeight: number): void {
    const { lengthCodes, lengthFactors } = this.store;
    const sums = this.#sums;
    const seen = this.#seen;
    const hopelessSum = Math.max(0, best.cutoff / lengthFactors[SHORTEST] - unreadWeight - 1) | 0;
    for (let index = 0, count = this.#seenCount; index < count; index++) {
      const passage = seen[index];
      const sum = sums[passage];
      if (sum > hopelessSum && (sum + unreadWeight) * lengthFactors[lengthCodes[passage]] >= best.cutoff) {
        this.#scoreInFull(best, passage);
      }
      sums[passage] = 0;
    }
    this.#seenCount = 0;
  }

  #isAccepted(passage: number): boolean {
    return this.#accepts?.(this.store.slotOf(passage)) ?? true;
  }

  #scoreInFull(best: BestPassages, passage: number): void {
    this.#sums[passage] = SCORED;
    if (!this.#isAccepted(passage) || this.#passageAllowance-- <= 0) return;
    const { terms, lengthCodes, lengthFactors } = this.store;
    const score = this.#scorer.sumOf(terms, passage) * lengthFactors[lengthCodes[passage]];
    if (score >= best.cutoff) best.offer({ passage, slot: this.store.slotOf(passage), score });
  }
}
