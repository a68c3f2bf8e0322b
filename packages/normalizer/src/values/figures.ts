import { numberWords } from "@samesense/core";
import { isUnitOfTime } from "../context.js";
import { numberValue } from "../number-value.js";
import type { Figure, Reader } from "./reader.js";

const MAX_TOKENS = 16;
/** A number that has not grown for this many tokens is over. "Two and three quarters" needs the most. */
const MAX_IDLE_TOKENS = 3;
const LINKS = new Set(["-", "and", "a", "of", "point"]);
const DENOMINATOR = /^(?:quarters?|halves|[a-z]+(?:rd|th)s)$/;
/** Besides the number words: all with more than letters and no mere mark, "half", and the plurals of denominators. */
const MAY_BE_PART = /[^a-z.,?!]|^(?:half|quarters?|halves)$|[dh]s$/;
export const ORDINAL = /(?:st|(?<!thousa)nd|rd|th)$/i;
const GLUED = /^(\d[\d.,]*)([A-Za-zµμ]{1,10})$/;

function figure(reader: Reader, tokenStart: number, tokenEnd: number, value: number, suffix = ""): Figure {
  const { start } = reader.tokens[tokenStart];
  const end = reader.tokens[tokenEnd - 1].end - suffix.length;
  return { text: reader.source.slice(start, end), start, end, value, tokenEnd, suffix };
}

/** The longest number that starts at `first`: "-5", "two hundred and six", "5 lakh", "XIV". */
export function figureAt(reader: Reader, first: number): Figure | undefined {
  // Dates, times and amounts all ask about the same place.
  if (reader.lastFigure?.first !== first) reader.lastFigure = { first, figure: readFigure(reader, first) };
  return reader.lastFigure.figure;
}

const isNumberPart = (word: string) =>
  numberWords().has(word) || (MAY_BE_PART.test(word) && (numberValue(word) !== undefined || DENOMINATOR.test(word)));

function readFigure(reader: Reader, first: number): Figure | undefined {
  const text = reader.text(first);
  let value = numberValue(text);
  let tokenEnd = first + 1;
  if (value === undefined && !/^(?:a|minus)$/i.test(text)) {
    const glued = GLUED.exec(text);
    value = glued ? numberValue(glued[1]) : romanAt(reader, first);
    return value === undefined ? undefined : figure(reader, first, tokenEnd, value, glued?.[2]);
  }
  let beforeAnd: [number | undefined, number] | undefined;
  for (let next = first + 1; next < first + MAX_TOKENS; next++) {
    if (next - tokenEnd > MAX_IDLE_TOKENS) break;
    const word = reader.lower(next);
    if (word === "and") beforeAnd = [value, tokenEnd];
    if (LINKS.has(word)) continue;
    if (!isNumberPart(word) || (value && ORDINAL.test(reader.text(tokenEnd - 1)))) break;
    if (isUnitOfTime(reader.tokens, next) && !reader.touches(next)) break;
    const longer = numberValue(reader.slice(first, next + 1));
    // "A third party" holds no fraction, and "between two hundred and three hundred" is two numbers.
    const isOrdinalAfterArticle = next === first + 1 && value === undefined && /(?:rd|th|quarter)$/.test(word);
    if (isOrdinalAfterArticle && reader.lower(next + 1) !== "of") break;
    if (longer !== undefined) [value, tokenEnd] = [longer, next + 1];
    else if (beforeAnd && tokenEnd === next && !/\d/.test(word)) [value, tokenEnd] = beforeAnd;
  }
  if (value === undefined || (tokenEnd === first + 1 && countsNothing(reader, first))) return undefined;
  return figure(reader, first, tokenEnd, value);
}

/** "This one", "no one", "one of them", "the first half" and "wait a second". */
function countsNothing(reader: Reader, index: number): boolean {
  const word = reader.lower(index);
  if (word === "half") {
    const isPart = /^(?:first|second|other|latter|former|upper|lower|top|bottom|better)$/.test(reader.lower(index - 1));
    return (
      isPart ||
      (reader.text(index + 1) === "-" &&
        /^(?:time|way|hearted|baked|brother|sister|life)$/.test(reader.lower(index + 2)))
    );
  }
  if (word === "one") return reader.pos(index) !== "NUM" || reader.lower(index - 1) === "no";
  return word === "second" && (reader.pos(index) === "NOUN" || isUnitOfTime(reader.tokens, index));
}

/** Up to 39, since "CD", "MD", "XL" and "MIX" are far more often something else. */
export const ROMAN = /^(?=[ivx])(x{0,3})(i[xv]|v?i{0,3})$/i;
const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const NUMBERED =
  /^(?:part|type|war|chapter|vol\.?|volume|phase|stage|class|grade|book|act|section|article|level|tier|title|schedule|annex|appendix|episode|division|series|table|category|group|mark)$/;

function romanAt(reader: Reader, index: number): number | undefined {
  if (!/^[ivx]+\.?$/i.test(reader.text(index))) return undefined;
  const text = reader.text(index).replace(/\.$/, "");
  const [, tens, units] = ROMAN.exec(text) ?? [];
  if (tens === undefined || !(text === text.toUpperCase() || text === text.toLowerCase())) return undefined;
  const isNumbered = NUMBERED.test(reader.lower(index - 1));
  const followsName = reader.pos(index - 1) === "PROPN";
  let isNumeral =
    isNumbered ||
    followsName ||
    reader.pos(index - 1) === "NOUN" ||
    (/^[IVX]{2,}$/.test(text) && /^[A-Z]/.test(reader.text(index - 1)));
  if (text.length === 1) {
    // "The part I ordered", and "Malcolm X".
    const isPronoun = /^i$/i.test(text) && /^(?:VERB|AUX|ADV)$/.test(reader.pos(index + 1));
    const isTitled =
      isNumbered && /^[A-Z]/.test(reader.text(index - 1)) && !/^(?:am|have|['’]\w+)$/.test(reader.lower(index + 1));
    isNumeral = isPronoun
      ? isTitled
      : isNumbered || (followsName && (text === "I" || text === "V") && text === reader.text(index));
  }
  return isNumeral ? 10 * tens.length + ROMAN_UNITS.indexOf(units.toLowerCase()) : undefined;
}
