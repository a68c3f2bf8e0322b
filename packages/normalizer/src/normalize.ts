import {
  assertToken,
  assertTokens,
  isUnitOfTime,
  isUsedAsSurname,
  isUsedAsVerb,
  lemmaInContext,
  type TaggedSpan,
} from "./context.js";
import { matchKey } from "./match-key.js";
import { quickReading, type Reading, readingOf } from "./readings.js";

export interface Normalization {
  lemma: string;
  /** The lemma folded by `matchKey`. */
  key: string;
  /** Present on numbers only. */
  value?: number;
}

export type Normalized<Token extends TaggedSpan = TaggedSpan> = Token & Normalization;

const isSetHere = (field: string) =>
  field === "text" || field === "start" || field === "end" || field === "pos" || field === "lemma" || field === "key";

const TOKENIZER_FIELDS = ["text", "start", "end", "pos", "isStopWord", "kind"];

function isFromTokenizer(token: TaggedSpan): token is TaggedSpan & { isStopWord: unknown; kind: unknown } {
  let count = 0;
  for (const field in token) if (field !== TOKENIZER_FIELDS[count++]) return false;
  return count === TOKENIZER_FIELDS.length;
}

/** `{ ...token, lemma, key }`, which takes V8 over thirty times as long. */
function withLemma<Token extends TaggedSpan>(token: Token, lemma: string, key: string): Normalized<Token> {
  const { text, start, end, pos } = token;
  if (isFromTokenizer(token)) {
    return { text, start, end, pos, isStopWord: token.isStopWord, kind: token.kind, lemma, key } as Normalized<
      typeof token
    >;
  }
  const copy = { text, start, end, pos, lemma, key } as Normalized<Token>;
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

/** `tagged` is the token's reading out of context. */
function readingAt(
  tokens: readonly TaggedSpan[],
  index: number,
  tagged: Reading,
): WordInContext & Pick<Reading, "value"> {
  const token = tokens[index];
  if (tagged.mayBeSurname && isUsedAsSurname(tokens, index)) {
    return { lemma: token.text, key: matchKey(token.text), value: undefined, isFixed: false };
  }
  const reading = tagged.mayBeParticiple && isUsedAsVerb(tokens, index) ? readingOf(token.text, "VERB") : tagged;
  const inContext = tagged.needsContext ? lemmaInContext(tokens, index) : undefined;
  if (inContext === undefined && !reading.isFixed) return reading;
  return { lemma: inContext ?? reading.lemma, key: inContext ?? reading.key, value: reading.value, isFixed: false };
}

/** The lemma and key of one token among its neighbours, without copying it. */
export function normalizeAt(tokens: readonly TaggedSpan[], index: number): WordInContext {
  assertToken(tokens, index);
  const { text, pos } = tokens[index];
  // Its callers keep what is fixed, so a second cache would only fill.
  const tagged = quickReading(text, pos) ?? readingOf(text, pos);
  return tagged.isFixed ? tagged : readingAt(tokens, index, tagged);
}

/** Copies of the tokens, with every field kept, plus `lemma`, `key` and, on numbers, `value`. */
export function normalize<Token extends TaggedSpan>(tokens: readonly Token[]): Normalized<Token>[] {
  assertTokens(tokens);
  const results: Normalized<Token>[] = [];
  for (let index = 0; index < tokens.length; index++) {
    assertToken(tokens, index);
    const tagged = readingOf(tokens[index].text, tokens[index].pos);
    const { lemma, key, value } = tagged.isFixed ? tagged : readingAt(tokens, index, tagged);
    const result = withLemma(tokens[index], lemma, key);
    if (value !== undefined && !isUnitOfTime(tokens, index)) result.value = value;
    results.push(result);
  }
  return results;
}
