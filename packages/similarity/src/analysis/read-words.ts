import { memoize } from "@samesense/core";
import { type Normalized, normalize, numberValue } from "@samesense/normalizer";
import { type Token, tokenize } from "@samesense/tokenizer";
import { hasWord } from "@samesense/wordnet";
import { Category, type Term, termOf } from "../lexicon/term.js";
import { categoryOf } from "./categories.js";
import { Word } from "./word.js";

type ReadToken = Normalized<Token>;

const SINGLE_WORDS = { phrases: false } as const;
const SYMBOL_KEYS = new Map(
  Object.entries({ "%": "percent", $: "dollar", "€": "euro", "£": "pound", "₹": "rupee", "¥": "yen", "&": "and" }),
);
const PAUSES = new Map<string, Word["pause"]>([
  ["-", "hyphen"],
  ["‐", "hyphen"],
  ...[",", "(", ")", "[", "]", "–", "—", "--"].map((mark) => [mark, "comma"] as const),
  ...[";", ":", ".", "!", "?", "...", "…"].map((mark) => [mark, "stop"] as const),
]);
const MAX_NUMBER_TOKENS = 12;

/** Tokens, tags and lemmas, reduced to the words that are compared. */
export function readWords(text: string): Word[] {
  const tokens = normalize(tokenize(text, SINGLE_WORDS));
  const words: Word[] = [];
  let pause: Word["pause"] = "";
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const numberEnd = lastTokenOfNumber(text, tokens, index);
    if (numberEnd < 0 && token.kind === "punctuation" && !SYMBOL_KEYS.has(token.text)) {
      const mark = PAUSES.get(token.text);
      const isDash = mark === "hyphen" && tokens[index - 1]?.end !== token.start;
      if (mark && pause !== "stop") pause = isDash ? "comma" : mark;
      continue;
    }
    const word = numberEnd < 0 ? wordOf(token, tokens[index + 1]) : numberOf(text, token.start, tokens[numberEnd].end);
    word.pause = pause;
    words.push(word);
    pause = "";
    index = Math.max(index, numberEnd);
  }
  return words;
}

/** Where the longest number that starts at `first` ends ("-5", "two hundred and six"), or -1. */
function lastTokenOfNumber(text: string, tokens: readonly ReadToken[], first: number): number {
  const token = tokens[first];
  const isSign = (token.text === "-" || token.text === "−") && tokens[first - 1]?.end !== token.start;
  if (isSign ? tokens[first + 1]?.start !== token.end : token.value === undefined) return -1;
  let last = isSign ? -1 : first;
  for (let next = first + 1; next < tokens.length && next < first + MAX_NUMBER_TOKENS; next++) {
    const { value, key, end } = tokens[next];
    if (key === "-" || key === "and" || key === "/" || key === "a") continue;
    // A scale such as "bn" has no value alone.
    if (numberValue(text.slice(token.start, end)) !== undefined) last = next;
    else if (value === undefined) break;
  }
  // "One" that counts nothing ("this one", "one of them") and "second" as a unit are ordinary words.
  const isOrdinaryWord = last === first && token.kind === "word" && (token.pos === "NOUN" || token.pos === "PRON");
  return isOrdinaryWord && (token.key === "one" || token.key === "second") ? -1 : last;
}

function numberOf(text: string, start: number, end: number): Word {
  const written = text.slice(start, end);
  const value = numberValue(written);
  // Long codes would lose their last digits as a value, and "007" is not "7".
  const isCode = /^0\d\d|\d{16}/.test(written);
  const term = termOf(isCode ? written : String(value ?? written), Category.Number);
  const word = new Word(written, start, end, "NUM", false, term);
  word.value = value;
  return word;
}

function wordOf(token: ReadToken, next: ReadToken | undefined): Word {
  const { text, start, end, pos, kind } = token;
  const word = new Word(text, start, end, pos, token.isStopWord, termOfToken(token, next));
  word.isSurelyName = kind === "email" || kind === "url";
  word.isPlaceholder = kind === "placeholder" || kind === "tag";
  return word;
}

const CACHED_KEYS = 50_000;
const readingsOf = memoize(CACHED_KEYS, (key) => ({ key: wordKey(key), tags: [] as string[], terms: [] as Term[] }));

function termOfToken(token: ReadToken, next: ReadToken | undefined): Term {
  const { text, pos, kind } = token;
  if (kind === "word") {
    if (token.key === "no" && !negatesNext(token, next)) return termOf("no", Category.Other);
    const { key, tags, terms } = readingsOf(token.key);
    for (let at = 0; at < tags.length; at++) if (tags[at] === pos) return terms[at];
    tags.push(pos);
    terms.push(termOf(key, /\d/.test(key) ? Category.Number : categoryOf(key, pos)));
    return terms[terms.length - 1];
  }
  if (kind === "email" || kind === "url") return termOf(kind === "url" ? text : text.toLowerCase(), Category.Name);
  if (kind === "placeholder" || kind === "tag") return termOf(text, kind === "tag" ? Category.Other : Category.Noun);
  const key = SYMBOL_KEYS.get(text) ?? token.key;
  return termOf(key, kind === "number" ? Category.Number : categoryOf(key, pos));
}

/** "No, thanks" and "No. 5" negate nothing. */
const negatesNext = (token: ReadToken, next: ReadToken | undefined) =>
  next !== undefined && !token.text.endsWith(".") && (next.kind === "word" || /^["'“‘`-]/.test(next.text));

/** "U.S." is "US" and "e-mail" is "email". "Her" has two lemmas, and taggers confuse them. */
function wordKey(key: string): string {
  if (key === "her") return "she";
  if (!/[.'-]/.test(key) || key.startsWith("'")) return key;
  const joined = key.replace(/[.'-]/g, "");
  return /\.$|'/.test(key) || hasWord(joined) || joined.length <= 3 ? joined : key;
}

/** One word in place of `words[first..last]`. */
export function mergedWord(
  text: string,
  words: readonly Word[],
  first: number,
  last: number,
  key: string,
  category: Category,
): Word {
  const { start, pause } = words[first];
  const { end } = words[last];
  const word = new Word(text.slice(start, end), start, end, words[last].pos, false, termOf(key, category));
  word.pause = pause;
  return word;
}
