import type { TranslationUnit } from "@samesense/core";
import { stemKey } from "../digest.js";
import { isSound } from "../forms.js";
import { bigramKey, bigramKeys, isLexical } from "../keys.js";
import type { Language } from "../language.js";
import type { Examples, Lookup, Steps } from "../lookup.js";
import { isRepairable, type Pair } from "../text/pair.js";
import type { Sentence, Token } from "../text/sentence.js";
import { type Entry, entryOf, stemShares } from "./entry.js";
import { type Links, linkWords } from "./links.js";
import { type Phrase, phraseFrom, type Sighting, sightingsIn } from "./phrases.js";

function unknownKeys(keys: readonly string[] = [], known: ReadonlyMap<string, unknown>): string[] {
  const unknown = keys.filter((key) => !known.has(key));
  return unknown.length > 1 ? [...new Set(unknown)] : unknown;
}

const NEIGHBOURS_PER_SIDE = 3;

/** The query that words stand in, and the units that are closest to it. */
export interface Setting {
  query: Sentence;
  neighbours: readonly Pair[];
}

interface KnownPhrase {
  examples: readonly Pair[];
  sightings: Sighting[];
  usual?: Phrase;
  /** Its translation in the last setting that asked. */
  latest?: { word: Token; neighbours: Setting["neighbours"]; phrase: Phrase | undefined };
}

const NO_EXAMPLES: Examples = { count: 0, units: [] };

/**
 * What has been looked up in a store so far, and the word translations that follow from it. Nothing is learnt ahead of
 * time, which is why a memory needs no rebuild. It is valid until the store changes.
 */
export class Lexicon {
  readonly #examples = new Map<string, Examples>();
  readonly #counts = new Map<string, number>();
  readonly #entries = new Map<string, Entry>();
  readonly #phrases = new Map<string, KnownPhrase>();

  constructor(
    readonly language: Language,
    readonly pairOf: (unit: TranslationUnit) => Pair,
    /** A stored unit itself, or its singular and its plural. */
    readonly facesOf: (unit: TranslationUnit) => readonly TranslationUnit[],
  ) {}

  get size(): number {
    return this.#examples.size + this.#counts.size + this.#phrases.size;
  }

  /** Asks the store for what is not yet known, and returns the candidates if there is a `search`. */
  *fetch(wanted: Partial<Lookup>): Steps<readonly TranslationUnit[]> {
    const examples = unknownKeys(wanted.examples, this.#examples);
    const counts = unknownKeys(wanted.counts, this.#counts);
    if (!wanted.search && examples.length + counts.length === 0) return [];
    const found = yield { search: wanted.search, examples, counts };
    for (const [index, key] of examples.entries()) this.#examples.set(key, found.examples[index]);
    for (const [index, key] of counts.entries()) this.#counts.set(key, found.counts[index]);
    return found.candidates ?? [];
  }

  /** Makes entries for the words among `tokens`, and fetches `also` on the way. */
  *learn(tokens: readonly Token[], also: Partial<Lookup> = {}): Steps<void> {
    const words: Token[] = [];
    for (const token of tokens) {
      if (isLexical(token) && !this.#entries.has(token.key) && !words.some(({ key }) => key === token.key))
        words.push(token);
    }
    const keys = words.map(({ storeKey }) => storeKey);
    yield* this.fetch({ examples: keys.concat(also.examples ?? []), counts: also.counts });
    if (words.length === 0) return;
    const examples = keys.map((key) => this.pairsOf(this.examples(key).units));
    const shares = examples.map((pairs, index) => stemShares(words[index].key, pairs, this.language.hasCompounds));
    yield* this.fetch({ counts: shares.flatMap((each) => [...each.keys()].map(stemKey)) });
    for (const [index, { key, storeKey }] of words.entries()) {
      const { count } = this.examples(storeKey);
      this.#entries.set(
        key,
        entryOf(key, count, examples[index], shares[index], (stem) => this.count(stemKey(stem))),
      );
    }
  }

  examples(key: string): Examples {
    return this.#examples.get(key) ?? NO_EXAMPLES;
  }

  count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  entry(token: Token): Entry | undefined {
    return isLexical(token) ? this.#entries.get(token.key) : undefined;
  }

  link(pair: Pair): Links {
    return linkWords(
      pair,
      pair.source.tokens.map((token) => this.entry(token)),
      this.language,
    );
  }

  /** The translation of adjacent words that have been learnt, and whose bigrams have been fetched, as it suits their `setting`. */
  phrase(words: readonly Token[], setting?: Setting): Phrase | undefined {
    const name = words.length === 1 ? words[0].text : words.map(({ text }) => text).join(" ");
    let known = this.#phrases.get(name);
    if (!known) {
      const examples = this.#examplesOf(words);
      if (examples.length === 0) return undefined;
      known = { examples, sightings: this.#sightings(examples, words) };
      this.#phrases.set(name, known);
    }
    const first = setting ? setting.query.tokens.indexOf(words[0]) : -1;
    if (!setting || first < 0) return this.#usualPhrase(words, known);
    // Each source that is repaired for a query asks about the same words.
    if (known.latest?.word !== words[0] || known.latest.neighbours !== setting.neighbours) {
      const beside = this.#sightingsBeside(words, first, setting);
      const phrase =
        beside.length === 0
          ? this.#usualPhrase(words, known)
          : phraseFrom(words.length, known.sightings, beside, known.examples, this.language);
      known.latest = { word: words[0], neighbours: setting.neighbours, phrase };
    }
    return known.latest.phrase;
  }

  #usualPhrase(words: readonly Token[], known: KnownPhrase): Phrase | undefined {
    known.usual ??= phraseFrom(words.length, known.sightings, [], known.examples, this.language);
    return known.usual;
  }

  #sightings(examples: readonly Pair[], words: readonly Token[]): Sighting[] {
    return sightingsIn(
      examples,
      words,
      words.map((word) => this.entry(word)),
      this.language,
    );
  }

  /** In the units that are closest to the query, or that have the same word before or after. */
  #sightingsBeside(words: readonly Token[], first: number, { query: { tokens }, neighbours }: Setting): Sighting[] {
    const pairsAt = (at: number) =>
      at > 0 && at < tokens.length
        ? this.pairsOf(this.examples(bigramKey(tokens[at - 1], tokens[at])).units.slice(0, NEIGHBOURS_PER_SIDE))
        : [];
    return this.#sightings(neighbours.concat(pairsAt(first), pairsAt(first + words.length)), words);
  }

  #examplesOf(words: readonly Token[]): readonly Pair[] {
    if (words.length === 1) return this.entry(words[0])?.examples ?? [];
    const lists = bigramKeys(words).map((key) => this.examples(key));
    return this.pairsOf(lists.reduce((rarest, list) => (list.count < rarest.count ? list : rarest)).units);
  }

  /** The units that may show how words are translated, as they are read. */
  pairsOf(units: readonly TranslationUnit[]): Pair[] {
    const pairs: Pair[] = [];
    for (const unit of units) {
      for (const face of isSound(unit) ? this.facesOf(unit) : []) if (isRepairable(face)) pairs.push(this.pairOf(face));
    }
    return pairs;
  }
}
