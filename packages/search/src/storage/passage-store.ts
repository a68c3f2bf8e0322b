import type { PassageRange } from "../types.js";
import { encodeLength, lengthFactors } from "./bm25.js";
import { Dictionary, IntList, IntLists, withRoom } from "./lists.js";
import { NO_PATH, type PassageBatch, PLACE_FIELDS } from "./passage-batch.js";
import { Postings } from "./postings.js";
import { VectorStore } from "./vector-store.js";

/** The terms and vector of every passage, with statistics that count only those not removed, as a fresh index would. */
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
  readonly #paths = new Dictionary();
  readonly vectors: VectorStore;

  constructor(dimensions: number) {
    this.vectors = new VectorStore(dimensions);
  }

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

  rangeOf(passage: number): PassageRange {
    const [, start, end, path] = this.#places.items.subarray(passage * PLACE_FIELDS, (passage + 1) * PLACE_FIELDS);
    return { start, end, headings: path === NO_PATH ? [] : JSON.parse(this.#paths.strings[path]) };
  }

  /** `slotOf` gives the slot for each of the batch's texts, ascending, or -1 to leave the text out. */
  append(batch: PassageBatch, slotOf: (position: number) => number): void {
    const { terms, paths, passageTerms, passageBounds, passagePlaces } = batch;
    let runStart = 0;
    const { values } = this.terms;
    const ids = new Int32Array(terms.length).fill(-1);
    values.items = withRoom(values.items, values.length + passageTerms.length);
    this.holderCounts = withRoom(this.holderCounts, this.dictionary.strings.length + terms.length);
    this.lengthCodes = withRoom(this.lengthCodes, this.terms.count + passageBounds.length);
    for (let passage = 0; passage + 1 < passageBounds.length; passage++) {
      const slot = slotOf(passagePlaces[passage * PLACE_FIELDS]);
      if (slot < 0) {
        this.vectors.append(batch, runStart, passage);
        runStart = passage + 1;
        continue;
      }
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
      const path = passagePlaces[passage * PLACE_FIELDS + 3];
      this.#places.push(path === NO_PATH ? path : this.#paths.intern(paths[path]));
      this.#count(1, length);
    }
    this.vectors.append(batch, runStart, passageBounds.length - 1);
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
      paths: this.#paths.strings,
      ...this.vectors.toSections(),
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
