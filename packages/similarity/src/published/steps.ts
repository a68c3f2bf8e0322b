import type { Span } from "@samesense/core";
import type { WordClass } from "@samesense/wordnet/graph";

/** A word, a term or an entity that a published method scores. */
export interface MethodWord extends Span {
  /** What the word measures are given: the word in lower case for `trigram-pmi`, and its lemma for `wu-palmer`. */
  key: string;
  /** For `wu-palmer`. Left out where WordNet lacks the word in its tagged class, so that it matches only itself. */
  wordClass?: WordClass;
}

export interface DroppedWord extends Span {
  /** Only `trigram-pmi` drops a `repeat`. */
  reason: "stop-word" | "repeat";
}

/** One cell of a method's matrix. */
export interface Cell {
  a: MethodWord;
  b: MethodWord;
  score: number;
}

export interface CellPick extends Cell {
  /** `score` is the root mean square of these two, unless a vocabulary relates the words. */
  trigram: number;
  /** Left out, and counted as 0, where the model lacks a word. */
  socPmi?: number;
}

interface CommonSteps {
  /** The rows and the columns of the matrix. */
  words: { a: MethodWord[]; b: MethodWord[] };
  dropped: { a: DroppedWord[]; b: DroppedWord[] };
  /** The score is `sum / count`, where both texts have words. */
  sum: number;
  count: number;
}

export interface TrigramPmiSteps extends CommonSteps {
  method: "trigram-pmi";
  /** The δ words that both texts have. */
  shared: Cell[];
  /** The list ρ, in the order taken. */
  picks: CellPick[];
}

export interface WuPalmerSteps extends CommonSteps {
  method: "wu-palmer";
  /** The best cell of each word of `a`. */
  rowMaxima: Cell[];
  /** The best cell of each word of `b`. */
  columnMaxima: Cell[];
}

/** A published method's working, as its paper sets it out. */
export type Steps = TrigramPmiSteps | WuPalmerSteps;
