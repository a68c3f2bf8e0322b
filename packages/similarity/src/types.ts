import type { Aggregate, Matrix } from "@samesense/aggregator";
import type { Span } from "@samesense/core";
import type { AnalyzeOptions } from "@samesense/document";
import type { SocPmiModel } from "@samesense/soc-pmi";
import type { Steps } from "./published/steps.js";

export const METHODS = ["aligned", "trigram-pmi", "wu-palmer"] as const;
export type Method = (typeof METHODS)[number];

/** How alike two lemmas are, up to 1. `undefined`, for an unknown word, and a negative number both count as 0. */
export type WordMeasure = (a: string, b: string) => number | undefined;

export interface SimilarityOptions extends AnalyzeOptions {
  /** Default `aligned`. */
  method?: Method;
  /** A model from `trainSocPmi` or `loadSocPmi`, for `trigram-pmi` and `aligned`. */
  socPmi?: SocPmiModel;
  /** Your own word measure, in place of `method`. The score is symmetric if the measure is. */
  wordMeasure?: WordMeasure;
  /** Turns the matrix of `wordMeasure` into the score. Default `bestMatchAverage` of `@samesense/aggregator`. */
  aggregate?: (matrix: Matrix) => Aggregate;
}

export interface CompareOptions extends SimilarityOptions {
  /** Also return the score of every pair of words. */
  matrix?: boolean;
}

export type Relation =
  | "same"
  | "synonym"
  | "derived"
  | "spelling"
  | "abbreviation"
  | "related"
  /** One side is the negated opposite of the other: "not correct" and "incorrect". */
  | "negated-antonym"
  /** Both are of a kind named in `ignore`. */
  | "ignored";

export interface AlignedPair {
  a: Span;
  b: Span;
  /** 0 to 1; higher is closer. */
  score: number;
  relation: Relation;
}

export const CONFLICT_KINDS = [
  "negation",
  "antonym",
  "number",
  "name",
  "role",
  "substitution",
  "tense",
  "modality",
  "quantifier",
  "condition",
  "comparison",
  "time",
] as const;
export type ConflictKind = (typeof CONFLICT_KINDS)[number];

/** A place where the texts look alike but say different things. */
export interface Conflict {
  kind: ConflictKind;
  a?: Span;
  b?: Span;
}

export interface WordMatrix {
  rows: Span[];
  columns: Span[];
  /** `scores[row][column]`, 0 to 1. */
  scores: number[][];
}

/** What the aligned words and the texts' vectors each gave. They add up to the score. */
export interface ScoreParts {
  words: number;
  vectors: number;
}

export interface Comparison<Name = Method> {
  /** Whether the two say the same. Any conflict rules it out. It does not depend on `method`. */
  isSame: boolean;
  /** The probability that they say the same, 0 to 1 and symmetric. */
  sameness: number;
  /** How close they are, 0 to 1 and symmetric; 1 for the same text. A refutation is close too. */
  score: number;
  /** Only under the method `aligned`. */
  scoreParts?: ScoreParts;
  /** `custom` under `wordMeasure`. */
  method: Name;
  /** How much of each text the other one says, 0 to 1, however much else that one adds. */
  coverage: { a: number; b: number };
  /** In the order of `a`. A word may stand in more than one pair. */
  alignment: AlignedPair[];
  /** The words with meaning of their own that found no partner. */
  unmatched: { a: Span[]; b: Span[] };
  /** Only `aligned` lists any. */
  conflicts: Conflict[];
  /** Only under the two published methods. */
  steps?: Steps;
  matrix?: WordMatrix;
}

export type DiffOptions = Omit<SimilarityOptions, "method" | "wordMeasure" | "aggregate">;

/** `reworded` says the same in other words, and `changed` does not. */
export type ChangeStatus = "unchanged" | "reworded" | "changed" | "removed" | "added";

/** What became of one sentence, or of a few that were split or merged. */
export interface Change {
  status: ChangeStatus;
  before?: Span;
  after?: Span;
  /** Each has `a` in the text before, and `b` in the text after. */
  conflicts: Conflict[];
}

export interface AnswerOptions extends DiffOptions {
  /** What was asked. An answer need not repeat its words. */
  question?: string;
}

/** One sentence of a reference. */
export interface Claim {
  span: Span;
  /** A claim that the answer only quotes or doubts is `missing`. */
  status: "stated" | "contradicted" | "missing";
  /** How much of it the answer says, 0 to 1. */
  score: number;
  /** The part of the answer that bears on it. A missing claim has one only if some part comes near. */
  evidence?: Span;
  /** Each has `a` in the reference, and `b` in the answer. */
  conflicts: Conflict[];
  /** Its words that the evidence does not say. */
  unmatched: Span[];
}

export interface AnswerCheck {
  /** Whether every claim is stated. */
  passed: boolean;
  /** The mean of the claims' scores, weighted by their length: 0 to 1. */
  score: number;
  claims: Claim[];
}
