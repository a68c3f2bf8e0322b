import { allowedCapacity, detached, lazy, shortHash } from "@samesense/core";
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
  /** The key's `shortHash`. Equal keys have equal ids, and unequal ones hardly ever do. */
  readonly id: number;
  readonly isContent: boolean;
  // What `vectors` and `similarity` know of it. They ask about every word, and a field is nearer than `derived`.
  /** @internal */
  pieces: number | readonly number[] | undefined = undefined;
  /** @internal */
  entry: unknown = undefined;

  constructor(
    readonly key: string,
    readonly category: Category,
  ) {
    super();
    this.id = shortHash(key);
    this.isContent = category <= Category.Symbol;
  }

  /** What other packages keep on it points back to it, and is no part of a text. */
  toJSON(): Pick<Term, "key" | "category"> {
    return { key: this.key, category: this.category };
  }
}

// A term stands within a few slots of its hash. Where those are full, it takes the place of another.
const MAX_TERMS = 2 ** 16;
const MAX_PROBES = 6;
const MAX_CACHED_LENGTH = 64;
const table = lazy(() =>
  new Array<Term | undefined>(2 ** Math.ceil(Math.log2(Math.max(2, allowedCapacity(MAX_TERMS))))).fill(undefined),
);

export function termOf(key: string, category: Category): Term {
  if (key.length > MAX_CACHED_LENGTH) return new Term(detached(key), category);
  const terms = table();
  const id = shortHash(key);
  let slot = id & (terms.length - 1);
  let ownKey: string | undefined;
  for (let probes = 1, term = terms[slot]; term !== undefined; probes++, term = terms[slot]) {
    if (term.id === id && term.key === key) {
      if (term.category === category) return term;
      ownKey = term.key;
    }
    if (probes === MAX_PROBES) break;
    slot = (slot + 1) & (terms.length - 1);
  }
  terms[slot] = new Term(ownKey ?? detached(key), category);
  return terms[slot] as Term;
}
