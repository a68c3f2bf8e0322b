import {
  Category,
  isCapitalized,
  partsOf,
  type ReadingSettings,
  termOf,
  type Value,
  valuesMatch,
  type Word,
} from "@samesense/document";
import type { SocPmiModel } from "@samesense/soc-pmi";
import { hasWord, isProperName } from "@samesense/wordnet/graph";
import { type Entry, entryOf } from "../lexicon/entry.js";
import { isSlipOf, MIN_STEM_LENGTH, sharedPrefixLength, soundsLike } from "../lexicon/spelling.js";
import type { AlignedModel } from "../score/model.js";
import { Pair, pairFeaturesOf } from "./pair-features.js";
import {
  ABBREVIATION,
  DISSIMILAR,
  fixedMatch,
  IGNORED,
  LISTED_SYNONYM,
  NO_MATCH,
  PARTIAL_VALUE,
  SAME,
  TYPO,
  type WordMatch,
} from "./word-match.js";

type UsersKnowledge = Pick<ReadingSettings, "vocabulary"> & { socPmi: SocPmiModel | undefined };

const USERS_MATCHES = {
  synonym: fixedMatch(1, "synonym"),
  abbreviation: fixedMatch(1, "abbreviation"),
  antonym: fixedMatch(0.1, "antonym"),
};

/** A WordNet link between unlikely senses is not worth naming. */
const MIN_NAMED_LINK = 0.3;
/** An adjective and its own satellite, as "clean" and "spotless". Two satellites of one head stay under this. */
const MIN_SIMILAR_LINK = 0.9;
const MIN_ANTONYM_LINK = 0.42;
/** Nine pairs in ten are under this, where the other signals, which cost far more, cannot lift them. */
const MIN_COSINE = 0.27;
/** Pronouns have like vectors, yet "mine" is not "yours". */
const MAX_PRONOUN_SCORE = 0.3;
/** A shared stem makes vectors alike, yet "canon" is not "canonization". */
const MAX_LOOK_ALIKE_SCORE = 0.6;
const CACHE_BITS = 14;
/** A user's SOC-PMI score of 1 counts like this cosine of our own vectors. */
const SOC_PMI_AS_COSINE = 0.9;

/** Scores pairs of words, and remembers the latest costly ones in a table of fixed size. */
export class WordMatcher {
  readonly #serials = new Float64Array(2 << CACHE_BITS);
  readonly #matches = new Array<WordMatch>(1 << CACHE_BITS).fill(NO_MATCH);

  constructor(private readonly model: AlignedModel) {}

  /** Two words as they stand in their texts. */
  matchWords(x: Word, a: Entry, y: Word, b: Entry, users: UsersKnowledge, minCosine?: number): WordMatch {
    if (x.ignoredAs || y.ignoredAs) return matchIgnored(x, y);
    if (x.value || y.value) {
      const match = matchValues(x, y);
      if (match) return match;
    } else if (x.lowerId === y.lowerId && x.lower === y.lower && x.isContent === y.isContent) {
      // The same spelling, tagged differently: "building" as a noun and as a verb.
      return SAME;
    } else if (x.isContent && y.isContent && (shortens(x, y) || shortens(y, x))) return ABBREVIATION;
    return areParticiples(x, y)
      ? this.matchEntries(asAdjective(x), asAdjective(y), users, minCosine)
      : this.matchEntries(a, b, users, minCosine);
  }

  matchEntries(a: Entry, b: Entry, { vocabulary, socPmi }: UsersKnowledge, minCosine = MIN_COSINE): WordMatch {
    if (a.id === b.id && a.key === b.key) return SAME;
    const usersRelation = vocabulary?.thesaurus.relationsOf(a.key)?.get(b.key);
    if (usersRelation) return USERS_MATCHES[usersRelation];
    const listed = a.listed && b.listed ? a.listed.get(b.key) : undefined;
    if (listed === "abbreviation") return ABBREVIATION;
    if ((a.mayBeTypo || b.mayBeTypo) && differByTypo(a, b)) return TYPO;
    if (vocabulary && (holdsWhole(vocabulary, a, b) || holdsWhole(vocabulary, b, a))) return DISSIMILAR;
    if (!listed) {
      if (a.isContent ? !b.isContent : a.category !== b.category) return NO_MATCH;
      if (isLiteral(a) || isLiteral(b))
        return (a.category === Category.Number) === (b.category === Category.Number) ? DISSIMILAR : NO_MATCH;
    }
    const isExempt =
      listed !== undefined || (a.opening === b.opening && sharedPrefixLength(a.key, b.key) >= MIN_STEM_LENGTH);
    const cosine = a.vector.cosine(b.vector, isExempt ? undefined : minCosine);
    if (socPmi) {
      const usersCosine = SOC_PMI_AS_COSINE * (socPmi.similarity(a.key, b.key) ?? 0);
      if (usersCosine > Math.max(0, cosine)) return this.#learnt(a, b, usersCosine);
    }
    return cosine < minCosine && !isExempt ? DISSIMILAR : this.#remembered(a, b, cosine);
  }

  #remembered(a: Entry, b: Entry, cosine: number): WordMatch {
    const low = Math.min(a.serial, b.serial);
    const high = Math.max(a.serial, b.serial);
    const slot = (Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b)) >>> (32 - CACHE_BITS);
    if (this.#serials[2 * slot] !== low || this.#serials[2 * slot + 1] !== high) {
      this.#serials[2 * slot] = low;
      this.#serials[2 * slot + 1] = high;
      this.#matches[slot] = this.#learnt(a, b, cosine);
    }
    return this.#matches[slot];
  }

  #learnt(a: Entry, b: Entry, cosine: number): WordMatch {
    const listed = a.listed?.get(b.key);
    const features = pairFeaturesOf(a, b, cosine);
    const relation = listed ?? relationOf(features);
    const arePronouns = a.category === Category.Pronoun && b.category === Category.Pronoun;
    const onlyLookAlike = relation === "related" && features[Pair.prefix] > 0 && a.category === b.category;
    const limit = arePronouns ? MAX_PRONOUN_SCORE : onlyLookAlike ? MAX_LOOK_ALIKE_SCORE : 1;
    const score = Math.min(limit, this.model.pairScoreFrom(features));
    if (listed === "synonym" && score < LISTED_SYNONYM.score) return LISTED_SYNONYM;
    return { score, relation, features };
  }
}

/** Values and symbols are equal or not: no vector makes 3 nearly 4. */
const isLiteral = ({ category }: Entry) => category === Category.Number || category === Category.Symbol;

/** A user's phrase matches none of its own words. */
const holdsWhole = (vocabulary: NonNullable<UsersKnowledge["vocabulary"]>, phrase: Entry, word: Entry) =>
  vocabulary.has(phrase.key) && phrase.key.split(" ").includes(word.key);

/** The tagger may see a verb in "descending" and an adjective in "ascending". They are compared as two adjectives. */
function areParticiples(x: Word, y: Word): boolean {
  const isOneVerb = (x.category === Category.Verb) !== (y.category === Category.Verb);
  if (!isOneVerb || !x.isContent || !y.isContent) return false;
  const last = x.lower.charCodeAt(x.lower.length - 1);
  if (last !== y.lower.charCodeAt(y.lower.length - 1) || (last !== 0x67 && last !== 0x64)) return false;
  const ending = last === 0x67 ? "ing" : "ed";
  return x.lower.endsWith(ending) && y.lower.endsWith(ending) && hasWord(x.lower) && hasWord(y.lower);
}

const asAdjective = ({ lower }: Word) => entryOf(termOf(lower, Category.Adjective));

function matchIgnored(x: Word, y: Word): WordMatch {
  if (x.ignoredAs && y.ignoredAs) return x.ignoredAs === y.ignoredAs ? IGNORED : NO_MATCH;
  // The name finder may see a name in one text and miss it in the other.
  const other = x.ignoredAs ? y : x;
  const isMissedName =
    (x.ignoredAs ?? y.ignoredAs) === "name" && other.category === Category.Name && isCapitalized(other);
  return isMissedName || x.spelling === y.spelling ? IGNORED : NO_MATCH;
}

function matchValues(x: Word, y: Word): WordMatch | undefined {
  if (x.value && y.value && valuesMatch(x.value, y.value)) return SAME;
  return isPartOf(x, y) || isPartOf(y, x) ? PARTIAL_VALUE : undefined;
}

/** "5" and "5 kg"; "March" or "March 2026" and "4 March 2026"; "COVID" and "COVID-19". */
function isPartOf(part: Word, whole: Word): boolean {
  const kind: Value["kind"] | undefined = whole.value?.kind;
  if (!kind || kind === "number" || !part.isContent) return false;
  if (kind === "date" && part.value?.kind === "date")
    return partsOf(part).every((field) => partsOf(whole).includes(field));
  if (kind === "time" && part.value?.kind === "number")
    return (whole.value?.magnitude as number) % 43_200 === ((part.value.magnitude as number) * 3600) % 43_200;
  const mayBePart = part.value
    ? part.value.kind === "number" && (kind !== "code" || /[a-z]/.test(whole.key))
    : kind === "date" || kind === "code";
  return mayBePart && partsOf(whole).includes(part.key);
}

/** "Brig." and "Brigadier", "Fla." and "Florida": a dotted word whose letters all come, in order, in the other. */
function shortens({ spelling: short }: Word, { spelling: long }: Word): boolean {
  if (short.charCodeAt(short.length - 1) !== 0x2e || short[0] !== long[0] || long.includes(".")) return false;
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched++;
  return matched === short.length - 1;
}

function relationOf(features: readonly number[]): WordMatch["relation"] {
  const synonym = features[Pair.synonym];
  const derived = features[Pair.derived];
  const antonym = features[Pair.antonym];
  if (antonym >= MIN_ANTONYM_LINK && antonym > synonym) return "antonym";
  if (derived >= MIN_NAMED_LINK && (derived > synonym || features[Pair.prefix] > 0)) return "derived";
  return synonym >= MIN_NAMED_LINK || (features[Pair.similar] >= MIN_SIMILAR_LINK && features[Pair.verbs] === 0)
    ? "synonym"
    : "related";
}

const LETTERS_ONLY = /^[a-z]+$/;
/** "Maria" and "Marta" are two people, so a name is misspelt only if it is long and famous. */
const MIN_MISSPELT_NAME_LENGTH = 7;

const differByTypo = (a: Entry, b: Entry) => (isTypoOf(a, b) || isTypoOf(b, a)) && !a.affirmative && !b.affirmative;

/** Only an unknown word can be a typo: "passport" is no slip for "password". */
function isTypoOf(typo: Entry, word: Entry): boolean {
  if (!typo.mayBeTypo || !word.isKnown || word.category === Category.Number) return false;
  // The commonest misspellings have vectors of their own.
  const isSlip =
    (!typo.isKnown && isSlipOf(typo.key, word.key)) ||
    (word.wordId >= 0 && typo.category < Category.Name && soundsLike(typo.key, word.key));
  if (!isSlip || !LETTERS_ONLY.test(typo.key)) return false;
  const isFamous = isProperName(word.wordId);
  const isName = isFamous || (word.isContent && word.wordId < 0 && word.category === Category.Name);
  if (isName) return isFamous && word.key.length >= MIN_MISSPELT_NAME_LENGTH;
  return (
    typo.category !== Category.Name || word.category !== Category.Name || word.key.length >= MIN_MISSPELT_NAME_LENGTH
  );
}
