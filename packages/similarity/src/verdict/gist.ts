import type { WordVector } from "@samesense/vectors";
import type { Side } from "../alignment/side.js";
import { isCertain } from "../alignment/word-match.js";
import { zeros } from "../score/network.js";

/** The first dimensions of a vector say most. */
const GIST_DIMENSIONS = 64;

/** A sum of word vectors, in the leading dimensions. */
export class Gist {
  readonly length: number;

  constructor(readonly values: readonly number[]) {
    this.length = Math.sqrt(this.dot(this));
  }

  dot({ values }: Gist): number {
    const own = this.values;
    // Two sums, since each addition waits for the one before.
    let even = 0;
    let odd = 0;
    for (let at = 0; at < GIST_DIMENSIONS; at += 2) {
      even += own[at] * values[at];
      odd += own[at + 1] * values[at + 1];
    }
    return even + odd;
  }

  cosine(other: Gist): number {
    return this.dot(other) / (this.length * other.length + 1e-6);
  }

  distance(other: Gist): number {
    return Math.sqrt(Math.max(0, this.length ** 2 + other.length ** 2 - 2 * this.dot(other)));
  }
}

const NOTHING = zeros(GIST_DIMENSIONS);

export function gistOfWord(vector: WordVector): Gist {
  const values = NOTHING.slice();
  vector.addTo(values, 1);
  return new Gist(values);
}

/** What a passage is about: as a whole, in the words that the other lacks, and in the rest. */
export interface Gists {
  whole: Gist;
  own: Gist;
  shared: Gist;
}

export function gistsOf({ passage, entries, links }: Side): Gists {
  const own = NOTHING.slice();
  for (let index = 0; index < entries.length; index++) {
    if (!isCertain(links[index].match)) entries[index].vector.addTo(own, entries[index].vector.weight);
  }
  const { vector: sum } = passage;
  const whole = NOTHING.slice();
  const shared = NOTHING.slice();
  for (let at = 0; at < GIST_DIMENSIONS; at++) {
    whole[at] = sum[at];
    shared[at] = sum[at] - own[at];
  }
  return { whole: new Gist(whole), own: new Gist(own), shared: new Gist(shared) };
}
