import type { PartOfSpeech, Span } from "@samesense/core";
import { Category, type Term } from "../lexicon/term.js";
import type { Ignorable } from "../types.js";

/** A word of an analysed text. Punctuation is left out; a number or a user's term of several words is one word. */
export interface AnalyzedWord extends Span {
  /** The lemma folded for matching. A number's key is its value; an ignored word's is `<number>`, `<name>`, ... */
  key: string;
  pos: PartOfSpeech;
  isStopWord: boolean;
  /** Whether it has meaning of its own: a noun, verb, adjective, adverb, name or number. */
  isContent: boolean;
  /** A number's value. */
  value: number | undefined;
  /** Set where `ignore` hides the word. */
  ignoredAs: Ignorable | undefined;
}

export const NO_WORD = -1;

export class Word implements AnalyzedWord {
  readonly key: string;
  readonly isContent: boolean;
  readonly category: Category;
  readonly endsInDot: boolean;
  value: number | undefined = undefined;
  ignoredAs: Ignorable | undefined = undefined;
  /** Set for an address, a URL or a name in the user's vocabulary. */
  isSurelyName = false;
  isPlaceholder = false;
  /** The strongest punctuation between this word and the one before. */
  pause: "" | "hyphen" | "comma" | "stop" = "";
  sentence = 0;
  clause = 0;
  /** `agent`, `patient`, `modifier` or a preposition, and the index of the word that it attaches to. */
  role = "";
  governor = NO_WORD;

  constructor(
    readonly text: string,
    readonly start: number,
    readonly end: number,
    readonly pos: PartOfSpeech,
    readonly isStopWord: boolean,
    readonly term: Term,
  ) {
    this.key = term.key;
    this.category = term.category;
    this.endsInDot = text.charCodeAt(text.length - 1) === 0x2e;
    this.isContent = term.isContent;
  }
}

export const isVerbal = ({ category }: Word) =>
  category === Category.Verb || category === Category.Auxiliary || category === Category.Modal;

export const isNominal = ({ category }: Word) =>
  category === Category.Noun ||
  category === Category.Name ||
  category === Category.Pronoun ||
  category === Category.Number;

export function isCapitalized({ text }: Word): boolean {
  const unit = text.charCodeAt(0);
  return unit < 128 ? unit >= 65 && unit <= 90 : text[0] !== text[0].toLowerCase();
}

/** Makes a set from words with spaces between them. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
