import { mayOpenPhrase } from "@samesense/core";
import { Category, isNominal, termOf, type Word, wordSet } from "@samesense/document";
import { hasWord, isPhraseStart, phraseFilter } from "@samesense/wordnet/graph";
import { type Entry, entryOf } from "../lexicon/entry.js";
import { everydayPhraseFilter, everydayThesaurus } from "../lexicon/thesaurus.js";
import type { Passage } from "../passage.js";
import { indexesFrom } from "./side.js";

/** Words that may also be read as one term. They stay single words too, so an accidental phrase does no harm. */
export interface Phrase {
  /** Word indexes, rising. A verb's particle may stand apart from it. */
  members: number[];
  entry: Entry;
}

const PARTICLES = wordSet("on off in out up down back away over");
const MAX_PHRASE_WORDS = 6;
const MAX_OBJECT_WORDS = 4;
/** WordNet's terms that start with any other function word ("the like", "to be") are not worth a look-up. */
const IDIOM_OPENERS = wordSet("at by for in on no out");

const isListed = (key: string) => everydayThesaurus().relationsOf(key) !== undefined;
const startsListed = (key: string) => everydayThesaurus().isPhraseStart(key);
const isTerm = (key: string) => hasWord(key) || isListed(key);
const startsTerm = (key: string) => isPhraseStart(key) || startsListed(key);
const usesWordNet = (opening: Word, prefix: string, next: Word) =>
  opening.isContent || IDIOM_OPENERS.has(prefix) || next.pause === "hyphen";
const mayOpen = (filter: Int32Array, first: number, { lowerId, term }: Word) =>
  mayOpenPhrase(filter, first, lowerId) || (term.id !== lowerId && mayOpenPhrase(filter, first, term.id));
/** Only a value, or a term that the user's options made, can. */
const holdsSpace = ({ value, term, vectorTerm, ignoredAs, key, lower }: Word) =>
  (value !== undefined || term !== vectorTerm || ignoredAs !== undefined) && (key.includes(" ") || lower.includes(" "));

const phraseOf = (members: number[], key: string, category: Category): Phrase => ({
  members,
  entry: entryOf(termOf(key, category)),
});

/** Adds the phrases that open with the word at `first`. */
export function addPhrasesAt({ words }: Passage, first: number, phrases: Phrase[]): void {
  if (first + 1 >= words.length) return;
  const opening = words[first];
  const next = words[first + 1];
  const isInflected = opening.category === Category.Verb || !opening.isContent || opening.lowerId === opening.term.id;
  const prefix = isInflected ? opening.key : opening.lower;
  const id = isInflected ? opening.term.id : opening.lowerId;
  const isLikely =
    holdsSpace(opening) || holdsSpace(next)
      ? startsTerm(prefix)
      : mayOpen(everydayPhraseFilter(), id, next) ||
        (mayOpen(phraseFilter(), id, next) && usesWordNet(opening, prefix, next));
  if (isLikely || next.pause === "hyphen") addAdjacent(words, first, prefix, phrases);
  if (opening.category === Category.Verb) addPartedVerb(words, first, phrases);
}

/** A phrase's inner words keep their inflection ("United States of America"), unless the first is a verb. */
function addAdjacent(words: readonly Word[], first: number, prefix: string, phrases: Phrase[]): void {
  const opening = words[first];
  const hasWordNet = usesWordNet(opening, prefix, words[first + 1]);
  const isWhole = hasWordNet ? isTerm : isListed;
  for (let last = first + 1; last < words.length && last - first < MAX_PHRASE_WORDS; last++) {
    const word = words[last];
    if (word.pause === "comma" || word.pause === "stop") return;
    const isHyphenated = word.pause === "hyphen";
    if (!isHyphenated && !(hasWordNet ? last === first + 1 || startsTerm(prefix) : startsListed(prefix))) return;
    const spaced = `${prefix} ${word.lower}`;
    let key = word.lower === word.key ? "" : `${prefix} ${word.key}`;
    if (!key || !isWhole(key)) key = isWhole(spaced) ? spaced : "";
    if (!key && isHyphenated && isWhole(`${prefix}-${word.lower}`)) key = `${prefix}-${word.lower}`;
    if (key) {
      const category = opening.category === Category.Verb || !word.isContent ? opening.category : word.category;
      phrases.push(phraseOf(indexesFrom(first, last), key, category <= Category.Name ? category : Category.Adverb));
    }
    prefix = spaced;
  }
}

/** "Turn the light off." */
function addPartedVerb(words: readonly Word[], verb: number, phrases: Phrase[]): void {
  for (let index = verb + 1; index < words.length && index <= verb + MAX_OBJECT_WORDS + 1; index++) {
    const word = words[index];
    if (word.pause === "comma" || word.pause === "stop") return;
    if (!isNominal(word) && PARTICLES.has(word.key)) {
      const next = index + 1 < words.length ? words[index + 1] : undefined;
      const hasObject = next?.pause === "" && (isNominal(next) || next.category === Category.Determiner);
      const key = index > verb + 1 && !hasObject && `${words[verb].key} ${word.key}`;
      if (key && isTerm(key)) phrases.push(phraseOf([verb, index], key, Category.Verb));
      return;
    }
    if (!isNominal(word) && word.category !== Category.Determiner && word.category !== Category.Adjective) return;
  }
}
