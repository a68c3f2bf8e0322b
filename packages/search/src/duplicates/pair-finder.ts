import { Leaders } from "../storage/leaders.js";
import { Dictionary, IntList, IntLists } from "../storage/lists.js";
import { type Entry, PlanScorer } from "../storage/plan-scorer.js";
import { Neighbors } from "./neighbors.js";
import { BAND_COUNT, type SketchBatch } from "./sketch.js";

const TEXTS_TO_COMPARE = 4;
const MAX_RELATED = 24;
/** Up to this many texts and terms, comparing every pair takes no time worth saving. */
const FEW_TEXTS = 32;
const FEW_TERMS = 1000;

const NO_TEXT = -1;
const OWN_WEIGHT = 10;
const RELATED_WEIGHT = 8;

/** Picks, for each text, the few earlier ones that are worth a full comparison. */
export class PairFinder {
  readonly #dictionary = new Dictionary();
  readonly #terms = new IntLists();
  readonly #bands = new IntList();
  readonly #relatedTerms: (Set<string> | undefined)[] = [];
  readonly #firstOfWording = new Map<number, number>();
  /** For each text, the first with the same wording. A repeat needs that partner alone, and must not crowd out others. */
  readonly #originals = new IntList();

  add({ terms, textTerms, textBounds, related, bands, wordings }: SketchBatch): void {
    const ids = terms.map((term) => this.#dictionary.intern(term));
    ids.forEach((id, own) => {
      for (const term of related[own] ?? []) {
        if (term === terms[own]) continue;
        const known = this.#relatedTerms[id] ?? new Set();
        if (known.size < MAX_RELATED) this.#relatedTerms[id] = known.add(term);
      }
    });
    for (let text = 0; text + 1 < textBounds.length; text++) {
      const original = wordings[text] === 0 ? undefined : this.#firstOfWording.get(wordings[text]);
      this.#originals.push(original ?? NO_TEXT);
      if (original === undefined) {
        this.#firstOfWording.set(wordings[text], this.#terms.count);
        for (let at = textBounds[text]; at < textBounds[text + 1]; at++) this.#terms.values.push(ids[textTerms[at]]);
      }
      this.#terms.close();
    }
    for (const band of bands) this.#bands.push(band);
  }

  /** Yields each text's partners in turn. They share at least `minOverlap` of their terms, related ones included. */
  *partners(minOverlap: number): Generator<number[]> {
    const terms = this.#terms;
    if (terms.count <= FEW_TEXTS && terms.values.length <= FEW_TERMS) {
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
      if (groups.length === 0) {
        yield [this.#originals.items[text]].filter((original) => original !== NO_TEXT);
        continue;
      }
      const nearby = neighbors.of(text, groups);
      for (let band = 0; band < BAND_COUNT; band++) {
        const mate = bandMates[text * BAND_COUNT + band];
        if (mate !== NO_TEXT && !nearby.includes(mate)) nearby.push(mate);
      }
      const best = new Leaders(TEXTS_TO_COMPARE);
      scorer.start(groups, termCount);
      for (const other of nearby) {
        const otherLength = terms.bounds.items[other + 1] - terms.bounds.items[other];
        const shared = Math.min(otherLength, scorer.sumOf(terms, other) / OWN_WEIGHT);
        // Stop words are no terms, so of equal overlaps the text that has the same ones goes first.
        const overlap = other === bandMates[text * BAND_COUNT] ? 2 : (2 * shared) / (groups.length + otherLength);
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

  /** For each band of each text, the last text before it with the same. Finds texts that have no rare word. */
  #bandMates(): Int32Array {
    const bands = this.#bands.view();
    const mates = new Int32Array(bands.length);
    for (let band = 0; band < BAND_COUNT; band++) {
      const lastHolder = new Map<number, number>();
      for (let text = 0, at = band; at < bands.length; text++, at += BAND_COUNT) {
        if (this.#originals.items[text] !== NO_TEXT) continue;
        mates[at] = lastHolder.get(bands[at]) ?? NO_TEXT;
        lastHolder.set(bands[at], text);
      }
    }
    return mates;
  }
}
