import { type LexemeKind, type Span, shortHash, spanOf } from "@samesense/core";
import { findCodes } from "@samesense/messages";
import { wordKey } from "../digest.js";
import { type Accelerator, markedRange } from "./accelerator.js";

/** A `code` is a word that is not language: "mp3", "file_name", "notes.txt". `syntax` is ICU's. */
export type TokenKind = "word" | "code" | "number" | "address" | "placeholder" | "tag" | "syntax" | "punctuation";

/** Offsets point into the sentence's `plain`. */
export interface Token extends Span {
  kind: TokenKind;
  /** Tokens of the same form need no repair. */
  form: string;
  /** An English word's lemma, a target word's stem, or else the form. */
  key: string;
  /** A hash of its `matchingKey`, for the loops that compare many tokens. */
  id: number;
  /** Under which a store lists or counts the units that have it. Made once for each word, since that is most of a build. */
  storeKey: string;
  /** Whether it is a word, and not an English function word. */
  isContent: boolean;
  /** The quotation marks around a placeholder, which go wherever it goes. They are outside its span, and are no tokens. */
  quotes: string | undefined;
  /** Roughly how much of a translation it accounts for: a whole number under 128, and `WORD_WEIGHT` for most words. */
  weight: number;
}

export const WORD_WEIGHT = 60;
const LITERAL_WEIGHT = { punctuation: 9, value: 42 };

export interface Range {
  start: number;
  end: number;
}

/** A text of either language, as repair sees it. */
export interface Sentence {
  text: string;
  /** The text without its accelerator. */
  plain: string;
  accelerator: Accelerator | undefined;
  /** The part of `plain` between the leading white space and the final punctuation. */
  start: number;
  end: number;
  /** The final punctuation, with any space before it. */
  ending: string;
  tokens: Token[];
  weight: number;
}

const KINDS: Record<LexemeKind, TokenKind> = {
  word: "word",
  number: "number",
  email: "address",
  url: "address",
  placeholder: "placeholder",
  tag: "tag",
  emoji: "punctuation",
  punctuation: "punctuation",
  symbol: "punctuation",
};
const FINAL_MARK = /[\s.,:…!?।॥|。：！？؟۔։።]/;
const QUOTE = /^(?:["'“”‘’«»„‚‹›`「」]|&quot;)$/;
/** What is copied whole: a path, a command-line flag, "I/O", a call such as "open()", or a file name. */
const IDENTIFIER =
  /(?<![\w./~<@:-])(?:(?:~|\.\.?)?(?:\/\.?[\w-]+(?:\.[\w-]+)*){2,}|--[a-z][\w-]*\w|[A-Z]\/[A-Z]|[a-z]\w+\(\)|[A-Za-z][\w-]+(?:\.[a-z][a-z\d]{1,7})+)(?![\p{L}\p{N}@_/]|:\S|[.-]\w)|&quot;/gu;

const MAY_HAVE_IDENTIFIER = /[./][\w-]|--|\(\)|&quot;/;

/** The kind of token that a lexeme is. */
export const kindOfLexeme = (kind: LexemeKind, text: string): TokenKind =>
  kind === "word" && /[\d_]/.test(text) ? "code" : KINDS[kind];

/** Values of one kind stand in for each other, since swapping them is easy. No word has a space. */
const VALUE_KEYS = { number: " n", address: " a", placeholder: " p", tag: " t", syntax: " s" };
export const matchingKey = (kind: TokenKind, key: string) =>
  kind === "word" || kind === "punctuation" || kind === "code" ? key : VALUE_KEYS[kind];

/** What is the same wherever a word stands. */
export type Reading = Pick<Token, "form" | "key" | "id" | "storeKey" | "isContent" | "weight">;

/** Every token is made here, so that all have one shape. */
export function tokenOf(kind: TokenKind, text: string, start: number, reading: Reading): Token {
  const { form, key, id, storeKey, isContent, weight } = reading;
  return { text, start, end: start + text.length, kind, form, key, id, storeKey, isContent, quotes: undefined, weight };
}

export function literalToken(kind: TokenKind, text: string, start: number): Token {
  const form =
    kind === "punctuation" ? (QUOTE.test(text) ? '"' : text) : kind === "syntax" ? text.replace(/\s/g, "") : text;
  const storeKey = kind === "code" || kind === "syntax" ? wordKey(form) : "";
  const weight = kind === "punctuation" ? LITERAL_WEIGHT.punctuation : LITERAL_WEIGHT.value;
  const id = shortHash(matchingKey(kind, form));
  return tokenOf(kind, text, start, { form, key: form, id, storeKey, isContent: false, weight });
}

/** A number, address, code, placeholder, tag or piece of syntax. */
export const isValue = ({ kind }: Token) => kind !== "word" && kind !== "punctuation";

export const withQuotes = ({ start, end, quotes }: Range & Partial<Token>): Range =>
  quotes ? { start: start - 1, end: end + 1 } : { start, end };

const blanked = (text: string, ranges: readonly Range[]) =>
  ranges.reduce((rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end), text);

/** Placeholders, tags and ICU's syntax. A placeholder takes the quotation marks around it, if they are its alone. */
function codesIn(prose: string): Token[] {
  const tokens: Token[] = [];
  const codes = findCodes(prose);
  for (let index = 0; index < codes.length; index++) {
    const { kind, start, end } = codes[index];
    const token = literalToken(kind === "argument" ? "placeholder" : kind, prose.slice(start, end), start);
    const open = prose.charAt(start - 1);
    const close = prose.charAt(end);
    const isFree =
      (index === 0 || codes[index - 1].end < start - 2) && (index === codes.length - 1 || end < codes[index + 1].start);
    if (token.kind === "placeholder" && isFree && QUOTE.test(open) && QUOTE.test(close)) token.quotes = open + close;
    tokens.push(token);
  }
  return tokens;
}

/** Takes what is for a program out of a text, and gives the rest to `readProse`, with blanks in its place. */
export function readSentence(
  text: string,
  accelerator: Accelerator | undefined,
  readProse: (prose: string) => Token[],
): Sentence {
  const plain = accelerator
    ? text.slice(0, accelerator.at) + text.slice(accelerator.at + accelerator.text.length)
    : text;
  const start = plain.length - plain.trimStart().length;
  let end = plain.length;
  while (end > start && FINAL_MARK.test(plain[end - 1])) end--;
  let prose = plain.slice(0, end);
  const literals = codesIn(prose);
  if (literals.length > 0) prose = blanked(prose, literals.map(withQuotes));
  if (MAY_HAVE_IDENTIFIER.test(prose)) {
    const found = Array.from(prose.matchAll(IDENTIFIER), ({ 0: name, index }) =>
      literalToken(name[0] === "&" ? "punctuation" : "code", name, index),
    );
    prose = blanked(prose, found);
    literals.push(...found);
  }
  const words = readProse(prose);
  const tokens = literals.length === 0 ? words : words.concat(literals).sort((a, b) => a.start - b.start);
  const ending = end === plain.length ? "" : plain.slice(end).trimEnd();
  return { text, plain, accelerator, start, end, ending, tokens, weight: totalWeight(tokens) };
}

/** The caller's own text for a range of `plain`. */
export const spanIn = (sentence: Pick<Sentence, "text" | "accelerator">, { start, end }: Range): Span =>
  spanOf(sentence.text, ...markedRange(start, end, sentence.accelerator));

export const rangeOf = (parts: readonly Range[]): Range | undefined =>
  parts.length > 0 ? { start: parts[0].start, end: parts[parts.length - 1].end } : undefined;

export const overlaps = (a: Range, b: Range) => a.start < b.end && b.start < a.end;

export function totalWeight(tokens: readonly Token[]): number {
  let sum = 0;
  for (const { weight } of tokens) sum += weight;
  return sum;
}

/** How many lines the text has, beside blank ones at its edges. */
export const lineCount = ({ plain, start, end }: Sentence) =>
  plain.includes("\n") ? plain.slice(start, end).split("\n").length : 1;
