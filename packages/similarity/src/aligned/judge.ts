import { isProperName } from "@samesense/wordnet";
import { isSlipOf, sharedPrefixLength } from "../lexicon/spelling.js";
import { areOpposites, Category, haveSameKey, shareSense, type Term } from "../lexicon/term.js";
import { rowCosine } from "../lexicon/word-usage.js";
import type { Settings } from "../settings.js";
import type { Relation } from "../types.js";
import type { AlignedModel } from "./model.js";
import { fillPairFeatures, PAIR_FEATURES, Pair, setCompany } from "./pair-features.js";

export interface Verdict {
  readonly score: number;
  readonly relation: Relation | "antonym";
  /** False where a rule or a list gave the score. */
  readonly isLearnt: boolean;
}

const fixed = (score: number, relation: Verdict["relation"]): Verdict => ({ score, relation, isLearnt: false });
export const SAME = fixed(1, "same");
export const UNRELATED = fixed(0, "related");
export const IGNORED = fixed(1, "ignored");
export const COMPOUND = fixed(0.99, "spelling");
export const ABBREVIATION = fixed(0.98, "abbreviation");
export const NEGATED_ANTONYM = fixed(0.92, "negated-antonym");
export const LISTED_SYNONYM = fixed(0.92, "synonym");
/** Two content words with nothing in common. One may still have replaced the other. */
export const STRANGERS: Verdict = { score: 0.01, relation: "related", isLearnt: true };
const TYPO = fixed(0.95, "spelling");
const USERS_VERDICTS = {
  synonym: fixed(1, "synonym"),
  abbreviation: fixed(1, "abbreviation"),
  antonym: fixed(0.1, "antonym"),
};

/** A WordNet link between unlikely senses is not worth naming. */
const MIN_NAMED_LINK = 0.3;
const MIN_ANTONYM_LINK = 0.42;
const MIN_COMPANY = 0.22;
const CACHE_SIZE = 1 << 15;
/** A user's SOC-PMI score of 1 counts like this cosine of our own vectors. */
const SOC_PMI_AS_COSINE = 0.9;

/** Scores pairs of terms, and remembers the latest in a table of fixed size. */
export class Judge {
  readonly #features = new Float32Array(PAIR_FEATURES.length);
  readonly #serials = new Float64Array(2 * CACHE_SIZE);
  readonly #verdicts = new Array<Verdict>(CACHE_SIZE).fill(UNRELATED);

  constructor(readonly model: AlignedModel) {}

  verdict(a: Term, b: Term, { vocabulary, socPmi }: Settings): Verdict {
    if (haveSameKey(a, b)) return SAME;
    const usersRelation = vocabulary?.thesaurus.relationsOf(a.key)?.get(b.key);
    if (usersRelation) return USERS_VERDICTS[usersRelation];
    if (!canPair(a, b)) return UNRELATED;
    if (socPmi) return this.#judge(a, b, socPmi.similarity(a.key, b.key));
    if (areStrangers(a, b)) return STRANGERS;

    const low = Math.min(a.serial, b.serial);
    const high = Math.max(a.serial, b.serial);
    const slot = (Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b)) >>> 17;
    if (this.#serials[2 * slot] !== low || this.#serials[2 * slot + 1] !== high) {
      this.#serials[2 * slot] = low;
      this.#serials[2 * slot + 1] = high;
      this.#verdicts[slot] = this.#judge(a, b, undefined);
    }
    return this.#verdicts[slot];
  }

  #judge(a: Term, b: Term, usersSocPmi: number | undefined): Verdict {
    const listed = a.listed?.get(b.key);
    if (listed === "abbreviation") return ABBREVIATION;
    const features = this.#features;
    fillPairFeatures(a, b, features);
    if (usersSocPmi !== undefined) {
      setCompany(features, Math.max(features[Pair.company] / 2, SOC_PMI_AS_COSINE * usersSocPmi));
    }
    const relation = listed ?? relationOf(features);
    if (relation !== "antonym" && (isTypoOf(a, b) || isTypoOf(b, a))) return TYPO;
    const score = this.model.pairScoreFrom(features);
    return listed === "synonym" && score < LISTED_SYNONYM.score ? LISTED_SYNONYM : { score, relation, isLearnt: true };
  }
}

/** Most pairs need no look: a function word against a noun, a number against a verb. */
function canPair(a: Term, b: Term): boolean {
  if (a.isContent && b.isContent) {
    if ((a.category === Category.Number) === (b.category === Category.Number)) return true;
  } else if (a.category === b.category) {
    return true;
  } else if (!a.isKnown || !b.isKnown) {
    return isTypoOf(a, b) || isTypoOf(b, a);
  }
  return a.listed?.has(b.key) === true;
}

/** Three pairs in four keep such different company that the other signals, which cost far more, cannot lift them. */
function areStrangers(a: Term, b: Term): boolean {
  if (a.row < 0 || b.row < 0 || !a.isContent || !b.isContent || a.category === Category.Number) return false;
  if (rowCosine(a.row, b.row) >= MIN_COMPANY || a.listed?.has(b.key) || sharedPrefixLength(a.key, b.key) >= 4)
    return false;
  return !areOpposites(a, b) && !shareSense(a, b);
}

function relationOf(features: Float32Array): Verdict["relation"] {
  const synonym = features[Pair.synonym];
  const derived = features[Pair.derived];
  const antonym = features[Pair.antonym];
  if (antonym >= MIN_ANTONYM_LINK && antonym > synonym) return "antonym";
  if (derived >= MIN_NAMED_LINK && (derived > synonym || features[Pair.prefix] > 0)) return "derived";
  return synonym >= MIN_NAMED_LINK ? "synonym" : "related";
}

const LETTERS_ONLY = /^[a-z]+$/;
/** "Maria" and "Marta" are two people, so a name is misspelt only if it is long and famous. */
const MIN_MISSPELT_NAME_LENGTH = 7;

/** Only an unknown word can be a typo: "passport" is no slip for "password". */
function isTypoOf(typo: Term, word: Term): boolean {
  if (typo.isKnown || !word.isKnown || !isSlipOf(typo.key, word.key) || !LETTERS_ONLY.test(typo.key)) return false;
  const isFamous = isProperName(word.wordId);
  const isName = isFamous || (word.isContent && word.wordId < 0 && word.category === Category.Name);
  if (isName) return isFamous && word.key.length >= MIN_MISSPELT_NAME_LENGTH;
  return (
    typo.category !== Category.Name || word.category !== Category.Name || word.key.length >= MIN_MISSPELT_NAME_LENGTH
  );
}
