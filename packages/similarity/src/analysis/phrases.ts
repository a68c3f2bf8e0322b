import { memoize } from "@samesense/core";
import { hasWord, isPhraseStart } from "@samesense/wordnet";
import { Category, type Term, termOf } from "../lexicon/term.js";
import { everydayThesaurus } from "../lexicon/thesaurus.js";
import { isNominal, type Word, wordSet } from "./word.js";

/** Words that may also be read as one term. They stay single words too, so an accidental phrase does no harm. */
export interface Phrase {
  /** Word indexes, rising. A verb's particle may stand apart from it. */
  members: number[];
  term: Term;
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
const isFirstOfTerm = memoize(20_000, startsTerm);

export function findPhrases(words: readonly Word[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let first = 0; first + 1 < words.length; first++) {
    addAdjacent(words, first, phrases);
    if (words[first].category === Category.Verb) addPartedVerb(words, first, phrases);
  }
  return phrases;
}

/** A phrase's inner words keep their inflection ("United States of America"), unless the first is a verb. */
function addAdjacent(words: readonly Word[], first: number, phrases: Phrase[]): void {
  const opening = words[first];
  const isInflected = opening.category === Category.Verb || !opening.isContent;
  let prefix = isInflected ? opening.key : opening.text.toLowerCase();
  const usesWordNet = opening.isContent || IDIOM_OPENERS.has(prefix) || words[first + 1].pause === "hyphen";
  const isWhole = usesWordNet ? isTerm : isListed;
  for (let last = first + 1; last < words.length && last - first < MAX_PHRASE_WORDS; last++) {
    const word = words[last];
    if (word.clause !== opening.clause && word.pause !== "") return;
    const isHyphenated = word.pause === "hyphen";
    const goesOn = !usesWordNet ? startsListed : last === first + 1 ? isFirstOfTerm : startsTerm;
    if (!isHyphenated && !goesOn(prefix)) return;
    const written = word.text.toLowerCase();
    const spaced = `${prefix} ${written}`;
    let key = written === word.key ? "" : `${prefix} ${word.key}`;
    if (!key || !isWhole(key)) key = isWhole(spaced) ? spaced : "";
    if (!key && isHyphenated && isWhole(`${prefix}-${written}`)) key = `${prefix}-${written}`;
    if (key) {
      const members = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
      const category = opening.category === Category.Verb || !word.isContent ? opening.category : word.category;
      phrases.push({ members, term: termOf(key, category <= Category.Name ? category : Category.Adverb) });
    }
    prefix = spaced;
  }
}

/** "Turn the light off." */
function addPartedVerb(words: readonly Word[], verb: number, phrases: Phrase[]): void {
  for (let index = verb + 1; index < words.length && index <= verb + MAX_OBJECT_WORDS + 1; index++) {
    const word = words[index];
    if (word.clause !== words[verb].clause) return;
    if (PARTICLES.has(word.key)) {
      const next = words[index + 1];
      const hasObject = next?.clause === word.clause && (isNominal(next) || next.category === Category.Determiner);
      const key = `${words[verb].key} ${word.key}`;
      if (index > verb + 1 && !hasObject && isTerm(key)) {
        phrases.push({ members: [verb, index], term: termOf(key, Category.Verb) });
      }
      return;
    }
    if (!isNominal(word) && word.category !== Category.Determiner && word.category !== Category.Adjective) return;
  }
}
