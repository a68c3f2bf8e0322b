import { memoize, type Span } from "@samesense/core";
import { findNames, isKnownName, nameGender } from "@samesense/ner";
import { isProperName, wordId } from "@samesense/wordnet";
import { Category } from "../lexicon/term.js";
import { isCapitalized, type Word, wordSet } from "./word.js";

const CALENDAR_NAMES = wordSet(
  `monday tuesday wednesday thursday friday saturday sunday
   january february april june july september october november december`,
);
const CALENDAR_HOMONYMS = wordSet("march may august");

export const isCalendarName = (word: Word) =>
  CALENDAR_NAMES.has(word.key) || (word.category === Category.Name && CALENDAR_HOMONYMS.has(word.key));

const isListedName = memoize(20_000, (text) => isProperName(wordId(text)) || isKnownName(text));

/** A quick test that every name passes. */
export const mayBeName = (word: Word) =>
  isCapitalized(word) || word.term.wordId < 0 || word.category === Category.Name || isListedName(word.key);

/** Tells the names of one text from its other words, asking the name finder only where capitals cannot tell. */
export class NameJudge {
  readonly #entitiesOfSentence: Span[][] = [];

  constructor(
    private readonly words: readonly Word[],
    private readonly sentences: readonly Span[],
  ) {}

  isName(index: number): boolean {
    const word = this.words[index];
    if (word.isSurelyName || isCalendarName(word)) return true;
    if (!word.isContent || word.category === Category.Number || word.isPlaceholder || word.ignoredAs) return false;
    if (isProperName(word.term.wordId)) return true;
    if (!isCapitalized(word)) return /\p{Lu}/u.test(word.text) || isKnownName(word.text);
    if (word.term.wordId < 0 && (word.category === Category.Name || isKnownName(word.text))) return true;
    if (word.role === "agent" && nameGender(word.text)) return true;
    return this.#standsOutByCapital(index) || this.#isInEntity(word);
  }

  #standsOutByCapital(index: number): boolean {
    const { words } = this;
    const { sentence, pause } = words[index];
    if (index === 0 || words[index - 1].sentence !== sentence || pause === "stop") return false;
    const nearby = words.slice(Math.max(0, index - 8), index + 8);
    return nearby.some((word) => word.sentence === sentence && !isCapitalized(word) && word.category < Category.Name);
  }

  #isInEntity(word: Word): boolean {
    const { text, start } = this.sentences[word.sentence];
    this.#entitiesOfSentence[word.sentence] ??= findNames(text);
    const entities = this.#entitiesOfSentence[word.sentence];
    return entities.some((entity) => start + entity.start < word.end && start + entity.end > word.start);
  }
}
