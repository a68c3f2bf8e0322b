const COMMON_SIGNS = [".", "!", "?", "(", ")", "\n", "\r", "\f"];
const RARE_SIGNS = "…‽।॥。！？\u2028\u2029•‣⁃◦▪●";
const FROM_DANDA_ON = /[\u0964-\uffff]/g;

/**
 * Finds the places where a sentence might end. One native search for each sign, repeated only once that sign is passed,
 * is several times as fast as a loop or a regular expression over them all.
 */
export class SignFinder {
  readonly #text: string;
  /** Where each common sign next stands, and last any rare one. */
  readonly #places = [-1, -1, -1, -1, -1, -1, -1, -1, -1];

  constructor(text: string) {
    this.#text = text;
  }

  /** The first sign at or after `from`, or the text's length. `from` never goes back. */
  next(from: number): number {
    const places = this.#places;
    let first = this.#text.length;
    for (let i = 0; i < places.length; i++) {
      if (places[i] < from) {
        const place = i < COMMON_SIGNS.length ? this.#text.indexOf(COMMON_SIGNS[i], from) : this.#nextRare(from);
        places[i] = place < 0 ? this.#text.length : place;
      }
      if (places[i] < first) first = places[i];
    }
    return first;
  }

  #nextRare(from: number): number {
    FROM_DANDA_ON.lastIndex = from;
    while (FROM_DANDA_ON.test(this.#text)) {
      if (RARE_SIGNS.includes(this.#text[FROM_DANDA_ON.lastIndex - 1])) return FROM_DANDA_ON.lastIndex - 1;
    }
    return -1;
  }
}
