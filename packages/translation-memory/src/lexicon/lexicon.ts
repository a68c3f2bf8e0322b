import type { TranslationUnit } from "@samesense/core";
import { isSound } from "../forms.js";
import { bigramKeys, isLexical } from "../keys.js";
import type { Language } from "../language.js";
import type { Examples, Lookup, Steps } from "../lookup.js";
import { isAllCapitals } from "../text/case.js";
import { isRepairable, type Pair } from "../text/pair.js";
import type { Sentence, Token } from "../text/sentence.js";
import { type Entry, entryOf, stemShares } from "./entry.js";
import { type Links, linkWords } from "./links.js";
import { type Phrase, phraseFrom } from "./phrases.js";
import { type Sighting, sightingsIn } from "./sightings.js";

function unknownKeys(keys: readonly string[] | undefined, known: ReadonlyMap<string, unknown>): string[] {
  const unknown: string[] = [];
  for (let at = 0; keys && at < keys.length; at++) if (!known.has(keys[at])) unknown.push(keys[at]);
  return unknown.length > 1 ? Array.from(new Set(unknown)) : unknown;
}

function keep<Value>(keys: readonly string[], values: readonly Value[], known: Map<string, Value>): void {
  for (let at = 0; at < keys.length; at++) known.set(keys[at], values[at]);
}

/** Sightings follow from the words' forms and keys, and from whether the first is a keyword in capitals. */
function nameOfPhrase(words: readonly Token[]): string {
  let name = isAllCapitals(words[0].text) ? "!" : "";
  for (const { form, key } of words) name += ` ${form} ${key}`;
  return name;
}

interface KnownPhrase {
  examples: readonly Pair[];
  sightings: Sighting[];
  usual: Phrase | undefined;
  /** Its translation among the last neighbours that it was asked for. */
  latest: { neighbours: readonly Pair[]; phrase: Phrase | undefined } | undefined;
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
    keep(examples, found.examples, this.#examples);
    keep(counts, found.counts, this.#counts);
    return found.candidates ?? [];
  }

  /** Makes entries for the words of `sentences`, and fetches `also` on the way. */
  *learn(sentences: readonly Sentence[], also: Partial<Lookup>): Steps<void> {
    const words = this.#unlearnt(sentences);
    const keys = words.map(({ storeKey }) => storeKey);
    yield* this.fetch({ examples: keys.concat(also.examples ?? []), counts: also.counts });
    if (words.length === 0) return;
    const examples = keys.map((key) => this.pairsOf(this.examples(key).units));
    const shares = examples.map((pairs, index) => stemShares(words[index], pairs, this.language.hasCompounds));
    const counts: string[] = [];
    for (const each of shares) for (const { token } of each) counts.push(token.storeKey);
    yield* this.fetch({ counts });
    words.forEach((word, index) => {
      this.#entries.set(
        word.key,
        entryOf(word, this.examples(keys[index]).count, examples[index], shares[index], this),
      );
    });
  }

  #unlearnt(sentences: readonly Sentence[]): Token[] {
    const words = new Map<string, Token>();
    for (const { tokens } of sentences) {
      for (const token of tokens) if (isLexical(token) && !this.#entries.has(token.key)) words.set(token.key, token);
    }
    return Array.from(words.values());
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

  /** The translation of adjacent words that have been learnt, and whose bigrams have been fetched. `neighbours` get a larger vote. */
  phrase(words: readonly Token[], neighbours?: readonly Pair[]): Phrase | undefined {
    const name = nameOfPhrase(words);
    let known = this.#phrases.get(name);
    if (!known) {
      const examples = this.#examplesOf(words);
      if (examples.length === 0) return undefined;
      known = { examples, sightings: this.#sightings(examples, words), usual: undefined, latest: undefined };
      this.#phrases.set(name, known);
    }
    if (neighbours) {
      // Each source that is repaired for a query asks about the same words.
      if (known.latest?.neighbours !== neighbours) {
        const near = this.#sightings(neighbours, words);
        const phrase =
          near.length > 0 ? phraseFrom(words.length, known.sightings, near, known.examples, this.language) : undefined;
        known.latest = { neighbours, phrase };
      }
      if (known.latest.phrase) return known.latest.phrase;
    }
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

  #examplesOf(words: readonly Token[]): readonly Pair[] {
    if (words.length === 1) return this.entry(words[0])?.examples ?? [];
    const lists = bigramKeys(words).map((key) => this.examples(key));
    return this.pairsOf(lists.reduce((rarest, list) => (list.count < rarest.count ? list : rarest)).units);
  }

  /** Those of a word's or a bigram's examples that may show how it is translated, as they are read. */
  pairsOf(units: readonly TranslationUnit[], limit = units.length): Pair[] {
    const pairs: Pair[] = [];
    for (let at = 0; at < units.length && at < limit; at++) {
      const unit = units[at];
      if (!isSound(unit)) continue;
      if (!unit.plural) pairs.push(this.pairOf(unit));
      else for (const face of this.facesOf(unit)) if (isRepairable(face)) pairs.push(this.pairOf(face));
    }
    return pairs;
  }
}
