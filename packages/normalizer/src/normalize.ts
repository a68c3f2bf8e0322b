import { assertText, describeValue, memoize, SamesenseError } from "@samesense/core";
import {
  isUnitOfTime,
  isUsedAsVerb,
  lemmaInContext,
  mayBeParticiple,
  needsContext,
  type TaggedSpan,
} from "./context.js";
import { lemmaOf, TAGS, unknownTag } from "./lemmatize.js";
import { matchKey } from "./match-key.js";
import { numberValue } from "./number-value.js";

export interface Normalization {
  lemma: string;
  /** The lemma folded by `matchKey`. */
  key: string;
  /** Present on numbers only. */
  value?: number;
}

export type Normalized<Token extends TaggedSpan = TaggedSpan> = Token & Normalization;

/** A word's result under one tag. Most words are only ever met under one, so the others hang from it in a chain. */
interface Reading {
  pos: string;
  lemma: string;
  key: string;
  value: number | undefined;
  mayBeParticiple: boolean;
  next: Reading | undefined;
}

interface Entry {
  word: string;
  needsContext: boolean;
  readings: Reading | undefined;
}

const CACHED_WORDS = 100_000;

const entryOf = memoize(
  CACHED_WORDS,
  (word): Entry => ({ word, needsContext: needsContext(word), readings: undefined }),
);

/** "The one I want" and "wait a second" count nothing. */
const isOnlyNumberLike = (lemma: string, pos: string) =>
  (lemma === "one" && (pos === "PRON" || pos === "NOUN")) || (lemma === "second" && (pos === "NOUN" || pos === "VERB"));

function readingOf(entry: Entry, pos: string): Reading {
  for (let reading = entry.readings; reading; reading = reading.next) if (reading.pos === pos) return reading;
  if (!TAGS.includes(pos)) throw unknownTag(pos);
  const lemma = lemmaOf(entry.word, pos);
  const value = isOnlyNumberLike(lemma, pos) ? undefined : numberValue(entry.word);
  entry.readings = {
    pos,
    lemma,
    key: matchKey(lemma),
    value,
    mayBeParticiple: mayBeParticiple(entry.word, pos),
    next: entry.readings,
  };
  return entry.readings;
}

const isSetHere = (field: string) =>
  field === "text" || field === "start" || field === "end" || field === "pos" || field === "lemma" || field === "key";

/** `{ ...token, lemma, key }`, which takes V8 over thirty times as long. */
function withLemma<Token extends TaggedSpan>(token: Token, lemma: string, key: string): Normalized<Token> {
  const copy = {
    text: token.text,
    start: token.start,
    end: token.end,
    pos: token.pos,
    lemma,
    key,
  } as Normalized<Token>;
  for (const field of Object.keys(token) as (keyof Token & string)[]) {
    if (!isSetHere(field)) (copy as Token)[field] = token[field];
  }
  return copy;
}

/** Copies of the tokens, with every field kept, plus `lemma`, `key` and, on numbers, `value`. */
export function normalize<Token extends TaggedSpan>(tokens: readonly Token[]): Normalized<Token>[] {
  if (!Array.isArray(tokens)) {
    const message = `tokens must be an array of tokens, but is ${describeValue(tokens)}. Tokenize a text first.`;
    throw new SamesenseError("INVALID_INPUT", message);
  }
  const results: Normalized<Token>[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token: Token = tokens[index];
    if (typeof token?.text !== "string") assertText(token?.text, `tokens[${index}].text`);
    const entry = entryOf(token.text);
    const tagged = readingOf(entry, token.pos);
    const reading = tagged.mayBeParticiple && isUsedAsVerb(tokens, index) ? readingOf(entry, "VERB") : tagged;
    const inContext = entry.needsContext ? lemmaInContext(tokens, index) : undefined;
    const result = withLemma(token, inContext ?? reading.lemma, inContext ?? reading.key);
    if (reading.value !== undefined && !isUnitOfTime(tokens, index)) result.value = reading.value;
    results.push(result);
  }
  return results;
}
