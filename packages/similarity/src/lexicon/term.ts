import { hashText, memoize } from "@samesense/core";
import { linkedWords, type WordClass, wordId } from "@samesense/wordnet";
import { likelySenses, reachOf, type Sense } from "./sense-links.js";
import { everydayThesaurus, type ListedRelation } from "./thesaurus.js";
import { wordUsage } from "./word-usage.js";

/** Parts of speech, regrouped by how they bear on meaning. Those up to `Number` are content words. */
export const Category = {
  Noun: 0,
  Verb: 1,
  Adjective: 2,
  Adverb: 3,
  Name: 4,
  Number: 5,
  Pronoun: 6,
  Question: 7,
  Auxiliary: 8,
  Modal: 9,
  Determiner: 10,
  Preposition: 11,
  Conjunction: 12,
  Negator: 13,
  Other: 14,
} as const;
export type Category = (typeof Category)[keyof typeof Category];
export const CATEGORY_COUNT = 15;

const WORD_CLASS_OF: readonly WordClass[] = ["noun", "verb", "adjective", "adverb", "noun"];
const NO_REACH = new Int32Array(0);
let termCount = 0;

/** What is known of a word or phrase out of context. Costly parts are worked out on first use. */
export class Term {
  /** Tells terms apart in caches of numbers. */
  readonly serial = ++termCount;
  readonly hash: number;
  /** In WordNet, or -1. */
  readonly wordId: number;
  /** In the usage table, or -1. */
  readonly row: number;
  readonly isContent: boolean;
  /** Phrases, addresses and long codes share letters without sharing a stem. */
  readonly isOneWord: boolean;
  readonly listed: ReadonlyMap<string, ListedRelation> | undefined;
  /** The learnt weight, and the model that gave it. */
  weight = 0;
  weighedBy: object | undefined = undefined;
  #senses: Sense[] | undefined;
  #reach: Int32Array | undefined;
  #opposites: number[] | undefined;

  constructor(
    readonly key: string,
    readonly category: Category,
  ) {
    this.hash = hashText(key) >>> 2;
    this.wordId = wordId(key);
    this.row = wordUsage.get().keys.indexOf(key);
    this.isContent = category <= Category.Number;
    this.isOneWord = /^[^ @/]{1,40}$/.test(key);
    this.listed = everydayThesaurus().relationsOf(key);
  }

  get isKnown(): boolean {
    return this.wordId >= 0 || this.row >= 0 || this.listed !== undefined;
  }

  /** Likeliest first. Function words have none: WordNet's "in" is an inch. */
  get senses(): readonly Sense[] {
    this.#senses ??= this.isContent && this.wordId >= 0 ? likelySenses(this.wordId, WORD_CLASS_OF[this.category]) : [];
    return this.#senses;
  }

  /** The WordNet ids of its antonyms, in any sense. */
  get opposites(): readonly number[] {
    this.#opposites ??= this.isContent ? linkedWords(this.wordId, "antonym").map(({ word }) => word) : [];
    return this.#opposites;
  }

  get reach(): Int32Array {
    this.#reach ??= this.senses.length > 0 ? reachOf(this.wordId, this.senses) : NO_REACH;
    return this.#reach;
  }
}

const CACHED_KEYS = 50_000;
const termsOfKey = memoize(CACHED_KEYS, (key) => ({ key, terms: [] as Term[] }));

export function termOf(key: string, category: Category): Term {
  const entry = termsOfKey(key);
  for (const term of entry.terms) if (term.category === category) return term;
  const term = new Term(entry.key, category);
  entry.terms.push(term);
  return term;
}

export const haveSameKey = (a: Term, b: Term) => a === b || (a.hash === b.hash && a.key === b.key);

export const areOpposites = (a: Term, b: Term) => a.opposites.includes(b.wordId) || b.opposites.includes(a.wordId);

export function shareSense(a: Term, b: Term): boolean {
  const others = b.senses;
  for (const { synset } of a.senses) for (const other of others) if (other.synset === synset) return true;
  return false;
}
