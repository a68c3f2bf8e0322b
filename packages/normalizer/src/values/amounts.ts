import { figureAt } from "./figures.js";
import { isCurrency, unitAfter, unitAt } from "./read-unit.js";
import type { Figure, Reader } from "./reader.js";
import { isCurrencyUnit, type Unit, unitOf } from "./units.js";
import { rounded, type Value } from "./value.js";

/** "$5m" is money, where "5m" alone is a length. */
const SCALE_LETTERS = new Map(Object.entries({ m: 1e6, b: 1e9, k: 1e3 }));
const TIMES = new Map(Object.entries({ once: 1, twice: 2, thrice: 3 }));
const AFTER_ONCE = /^(?:an?|per|every|each|daily|weekly|monthly|yearly|or|only|[.,;!?]|)$/;
const DURATION = /^(?:(\d{1,3})h)?(?:(\d\d?)m(?:in)?)?(?:(\d\d?)s)?$/;
const VERSIONED = /^(?:version|release|v\.?|ver\.?|build|firmware|update|patch|section|clause|chapter|rule|article)$/;

/** Makes `value` this count of this unit. */
export function measure(value: Value, count: number, unit?: Unit): Value {
  const base = unit?.base;
  value.magnitude = unit ? rounded((count + unit.offset) * unit.factor) : count;
  value.kind = !base ? "number" : base === "percent" ? base : isCurrencyUnit(base) ? "money" : "quantity";
  value.key = base ? `${value.magnitude} ${base}` : String(value.magnitude);
  value.unit = base;
  value.isConverted = unit?.isConverted ?? false;
  return value;
}

function amount(reader: Reader, first: number, tokenEnd: number, figure: Figure, unit?: Unit): Value {
  // "An hour and a half".
  const hasHalf =
    unit !== undefined &&
    reader.lower(tokenEnd) === "and" &&
    reader.lower(tokenEnd + 1) === "a" &&
    reader.lower(tokenEnd + 2) === "half";
  const value = reader.value("number", first, hasHalf ? tokenEnd + 3 : tokenEnd, "");
  if (!hasHalf) value.figure = { text: figure.text, start: figure.start, end: figure.end, value: figure.value };
  return measure(value, hasHalf ? figure.value + 0.5 : figure.value, unit);
}

/** A figure with the digits that a contract repeats in brackets. */
function withEcho(reader: Reader, figure: Figure | undefined): Figure | undefined {
  if (!figure || reader.text(figure.tokenEnd) !== "(") return figure;
  const echo = figureAt(reader, figure.tokenEnd + 1);
  const isEcho = echo?.value === figure.value && reader.text(echo.tokenEnd) === ")";
  return isEcho ? { ...figure, tokenEnd: echo.tokenEnd + 1 } : figure;
}

/** The figure with the letter that scales it: "5m", "1.2B". Gives nothing beside any other letters. */
function withScaleLetter(reader: Reader, figure: Figure): Figure | undefined {
  const letter = figure.suffix || (reader.touches(figure.tokenEnd) ? reader.text(figure.tokenEnd) : "");
  const scale = SCALE_LETTERS.get(letter.toLowerCase());
  if (!scale) return figure.suffix ? undefined : figure;
  const tokenEnd = figure.tokenEnd + Number(!figure.suffix);
  const { end } = reader.tokens[tokenEnd - 1];
  const text = reader.source.slice(figure.start, end);
  return { text, start: figure.start, end, value: rounded(figure.value * scale), tokenEnd, suffix: "" };
}

/** Money that opens with its sign or code: "$5", "-€20", "A$15", "USD 3,000". */
function moneyAt(reader: Reader, first: number): Value | undefined {
  if (reader.opensWithDigit(first)) return undefined;
  const isSigned =
    (reader.text(first) === "-" || reader.text(first) === "−") && !reader.touches(first) && reader.touches(first + 1);
  let sign = first + Number(isSigned);
  const national =
    reader.text(sign + 1) === "$" && reader.touches(sign + 1) ? unitOf(`${reader.text(sign)}$`) : undefined;
  if (national) sign++;
  else if (!isCurrency(reader.text(sign))) return undefined;
  const unit = national ?? unitOf(reader.text(sign));
  const digits = figureAt(reader, reader.past(sign + 1, "."));
  const figure = digits && withScaleLetter(reader, digits);
  if (!figure) return undefined;
  const after = reader.text(figure.tokenEnd);
  const isRepeated = unitOf(after) === unit && !(isCurrency(after) && reader.opensWithDigit(figure.tokenEnd + 1));
  const value = amount(reader, first, figure.tokenEnd + Number(isRepeated), figure, unit);
  return isSigned ? measure(value, -figure.value, unit) : value;
}

/** A word that counts without being a number: "twice", and the "an" of "in an hour", though not of "$5 an hour". */
function countAt(reader: Reader, first: number, followsValue: boolean): Value | undefined {
  const word = reader.lower(first);
  const times = TIMES.get(word);
  if (!times && word !== "a" && word !== "an") return undefined;
  const { text, start, end } = reader.tokens[first];
  const figure = { text, start, end, value: times ?? 1, tokenEnd: first + 1, suffix: "" };
  if (times) {
    const counts =
      times > 1 ||
      (AFTER_ONCE.test(reader.lower(first + 1)) &&
        !/^(?:at|for|was|were|is)$/.test(reader.lower(first - 1)) &&
        first > 0);
    return counts ? amount(reader, first, first + 1, figure, unitOf("time")) : undefined;
  }
  const isSpan =
    !followsValue &&
    (/^(?:in|within|for|after|than|about|over|under|takes?|took|lasts?|lasted)$/.test(reader.lower(first - 1)) ||
      /^(?:ago|later|earlier)$/.test(reader.lower(first + 2)) ||
      (reader.lower(first + 2) === "and" && reader.lower(first + 4) === "half"));
  const isUnit = isSpan && /^(?:minute|hour|day|week|fortnight|month|year|decade)$/.test(reader.lower(first + 1));
  return isUnit ? amount(reader, first, first + 2, figure, unitOf(reader.text(first + 1))) : undefined;
}

/** Digits whose value would lose something: "007", "version 2.10", the score "3-1". */
function codeEnd(reader: Reader, first: number, { text, value, tokenEnd }: Figure): number {
  if (text[0] === "0" && /^0\d\d+$/.test(text)) return tokenEnd;
  if (text.includes(".") && /^\d+\.\d+$/.test(text)) {
    const isMeasured =
      reader.pos(tokenEnd) === "NOUN" ||
      /^(?:AUX|SYM)$/.test(reader.pos(first - 1)) ||
      reader.lower(first - 1) === "of";
    const isNamed = VERSIONED.test(reader.lower(first - 1)) || reader.pos(first - 1) === "PROPN";
    return String(value) !== text && !/\.0+$/.test(text) && (isNamed || !isMeasured) ? tokenEnd : 0;
  }
  const isScore = reader.touches(tokenEnd) && reader.touches(tokenEnd + 1) && /^[-–]$/.test(reader.text(tokenEnd));
  const other =
    isScore && /^\d{1,3}$/.test(text) && /^\d{1,3}$/.test(reader.text(tokenEnd + 1))
      ? Number(reader.text(tokenEnd + 1))
      : Infinity;
  // A rising pair is a range.
  return other <= value ? tokenEnd + 2 : 0;
}

export const codeOf = (reader: Reader, first: number, tokenEnd: number): Value =>
  reader.value(
    "code",
    first,
    tokenEnd,
    reader
      .slice(first, tokenEnd)
      .toLowerCase()
      .replaceAll("–", "-")
      .replace(/(?<=[a-z])-(?=\d)|^v(?=\d+\.)|^['’]/g, ""),
  );

/** "2h30m", "3m20s". */
export function durationAt(reader: Reader, first: number): Value | undefined {
  const found = DURATION.exec(reader.text(first));
  if (!found || found.slice(1).filter(Boolean).length < 2) return undefined;
  const [, hours, minutes, seconds] = found;
  const count = 3600 * Number(hours ?? 0) + 60 * Number(minutes ?? 0) + Number(seconds ?? 0);
  return measure(reader.value("quantity", first, first + 1, ""), count, unitOf("sec"));
}

/** A number, with its currency or unit if it has one. */
export function amountAt(reader: Reader, first: number, followsValue: boolean): Value | undefined {
  const money = moneyAt(reader, first);
  if (money) return money;
  const figure = withEcho(reader, figureAt(reader, first));
  if (!figure) return countAt(reader, first, followsValue);
  // "3M views" counts millions, where "3M" alone is a firm.
  const letter = figure.suffix || reader.text(figure.tokenEnd);
  const scaled = (letter === "M" || letter === "B") && withScaleLetter(reader, figure);
  if (scaled && scaled !== figure && /^(?:[a-z]{2,}s|people)$/.test(reader.text(scaled.tokenEnd))) {
    const [unit, unitEnd = scaled.tokenEnd] = unitAt(reader, scaled.tokenEnd) ?? [];
    if (unit || reader.pos(scaled.tokenEnd) === "NOUN") return amount(reader, first, unitEnd, scaled, unit);
  }
  if (figure.suffix) {
    const unit = unitOf(figure.suffix);
    return unit && amount(reader, first, figure.tokenEnd, figure, unit);
  }
  const found = unitAfter(reader, first, figure);
  if (found) return amount(reader, first, found[1], figure, found[0]);
  const code = codeEnd(reader, first, figure);
  return code ? codeOf(reader, first, code) : amount(reader, first, figure.tokenEnd, figure);
}
