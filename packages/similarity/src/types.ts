import type { Span } from "@samesense/core";
import type { EntityType } from "@samesense/ner";
import type { SocPmiModel } from "@samesense/soc-pmi";

export const METHODS = ["aligned", "trigram-pmi", "wu-palmer"] as const;
export type Method = (typeof METHODS)[number];

export const IGNORABLE = ["number", "name", "placeholder"] as const;
/** `number` covers dates, amounts and codes with digits; `name` covers addresses and URLs; `placeholder`, tags. */
export type Ignorable = (typeof IGNORABLE)[number];

/** A user's own words. Entries match in any case and inflection, and may have several words. */
export interface Vocabulary {
  /** Sets of words that mean the same. */
  synonyms?: readonly (readonly string[])[];
  /** Pairs of opposites. Each side's synonyms are opposites too. */
  antonyms?: readonly (readonly string[])[];
  /** Terms that match only as a whole: "credit note". */
  phrases?: readonly string[];
  /** A list of names, or each name with its type. */
  names?: readonly string[] | Readonly<Record<string, EntityType>>;
  /** Each short form with what it stands for. */
  abbreviations?: Readonly<Record<string, string>>;
}

export interface AnalyzeOptions {
  vocabulary?: Vocabulary;
  /** Words of these kinds match each other whatever they say, and raise no conflict. */
  ignore?: readonly Ignorable[];
}

export interface SimilarityOptions extends AnalyzeOptions {
  /** Default `aligned`. */
  method?: Method;
  /** A model from `trainSocPmi` or `loadSocPmi`, for `trigram-pmi` and `aligned`. */
  socPmi?: SocPmiModel;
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

export type ConflictKind = "negation" | "antonym" | "number" | "name" | "role";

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

export interface Comparison {
  /** 0 to 1 and symmetric; 1 for the same text. */
  score: number;
  method: Method;
  /** How much of each text the other one says, 0 to 1, however much else that one adds. */
  coverage: { a: number; b: number };
  /** In the order of `a`. A word may stand in more than one pair. */
  alignment: AlignedPair[];
  /** The words with meaning of their own that found no partner. */
  unmatched: { a: Span[]; b: Span[] };
  /** Always empty for the two published methods. */
  conflicts: Conflict[];
  matrix?: WordMatrix;
}
