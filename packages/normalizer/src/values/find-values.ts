import { assertText, memoize, numberWords } from "@samesense/core";
import { assertTokens, type TaggedSpan } from "../context.js";
import { numberValue } from "../number-value.js";
import { amountAt, codeOf } from "./amounts.js";
import { dateAt, timeAt } from "./calendar.js";
import { ROMAN } from "./figures.js";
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

const isCue = memoize(20_000, isValueCue);
/** "March the 4th" has its first cue two tokens in. */
const MAX_LEAD = 2;

/** Letters with digits, and digits that are no number: "KX-200", "mp3", "2.10.4", "03/04/2025". */
function codeAt(reader: Reader, first: number): Value | undefined {
  const text = reader.text(first);
  const isNumbered = reader.text(first + 1) === "-" && reader.touches(first + 1) && reader.touches(first + 2);
  if (isNumbered && /^[A-Z]+$/.test(text) && /^\d\w*$/.test(reader.text(first + 2)))
    return codeOf(reader, first, first + 3);
  return /\d/.test(text) && /^[-#.]?\w[\w.,:/-]*$/.test(text) && !/^www\.|:\/\//.test(text)
    ? codeOf(reader, first, first + 1)
    : undefined;
}

/** The numbers, amounts, times, dates and codes of a text, in order. `tokens` are its tagged tokens. */
export function findValues(text: string, tokens: readonly TaggedSpan[]): Value[] {
  assertText(text);
  assertTokens(tokens);
  const reader = new Reader(text, tokens);
  const values: Value[] = [];
  let next = 0;
  for (let cue = 0; cue < tokens.length; cue++) {
    if (cue < next || !isCue(tokens[cue].text)) continue;
    for (next = Math.max(next, cue - MAX_LEAD); next <= cue; ) {
      const followsValue = values.at(-1)?.tokenEnd === next;
      const value =
        dateAt(reader, next) ?? timeAt(reader, next) ?? amountAt(reader, next, followsValue) ?? codeAt(reader, next);
      if (value) values.push(value);
      next = value?.tokenEnd ?? next + 1;
    }
  }
  return values;
}
