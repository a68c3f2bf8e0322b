import type { WordVector } from "@samesense/vectors";
import type { Side } from "../alignment/side.js";
import { isCertain } from "../alignment/word-match.js";

/** The first dimensions of a vector say most. */
export const GIST_DIMENSIONS = 64;

/** A sum of word vectors, in the leading dimensions. */
export class Gist {
  readonly values: number[] = [];
  readonly length: number;

  constructor(valueAt: (dimension: number) => number) {
    for (let at = 0; at < GIST_DIMENSIONS; at++) this.values.push(valueAt(at));
    this.length = Math.sqrt(this.dot(this));
  }

  dot({ values }: Gist): number {
    let sum = 0;
    for (let at = 0; at < GIST_DIMENSIONS; at++) sum += this.values[at] * values[at];
    return sum;
  }

  cosine(other: Gist): number {
    return this.dot(other) / (this.length * other.length + 1e-6);
  }

  distance(other: Gist): number {
    return Math.sqrt(Math.max(0, this.length ** 2 + other.length ** 2 - 2 * this.dot(other)));
  }
}

export const gistOfWord = (vector: WordVector) => new Gist((at) => vector.at(at));

/** What a passage is about: as a whole, in the words that the other lacks, and in the rest. */
export interface Gists {
  whole: Gist;
  own: Gist;
  shared: Gist;
}

export function gistsOf({ passage, entries, links }: Side): Gists {
  const differing = entries.filter((_, index) => !isCertain(links[index].match));
  const { vector: sum } = passage;
  const own = new Gist((at) => differing.reduce((total, { vector }) => total + vector.weight * vector.at(at), 0));
  return { whole: new Gist((at) => sum[at]), own, shared: new Gist((at) => sum[at] - own.values[at]) };
}
