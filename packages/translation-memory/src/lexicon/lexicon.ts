import type { TranslationUnit } from "@samesense/core";
import { stemKey, wordKey } from "../digest.js";
import { isSound } from "../forms.js";
import { bigramKey, bigramKeys, isLexical } from "../keys.js";
import type { Language } from "../language.js";
import type { Examples, Lookup, Steps } from "../lookup.js";
import { isRepairable, type Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";
import { type Entry, entryOf, stemShares } from "./entry.js";
import { type Links, linkWords } from "./links.js";
import { type Phrase, phraseFrom, type Sighting, sightingsIn } from "./phrases.js";

function unknownKeys(keys: readonly string[] = [], known: ReadonlyMap<string, unknown>): string[] {
  const unknown = keys.filter((key) => !known.has(key));
  return unknown.length > 1 ? [...new Set(unknown)] : unknown;
}

/** A word with few units is taken to agree as often as most words do. */
const USUAL_AGREEMENT = 0.7;
const PRIOR_UNITS = 2;
const NEIGHBOURS_PER_SIDE = 3;

const NO_EXAMPLES: Examples = { count: 0, units: [] };

/**
 * What has been looked up in a store so far, and the word translations that follow from it. Nothing is learnt ahead of
 * time, which is why a memory needs no rebuild. It is valid until the store changes.
 */
export class Lexicon {
  readonly #examples = new Map<string, Examples>();
  readonly #counts = new Map<string, number>();
  readonly #entries = new Map<string, Entry>();
  readonly #phrases = new Map<
    string,
    { examples: readonly Pair[]; sightings: Sighting[]; phrase: Phrase | undefined }
  >();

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
    const words: string[] = [];
    for (const token of tokens) {
      if (isLexical(token) && !this.#entries.has(token.key) && !words.includes(token.key)) words.push(token.key);
    }
    yield* this.fetch({ examples: [...words.map(wordKey), ...(also.examples ?? [])], counts: also.counts });
    if (words.length === 0) return;
    const examples = words.map((word) => this.#pairsOf(this.examples(wordKey(word)).units));
    const shares = examples.map((pairs) => stemShares(pairs, this.language.hasCompounds));
    yield* this.fetch({ counts: shares.flatMap((each) => [...each.keys()].map(stemKey)) });
    for (const [index, word] of words.entries()) {
      const { count } = this.examples(wordKey(word));
      this.#entries.set(
        word,
        entryOf(word, count, examples[index], shares[index], (stem) => this.count(stemKey(stem))),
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

  /** How often the other units with an English word translate it as one unit does. */
  agreement(word: Token, part: Token): number {
    const { examples, shares } = this.entry(word) as Entry;
    const others = Math.max(0, examples.length - 1);
    const agreeing = Math.max(0, (shares.get(part.key) ?? 0) * examples.length - 1);
    return (agreeing + USUAL_AGREEMENT * PRIOR_UNITS) / (others + PRIOR_UNITS);
  }

  link(pair: Pair): Links {
    return linkWords(
      pair,
      pair.source.tokens.map((token) => this.entry(token)),
      this.language,
    );
  }

  /** The translation of adjacent words that have been learnt, and whose bigrams have been fetched, as it suits their `sentence`. */
  phrase(words: readonly Token[], sentence: readonly Token[] = []): Phrase | undefined {
    const name = words.length === 1 ? words[0].text : words.map(({ text }) => text).join(" ");
    const entries = words.map((word) => this.entry(word));
    let known = this.#phrases.get(name);
    if (!known) {
      const examples = this.#examplesOf(words);
      if (examples.length === 0) return undefined;
      const sightings = sightingsIn(examples, words, entries, this.language);
      known = { examples, sightings, phrase: phraseFrom(words.length, sightings, [], examples, this.language) };
      this.#phrases.set(name, known);
    }
    const first = sentence.indexOf(words[0]);
    const beside: Sighting[] = [];
    for (const at of first < 0 ? [] : [first, first + words.length]) {
      if (at === 0 || at === sentence.length) continue;
      const { units } = this.examples(bigramKey(sentence[at - 1], sentence[at]));
      beside.push(...sightingsIn(this.#pairsOf(units.slice(0, NEIGHBOURS_PER_SIDE)), words, entries, this.language));
    }
    return beside.length === 0
      ? known.phrase
      : phraseFrom(words.length, known.sightings, beside, known.examples, this.language);
  }

  #examplesOf(words: readonly Token[]): readonly Pair[] {
    if (words.length === 1) return this.entry(words[0])?.examples ?? [];
    const lists = bigramKeys(words).map((key) => this.examples(key));
    return this.#pairsOf(lists.reduce((rarest, list) => (list.count < rarest.count ? list : rarest)).units);
  }

  #pairsOf(units: readonly TranslationUnit[]): Pair[] {
    const pairs: Pair[] = [];
    for (const unit of units) {
      for (const face of isSound(unit) ? this.facesOf(unit) : []) if (isRepairable(face)) pairs.push(this.pairOf(face));
    }
    return pairs;
  }
}
