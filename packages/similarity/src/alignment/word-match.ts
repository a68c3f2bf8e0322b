import type { Relation } from "../types.js";

/** How two words or phrases relate. */
export interface WordMatch {
  /** 0 to 1. */
  readonly score: number;
  readonly relation: Relation | "antonym";
  /** What the pair network was given, or `undefined` where a rule or a list gave the score. */
  readonly features: readonly number[] | undefined;
}

export const fixedMatch = (score: number, relation: WordMatch["relation"]): WordMatch => ({
  score,
  relation,
  features: undefined,
});

export const SAME = fixedMatch(1, "same");
export const IGNORED = fixedMatch(1, "ignored");
export const COMPOUND = fixedMatch(0.99, "spelling");
export const ABBREVIATION = fixedMatch(0.98, "abbreviation");
export const TYPO = fixedMatch(0.95, "spelling");
export const NEGATED_ANTONYM = fixedMatch(0.92, "negated-antonym");
export const LISTED_SYNONYM = fixedMatch(0.92, "synonym");
/** One value is a part of the other: "March 2026" and "4 March 2026". */
export const PARTIAL_VALUE = fixedMatch(0.8, "related");
/** Two words with nothing in common, of which one may still have replaced the other. */
export const DISSIMILAR = fixedMatch(0.01, "related");
/** Two words that cannot stand for each other, or no partner at all. */
export const NO_MATCH = fixedMatch(0, "related");

/** Whether the two are one word, or the user's synonyms. Only the spelling may differ. */
export const isCertain = (match: WordMatch) => match.score === 1 || match === COMPOUND || match === TYPO;

/** Whether a rule, a list or the user makes the two the same, whatever their vectors say. */
export const isEquivalence = ({ score, features }: WordMatch) => score >= 0.9 && features === undefined;
