import type { TextRange } from "../types.js";
import { encodeLength, lengthFactors } from "./bm25.js";
import { Dictionary, IntList, IntLists, withRoom } from "./lists.js";
import { type PassageBatch, PLACE_FIELDS } from "./passage-batch.js";
import { Postings } from "./postings.js";

/** The terms of every passage, with statistics that count only those not removed, as a fresh index would. */
export class PassageStore {
  readonly dictionary = new Dictionary();
  readonly terms = new IntLists();
  /** For each term, how many passages hold it. */
  holderCounts: Int32Array = new Int32Array(0);
  /** For each passage, its encoded length, or 0 once it is removed. */
  lengthCodes: Uint8Array = new Uint8Array(0);
  liveCount = 0;
  #liveLength = 0;
  #factors: Float64Array | undefined;
  readonly #places = new IntList();
  readonly #postings = new Postings();

  /** Brought up to date on use, so that a bulk load sorts them once. */
  get postings(): Postings {
    this.#postings.update(this.terms, this.dictionary.strings.length);
    return this.#postings;
  }

  get lengthFactors(): Float64Array {
    this.#factors ??= lengthFactors(this.#liveLength / this.liveCount);
    return this.#factors;
  }

  slotOf(passage: number): number {
    return this.#places.items[passage * PLACE_FIELDS];
  }

  rangeOf(passage: number): TextRange {
    const places = this.#places.items;
    return { start: places[passage * PLACE_FIELDS + 1], end: places[passage * PLACE_FIELDS + 2] };
  }

  /** `slotOf` gives the slot for each of the batch's texts, ascending, or -1 to leave the text out. */
  append(
    { terms, passageTerms, passageBounds, passagePlaces }: PassageBatch,
    slotOf: (position: number) => number,
  ): void {
    const { values } = this.terms;
    const ids = new Int32Array(terms.length).fill(-1);
    values.items = withRoom(values.items, values.length + passageTerms.length);
    this.holderCounts = withRoom(this.holderCounts, this.dictionary.strings.length + terms.length);
    this.lengthCodes = withRoom(this.lengthCodes, this.terms.count + passageBounds.length);
    for (let passage = 0; passage + 1 < passageBounds.length; passage++) {
      const slot = slotOf(passagePlaces[passage * PLACE_FIELDS]);
      if (slot < 0) continue;
      for (let at = passageBounds[passage]; at < passageBounds[passage + 1]; at++) {
        const own = passageTerms[at];
        if (ids[own] < 0) ids[own] = this.dictionary.intern(terms[own]);
        values.items[values.length++] = ids[own];
        this.holderCounts[ids[own]]++;
      }
      const length = passageBounds[passage + 1] - passageBounds[passage];
      this.lengthCodes[this.terms.count] = encodeLength(length);
      this.terms.close();
      this.#places.push(slot);
      this.#places.push(passagePlaces[passage * PLACE_FIELDS + 1]);
      this.#places.push(passagePlaces[passage * PLACE_FIELDS + 2]);
      this.#count(1, length);
    }
  }

  remove(slot: number): void {
    const first = firstWhere(this.terms.count, (passage) => this.slotOf(passage) >= slot);
    for (let passage = first; passage < this.terms.count && this.slotOf(passage) === slot; passage++) {
      const terms = this.terms.at(passage);
      for (const term of terms) this.holderCounts[term]--;
      this.lengthCodes[passage] = 0;
      this.#count(-1, terms.length);
    }
  }

  /** Views of the store, removed passages included. */
  toBatch(): PassageBatch {
    return {
      terms: this.dictionary.strings,
      passageTerms: this.terms.values.view(),
      passageBounds: this.terms.bounds.view(),
      passagePlaces: this.#places.view(),
    };
  }

  #count(change: 1 | -1, length: number): void {
    this.liveCount += change;
    this.#liveLength += change * length;
    this.#factors = undefined;
  }
}

/** The first index below `count` from which `test` holds, or `count`. */
function firstWhere(count: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
