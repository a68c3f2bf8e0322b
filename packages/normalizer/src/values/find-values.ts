import { assertText, memoize, numberWords } from "@samesense/core";
import { assertToken, assertTokens, type TaggedSpan } from "../context.js";
import { numberValue } from "../number-value.js";
import { amountAt, codeOf, durationAt } from "./amounts.js";
import { DATE_SIGN, dateAt, TIME_SIGN, timeAt } from "./calendar.js";
import { ROMAN } from "./figures.js";
import { shareAcrossRange, sumOf } from "./neighbours.js";
import { isCurrency } from "./read-unit.js";
import { Reader } from "./reader.js";
import type { Value } from "./value.js";

const CUE = new RegExp(
  `^(?:half|noon|midday|midnight|quarter|minute|hour|day|week|fortnight|month|year|decade|once|twice|thrice)$|${ROMAN.source}`,
);

/** Every value has such a token, so a text with none need not be searched. */
export function isValueCue(word: string): boolean {
  if (/[^A-Za-z]/.test(word)) return /\p{N}/u.test(word) || numberValue(word) !== undefined || /^[ivx]+\.$/i.test(word);
  const lowerCase = word.toLowerCase();
  return numberWords().get(lowerCase)?.needsCount === false || CUE.test(lowerCase);
}

const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:]{4,8}(?:\.\d{1,9})?(?:Z|[-+]\d\d:?\d\d)?/;

const isCue = memoize(20_000, isValueCue);
const SPAN = /^(?:minute|hour|day|week|fortnight|month|year|decade)$/i;

/** Whether a token for which `isValueCue` holds is a cue in its place. Two need the right word before them: "Elizabeth I", and "in an hour". */
export function isValueCueAt(tokens: readonly TaggedSpan[], index: number): boolean {
  const { text } = tokens[index];
  const before = index > 0 ? tokens[index - 1] : undefined;
  if (text === "I" || text === "i") return before?.pos === "NOUN" || before?.pos === "PROPN" || before?.pos === "VERB";
  return (
    text.charCodeAt(0) <= 0x39 || !SPAN.test(text) || (before !== undefined && /^(?:an?|half)$/i.test(before.text))
  );
}

function cuesOf(text: string, tokens: readonly TaggedSpan[]): number[] {
  assertText(text);
  assertTokens(tokens);
  const cues: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    assertToken(tokens, index);
    if (isCue(tokens[index].text) && isValueCueAt(tokens, index)) cues.push(index);
  }
  return cues;
}

const LEAD =
  /^(?:minus|[-−]|\p{Sc}|rs\.?|usd|eur|gbp|inr|jpy|chf|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?)$/iu;

/** What may open a value ahead of its cue: a sign, a currency, a month, a code's letters, "a" or "minus". */
function mayLead(reader: Reader, index: number): boolean {
  const text = reader.text(index);
  const next = reader.text(index + 1);
  if (/^[A-Z]+$/.test(text) && (next === "$" || next === "-" || isCurrency(text))) return true;
  return /^an?$/i.test(text) ? !reader.opensWithDigit(index + 1) : LEAD.test(text);
}

/** "-US$4" has its first cue three tokens in. */
const MAX_LEAD = 3;

/** "2026-03-04T10:30:00Z" is one code, however many tokens it is. */
function timestampAt(reader: Reader, first: number): Value | undefined {
  if (!/^\d\dT\d/.test(reader.text(first + 4))) return undefined;
  const { start } = reader.tokens[first];
  const length = TIMESTAMP.exec(reader.source.slice(start, start + 40))?.[0].length;
  let tokenEnd = first + 5;
  while (length && reader.touches(tokenEnd) && reader.tokens[tokenEnd].end <= start + length) tokenEnd++;
  return length ? codeOf(reader, first, tokenEnd) : undefined;
}

/** Letters with digits, and digits that are no number: "KX-200", "mp3", "2.10.4", "03/04/2025". */
function codeAt(reader: Reader, first: number): Value | undefined {
  const text = reader.text(first);
  const isNumbered = reader.text(first + 1) === "-" && reader.touches(first + 1) && reader.touches(first + 2);
  if (isNumbered && /^[A-Z]+$/.test(text) && /^\d\w*$/.test(reader.text(first + 2)))
    return codeOf(reader, first, first + 3);
  return /\d/.test(text) && /^[-#.'’]?\w[\w.,:/-]*$/.test(text) && !/^www\.|:\/\//.test(text)
    ? codeOf(reader, first, first + 1)
    : undefined;
}

function valueAt(reader: Reader, first: number, followsValue: boolean, hasDate: boolean, hasTime: boolean) {
  return (
    (hasDate ? (timestampAt(reader, first) ?? dateAt(reader, first)) : undefined) ??
    (hasTime ? timeAt(reader, first) : undefined) ??
    amountAt(reader, first, followsValue) ??
    durationAt(reader, first) ??
    codeAt(reader, first)
  );
}

/**
 * The numbers, amounts, times, dates and codes of a text, in order. `tokens` are its tagged tokens. A caller that keeps
 * the results of `isValueCue` may give `cues`, the indexes at which that and `isValueCueAt` hold.
 */
export function findValues(text: string, tokens: readonly TaggedSpan[], cues?: readonly number[]): Value[] {
  const places = Array.isArray(cues) ? cues : cuesOf(text, tokens);
  if (places.length === 0) return [];
  const reader = new Reader(text, tokens);
  const stretch = reader.slice(0, tokens.length);
  const hasDate = DATE_SIGN.test(stretch);
  const hasTime = TIME_SIGN.test(stretch);
  const values: Value[] = [];
  let lastPart: Value | undefined;
  let next = 0;
  for (const cue of places) {
    for (next = Math.max(next, cue - MAX_LEAD); next <= cue; ) {
      const previous = values.length > 0 ? values[values.length - 1] : undefined;
      const value =
        next === cue || mayLead(reader, next)
          ? valueAt(reader, next, previous?.tokenEnd === next, hasDate, hasTime)
          : undefined;
      if (value) {
        const sum = previous && sumOf(reader, previous, value, lastPart ?? previous);
        if (sum) values.pop();
        else if (previous) shareAcrossRange(reader, previous, value);
        values.push(sum ?? value);
        lastPart = value;
      }
      next = value?.tokenEnd ?? next + 1;
    }
  }
  return values;
}
