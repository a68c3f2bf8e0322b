import type { TranslationUnit } from "@samesense/core";
import { ENDING, FIRST_TOKEN, type Gist, HAS_ACCELERATOR, WEIGHT, WEIGHT_MASK } from "./text/gist.js";

/** A word that the source lacks is worse than one too many, since deleting is easier than translating. */
const RECALL_SHARE = 0.68;
const OUT_OF_ORDER = 0.5;
const OTHER_FORM = 0.9;
/** For the same final punctuation, and again for having an accelerator or not. */
const DRESS_BONUS = 0.01;
/** For the same first word, which sets the shape of the sentence. */
const OPENING_BONUS = 0.03;
const RUNNERS_UP = 4;
const RUNNER_UP_MARGIN = 0.15;

const isSameForm = (a: number, b: number) => ((a ^ b) & ~WEIGHT_MASK) === 0;

/** Keeps the `wanted` sources that share the most with a query, by a weighted F-measure, and a few runners-up. */
export class Shortlist {
  /** Best first. */
  readonly best: { unit: TranslationUnit; overlap: number }[] = [];
  /** Where the query's gist has each id. */
  readonly #places = new Map<number, number[]>();
  /** For each of those places, the last round in which it was matched. */
  readonly #matchedIn: number[];
  #round = 0;
  #bar = 0;

  constructor(
    readonly query: Gist,
    readonly wanted: number,
    readonly accepts: (unit: TranslationUnit) => boolean,
  ) {
    for (let at = FIRST_TOKEN; at < query.length; at += 2) {
      if (!this.#places.get(query[at])?.push(at)) this.#places.set(query[at], [at]);
    }
    this.#matchedIn = new Array(query.length).fill(0);
  }

  /** The best and its runners-up, which are the same however many are wanted. */
  get closest(): TranslationUnit[] {
    const least = this.best[0]?.overlap - RUNNER_UP_MARGIN;
    return this.best.filter(({ overlap }, place) => place <= RUNNERS_UP && overlap > least).map(({ unit }) => unit);
  }

  /** Whether a source that lacks so much of the query's weight could still be one of those wanted. */
  hasRoomWithout(weight: number): boolean {
    const shared = this.query[WEIGHT] - weight;
    return this.#mostOverlap(shared, shared) > (this.best[this.wanted - 1]?.overlap ?? 0);
  }

  /** Returns false if the source is too short to get in, and so are all that are shorter. */
  offer(unit: TranslationUnit, source: Gist): boolean {
    const { query } = this;
    const weight = source[WEIGHT];
    if (this.#mostOverlap(Math.min(query[WEIGHT], weight), weight) <= this.#bar) return weight > query[WEIGHT];
    let overlap = this.#sharedWeight(source) / this.#wholeWeight(weight);
    if (source[ENDING] === query[ENDING]) overlap += DRESS_BONUS;
    if (source[HAS_ACCELERATOR] === query[HAS_ACCELERATOR]) overlap += DRESS_BONUS;
    if (isSameForm(source[FIRST_TOKEN + 1], query[FIRST_TOKEN + 1])) overlap += OPENING_BONUS;
    if (overlap > this.#bar) this.#admit(unit, overlap);
    return true;
  }

  #wholeWeight(sourceWeight: number): number {
    return RECALL_SHARE * this.query[WEIGHT] + (1 - RECALL_SHARE) * sourceWeight || 1;
  }

  #mostOverlap(shared: number, sourceWeight: number): number {
    return shared / this.#wholeWeight(sourceWeight) + 2 * DRESS_BONUS + OPENING_BONUS;
  }

  #admit(unit: TranslationUnit, overlap: number): void {
    const { best, wanted } = this;
    // Equal sources have equal overlaps.
    let place = 0;
    for (; place < best.length && best[place].overlap >= overlap; place++) {
      if (best[place].overlap === overlap && best[place].unit.source === unit.source) return;
    }
    if (!this.accepts(unit)) return;
    best.splice(place, 0, { unit, overlap });
    if (best.length > wanted + RUNNERS_UP) best.pop();
    if (best.length === wanted + RUNNERS_UP) this.#bar = best[best.length - 1].overlap;
    if (best.length >= wanted) this.#bar = Math.max(this.#bar, best[wanted - 1].overlap - RUNNER_UP_MARGIN);
  }

  #sharedWeight(source: Gist): number {
    const round = ++this.#round;
    let shared = 0;
    let previous = -1;
    for (let at = FIRST_TOKEN; at < source.length; at += 2) {
      const places = this.#places.get(source[at]);
      if (!places) continue;
      let index = -1;
      for (let i = 0; i < places.length && index <= previous; i++) {
        if (this.#matchedIn[places[i]] !== round && (index < 0 || places[i] > previous)) index = places[i];
      }
      if (index < 0) continue;
      this.#matchedIn[index] = round;
      const ours = this.query[index + 1];
      const theirs = source[at + 1];
      shared +=
        Math.min(ours & WEIGHT_MASK, theirs & WEIGHT_MASK) *
        (index > previous ? 1 : OUT_OF_ORDER) *
        (isSameForm(ours, theirs) ? 1 : OTHER_FORM);
      previous = index;
    }
    return shared;
  }
}
