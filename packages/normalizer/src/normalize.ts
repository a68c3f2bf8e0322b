import { assertText, memoize } from "@samesense/core";
import {
  assertTokens,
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
interface Reading extends WordInContext {
  pos: string;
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
  const isParticiple = mayBeParticiple(entry.word, pos);
  entry.readings = {
    pos,
    lemma,
    key: matchKey(lemma),
    value,
    mayBeParticiple: isParticiple,
    isFixed: !isParticiple && !entry.needsContext,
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

export interface WordInContext {
  readonly lemma: string;
  readonly key: string;
  /** Whether this spelling under this tag has the same lemma in every text, so that the result may be kept. */
  readonly isFixed: boolean;
}

function readingAt(tokens: readonly TaggedSpan[], index: number): Reading {
  const token = tokens[index];
  if (typeof token?.text !== "string") assertText(token?.text, `tokens[${index}].text`);
  const entry = entryOf(token.text);
  const tagged = readingOf(entry, token.pos);
  if (tagged.isFixed) return tagged;
  const reading = tagged.mayBeParticiple && isUsedAsVerb(tokens, index) ? readingOf(entry, "VERB") : tagged;
  const inContext = entry.needsContext ? lemmaInContext(tokens, index) : undefined;
  return { ...reading, lemma: inContext ?? reading.lemma, key: inContext ?? reading.key, isFixed: false };
}

/** The lemma and key of one token among its neighbours, without copying it. */
export const normalizeAt: (tokens: readonly TaggedSpan[], index: number) => WordInContext = readingAt;

/** Copies of the tokens, with every field kept, plus `lemma`, `key` and, on numbers, `value`. */
export function normalize<Token extends TaggedSpan>(tokens: readonly Token[]): Normalized<Token>[] {
  assertTokens(tokens);
  const results: Normalized<Token>[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { lemma, key, value } = readingAt(tokens, index);
    const result = withLemma(tokens[index], lemma, key);
    if (value !== undefined && !isUnitOfTime(tokens, index)) result.value = value;
    results.push(result);
  }
  return results;
}
