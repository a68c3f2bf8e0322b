import { type PartOfSpeech, type Span, shortHash } from "@samesense/core";
import type { Value } from "@samesense/normalizer";
import { Category, type Term } from "./term.js";

export const IGNORABLE = ["number", "name", "placeholder"] as const;
/** `number` covers dates, amounts and codes with digits; `name` covers addresses and URLs; `placeholder`, "%s" and its like. */
export type Ignorable = (typeof IGNORABLE)[number];

export type Pause = "" | "hyphen" | "comma" | "stop";

/** Punctuation is no word. A value, or a user's term of several words, is one. */
export interface Word extends Readonly<Span> {
  /** The lemma folded for matching. A value has its own key; an ignored word's is `<number>`, `<name>`, ... */
  readonly key: string;
  readonly term: Term;
  /** The term whose vector it takes: its own, or the one that a user's synonyms share. */
  readonly vectorTerm: Term;
  readonly category: Category;
  readonly pos: PartOfSpeech;
  /** As `text`, with markup seen through. */
  readonly spelling: string;
  /** The spelling in lower case. */
  readonly lower: string;
  /** The `shortHash` of `lower`, as `term.id` is of `key`. */
  readonly lowerId: number;
  readonly isStopWord: boolean;
  /** Whether it has meaning of its own: a noun, verb, adjective, adverb, name, value or symbol. */
  readonly isContent: boolean;
  /** Whether it is part of a greeting, thanks, signature, quoted reply, legal footer or list number. */
  readonly isFrame: boolean;
  /** `address` is an e-mail address or URL, and `listed-name` a name in the user's vocabulary. */
  readonly kind: "plain" | "address" | "placeholder" | "listed-name";
  readonly value: Value | undefined;
  /** Set where `ignore` hides the word. */
  readonly ignoredAs: Ignorable | undefined;
  /** The strongest punctuation between this word and the one before. A sentence opens with a "stop". */
  readonly pause: Pause;
  /** The position of its sentence in the document. */
  readonly sentence: number;
}

/** A word while its document is being read. */
export type DraftWord = { -readonly [Field in keyof Word]: Word[Field] };

export function draftWord(
  spelling: string,
  lower: string,
  start: number,
  pos: PartOfSpeech,
  term: Term,
  lowerId = shortHash(lower),
): DraftWord {
  return {
    text: spelling,
    start,
    end: start + spelling.length,
    key: term.key,
    term,
    vectorTerm: term,
    category: term.category,
    pos,
    spelling,
    lower,
    lowerId,
    isStopWord: false,
    isContent: term.isContent,
    isFrame: false,
    kind: "plain",
    value: undefined,
    ignoredAs: undefined,
    pause: "",
    sentence: 0,
  };
}

/** One word in place of all from `first` to `last`. */
export function mergedWord(text: string, first: Word, last: Word, term: Term): DraftWord {
  const spelling = text.slice(first.start, last.end);
  const word = draftWord(spelling, spelling.toLowerCase(), first.start, last.pos, term);
  word.pause = first.pause;
  word.sentence = first.sentence;
  return word;
}

export const NO_WORD = -1;

export const isVerbal = ({ category }: Word) =>
  category === Category.Verb || category === Category.Auxiliary || category === Category.Modal;

export const isNominal = ({ category }: Word) =>
  category === Category.Noun || (category >= Category.Name && category <= Category.Pronoun);

export const isCapitalized = ({ spelling, lower }: Word) => spelling.charCodeAt(0) !== lower.charCodeAt(0);

/** Makes a set from words with spaces between them. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
