import type { TranslationUnit } from "@samesense/core";
import { matchingKey } from "./keys.js";
import type { Sentence } from "./text/sentence.js";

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

/** Keeps the `wanted` sources that share the most with a query, by a weighted F-measure, and a few runners-up. */
export class Shortlist {
  /** Best first. */
  readonly best: { unit: TranslationUnit; overlap: number }[] = [];
  readonly #places = new Map<string, number[]>();
  /** For each query token, the last round in which it was matched. */
  readonly #matchedIn: number[];
  #round = 0;
  #bar = 0;

  constructor(
    readonly query: Sentence,
    readonly wanted: number,
    readonly accepts: (unit: TranslationUnit) => boolean,
  ) {
    for (const [index, token] of query.tokens.entries()) {
      const key = matchingKey(token);
      if (!this.#places.get(key)?.push(index)) this.#places.set(key, [index]);
    }
    this.#matchedIn = query.tokens.map(() => 0);
  }

  /** The best and its runners-up, which are the same however many are wanted. */
  get closest(): TranslationUnit[] {
    const least = this.best[0]?.overlap - RUNNER_UP_MARGIN;
    return this.best.flatMap(({ unit, overlap }, place) => (place <= RUNNERS_UP && overlap > least ? unit : []));
  }

  /** Returns false if the source is too short to get in, and so are all that are shorter. */
  offer(unit: TranslationUnit, source: Sentence): boolean {
    const { query, best } = this;
    const whole = RECALL_SHARE * query.weight + (1 - RECALL_SHARE) * source.weight || 1;
    const most = Math.min(query.weight, source.weight) / whole + 2 * DRESS_BONUS + OPENING_BONUS;
    if (most <= this.#bar) return source.weight > query.weight;
    const dress = Number(source.ending === query.ending) + Number(!source.accelerator === !query.accelerator);
    const overlap =
      this.#sharedWeight(source) / whole +
      DRESS_BONUS * dress +
      (source.tokens[0]?.form === query.tokens[0]?.form ? OPENING_BONUS : 0);
    if (overlap <= this.#bar || !this.accepts(unit) || best.some((each) => each.unit.source === unit.source))
      return true;
    const place = best.findIndex((each) => overlap > each.overlap);
    best.splice(place < 0 ? best.length : place, 0, { unit, overlap });
    if (best.length > this.wanted + RUNNERS_UP) best.pop();
    if (best.length === this.wanted + RUNNERS_UP) this.#bar = best[best.length - 1].overlap;
    if (best.length >= this.wanted) this.#bar = Math.max(this.#bar, best[this.wanted - 1].overlap - RUNNER_UP_MARGIN);
    return true;
  }

  #sharedWeight(source: Sentence): number {
    const round = ++this.#round;
    let shared = 0;
    let previous = -1;
    for (let at = 0; at < source.tokens.length; at++) {
      const token = source.tokens[at];
      const places = this.#places.get(matchingKey(token));
      if (!places) continue;
      let index = -1;
      for (let i = 0; i < places.length && index <= previous; i++) {
        if (this.#matchedIn[places[i]] !== round && (index < 0 || places[i] > previous)) index = places[i];
      }
      if (index < 0) continue;
      this.#matchedIn[index] = round;
      const own = this.query.tokens[index];
      shared +=
        Math.min(own.weight, token.weight) *
        (index > previous ? 1 : OUT_OF_ORDER) *
        (own.form === token.form ? 1 : OTHER_FORM);
      previous = index;
    }
    return shared;
  }
}
