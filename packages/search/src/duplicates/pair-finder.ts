import { inverseFrequency } from "../storage/bm25.js";
import { Leaders } from "../storage/leaders.js";
import { Dictionary, IntList, IntLists } from "../storage/lists.js";
import { type Entry, PlanScorer } from "../storage/plan-scorer.js";
import { Postings } from "../storage/postings.js";
import { BAND_COUNT, type SketchBatch } from "./sketch.js";

// Each text gets a fixed amount of work, so that time grows in step with the input.
const POSTINGS_TO_READ = 1500;
const TEXTS_TO_WEIGH = 24;
const TEXTS_TO_COMPARE = 4;
const MAX_RELATED = 24;
/** Up to this many texts, comparing every pair takes no time worth saving. */
const FEW_TEXTS = 32;

const OWN_WEIGHT = 10;
const RELATED_WEIGHT = 8;

/** Picks, for each text, the few earlier ones that are worth a full comparison. */
export class PairFinder {
  readonly #dictionary = new Dictionary();
  readonly #terms = new IntLists();
  readonly #bands = new IntList();
  readonly #relatedTerms: (Set<string> | undefined)[] = [];

  add({ terms, textTerms, textBounds, related, bands }: SketchBatch): void {
    const ids = terms.map((term) => this.#dictionary.intern(term));
    ids.forEach((id, own) => {
      for (const term of related[own]) {
        if (term === terms[own]) continue;
        const known = this.#relatedTerms[id] ?? new Set();
        if (known.size < MAX_RELATED) this.#relatedTerms[id] = known.add(term);
      }
    });
    for (let text = 0; text + 1 < textBounds.length; text++) {
      for (let at = textBounds[text]; at < textBounds[text + 1]; at++) this.#terms.values.push(ids[textTerms[at]]);
      this.#terms.close();
    }
    for (const band of bands) this.#bands.push(band);
  }

  /** Yields each text's partners in turn. They share at least `minOverlap` of their terms, related ones included. */
  *partners(minOverlap: number): Generator<number[]> {
    const terms = this.#terms;
    if (terms.count <= FEW_TEXTS) {
      for (let text = 0; text < terms.count; text++) yield Array.from({ length: text }, (_, earlier) => earlier);
      return;
    }
    const termCount = this.#dictionary.strings.length;
    const groupOfTerm = this.#groups();
    const neighbors = new Neighbors(terms, termCount);
    const bandMates = this.#bandMates();
    const scorer = new PlanScorer();
    for (let text = 0; text < terms.count; text++) {
      const groups = Array.from(terms.at(text), (term) => groupOfTerm[term]);
      const nearby = neighbors.of(text, groups);
      for (let band = 0; band < BAND_COUNT; band++) {
        const mate = bandMates[text * BAND_COUNT + band];
        if (mate >= 0 && groups.length > 0 && !nearby.includes(mate)) nearby.push(mate);
      }
      const best = new Leaders(TEXTS_TO_COMPARE);
      scorer.start(groups, termCount);
      for (const other of nearby) {
        const otherLength = terms.bounds.items[other + 1] - terms.bounds.items[other];
        const shared = Math.min(otherLength, scorer.sumOf(terms, other) / OWN_WEIGHT);
        const overlap = (2 * shared) / (groups.length + otherLength);
        if (overlap >= minOverlap && overlap > best.cutoff) best.offer(other, overlap);
      }
      scorer.finish();
      yield best.items;
    }
  }

  /** For each term, itself and then the related terms that some text has. Relations hold both ways. */
  #groups(): Entry[][] {
    const groups = this.#dictionary.strings.map((_, term): Entry[] => [{ term, weight: OWN_WEIGHT }]);
    const relate = (from: number, term: number) => {
      const group = groups[from];
      if (group.length <= MAX_RELATED && group.every((entry) => entry.term !== term))
        group.push({ term, weight: RELATED_WEIGHT });
    };
    this.#relatedTerms.forEach((related, term) => {
      for (const text of related ?? []) {
        const other = this.#dictionary.find(text);
        if (other === undefined) continue;
        relate(term, other);
        relate(other, term);
      }
    });
    return groups;
  }

  /** For each band of each text, the last text before it with the same, or -1. Finds texts that have no rare word. */
  #bandMates(): Int32Array {
    const bands = this.#bands.view();
    const mates = new Int32Array(bands.length);
    for (let band = 0; band < BAND_COUNT; band++) {
      const lastHolder = new Map<number, number>();
      for (let text = 0, at = band; at < bands.length; text++, at += BAND_COUNT) {
        mates[at] = lastHolder.get(bands[at]) ?? -1;
        lastHolder.set(bands[at], text);
      }
    }
    return mates;
  }
}

/** Finds the earlier texts that share most of a text's rarer terms. Ask for each text in order. */
class Neighbors {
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

  of(text: number, groups: readonly Entry[][]): number[] {
    const seenCount = this.#sum(groups);
    const bounds = this.terms.bounds.items;
    const leaders = new Leaders(TEXTS_TO_WEIGH);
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
        const cost = weight === OWN_WEIGHT ? ownCount : 4 * Math.max(ownCount, counts[term]);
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
