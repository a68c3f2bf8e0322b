import { hashText, memoize } from "@samesense/core";
import { Derivable } from "../derived.js";

/** Parts of speech, regrouped by how they bear on meaning. Those up to `Symbol` are content words. */
export const Category = {
  Noun: 0,
  Verb: 1,
  Adjective: 2,
  Adverb: 3,
  Name: 4,
  Number: 5,
  Symbol: 6,
  Pronoun: 7,
  Question: 8,
  Auxiliary: 9,
  Modal: 10,
  Determiner: 11,
  Preposition: 12,
  Conjunction: 13,
  Negator: 14,
  Other: 15,
} as const;
export type Category = (typeof Category)[keyof typeof Category];

/** A key in one category: a word out of context. Texts share their terms, so each is looked up once. */
export class Term extends Derivable {
  /** The key's hash. Equal keys have equal ids, and unequal ones hardly ever do. */
  readonly id: number;
  readonly isContent: boolean;

  constructor(
    readonly key: string,
    readonly category: Category,
  ) {
    super();
    this.id = hashText(key) >>> 2;
    this.isContent = category <= Category.Symbol;
  }
}

/** V8 compares two property names by address alone, and keys are compared with literals all the time. */
export function interned(text: string): string {
  const holder = Object.create(null);
  holder[text] = 0;
  return Object.keys(holder)[0];
}

const CACHED_KEYS = 60_000;
const termsOfKey = memoize(CACHED_KEYS, (key) => ({ key: interned(key), terms: [] as Term[] }));

export function termOf(key: string, category: Category): Term {
  const entry = termsOfKey(key);
  for (const term of entry.terms) if (term.category === category) return term;
  const term = new Term(entry.key, category);
  entry.terms.push(term);
  return term;
}
