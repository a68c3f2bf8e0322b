import { type Figure, figureAt } from "./figures.js";
import type { Reader } from "./reader.js";
import { CURRENCIES, type Unit, unitOf } from "./units.js";
import { rounded, type Value } from "./value.js";

/** "$5m" is money, where "5m" alone is a length. */
const MONEY_SCALES = new Map(Object.entries({ m: 1e6, b: 1e9, k: 1e3 }));
const TIMES = new Map(Object.entries({ once: 1, twice: 2, thrice: 3 }));
const AFTER_ONCE = /^(?:an?|per|every|each|daily|weekly|monthly|yearly|or|only|[.,;!?]|)$/;
const VERSIONED = /^(?:version|release|v\.?|ver\.?|build|firmware|update|patch|section|clause|chapter|rule|article)$/;

export const isCurrency = (text: string) => /^(?:[$€£₹¥]|rs\.?|usd|eur|gbp|inr|jpy)$/i.test(text);

function amount(reader: Reader, first: number, tokenEnd: number, figure: Figure, unit?: Unit): Value {
  const magnitude = unit ? rounded((figure.value + unit.offset) * unit.factor) : figure.value;
  const base = unit?.base;
  const kind = !base ? "number" : base === "percent" ? base : CURRENCIES.has(base) ? "money" : "quantity";
  const value = reader.value(kind, first, tokenEnd, base ? `${magnitude} ${base}` : String(magnitude), magnitude);
  value.unit = base;
  value.figure = { text: figure.text, start: figure.start, end: figure.end, value: figure.value };
  value.isConverted = unit?.isConverted ?? false;
  return value;
}

/** The unit at `index`, and the index after it. */
function unitAt(reader: Reader, index: number): [Unit, number] | undefined {
  const text = reader.text(index);
  const next = reader.text(index + 1);
  if (/^(?:°|deg(?:rees?)?)$/i.test(text)) {
    const scale = unitOf(next.length === 1 ? `°${next.toUpperCase()}` : next);
    if (scale?.base === "celsius") return [scale, index + 2];
  }
  const compound = next === "/" ? unitOf(`${text}/${reader.text(index + 2)}`) : undefined;
  if (compound) return [compound, index + 3];
  if (text === "per" && next === "cent") return [unitOf("%") as Unit, index + 2];
  const unit = unitOf(text);
  return unit && [unit, index + 1];
}

/** "Half a cup", "30-day", "ninety (90) days". */
function unitAfter(reader: Reader, figure: Figure): [Unit, number] | undefined {
  let index = figure.tokenEnd;
  if (reader.text(index) === "-" && reader.touches(index)) index++;
  else if (figure.value < 1 && !figure.text.includes("."))
    index = reader.past(reader.past(reader.past(index, "of"), "a"), "an");
  const found = /(?:st|nd|rd|th)$/.test(figure.text) && figure.value >= 1 ? undefined : unitAt(reader, index);
  // "5 times 3" is a product, and in "2 $5 notes" the sign belongs to what follows.
  const leadsFigure =
    /^\d/.test(reader.text(index + 1)) && (found?.[0].base === "time" || isCurrency(reader.text(index)));
  return leadsFigure ? undefined : found;
}

/** A figure with the digits that a contract repeats in brackets. */
function withEcho(reader: Reader, figure: Figure | undefined): Figure | undefined {
  if (!figure || reader.text(figure.tokenEnd) !== "(") return figure;
  const echo = figureAt(reader, figure.tokenEnd + 1);
  const isEcho = echo?.value === figure.value && reader.text(echo.tokenEnd) === ")";
  return isEcho ? { ...figure, tokenEnd: echo.tokenEnd + 1 } : figure;
}

function moneyAt(reader: Reader, first: number): Value | undefined {
  const figure = figureAt(reader, reader.past(first + 1, "."));
  if (!figure) return undefined;
  const letter = figure.suffix || (reader.touches(figure.tokenEnd) ? reader.text(figure.tokenEnd) : "");
  const scale = MONEY_SCALES.get(letter.toLowerCase());
  if (figure.suffix && !scale) return undefined;
  const tokenEnd = figure.tokenEnd + Number(scale !== undefined && !figure.suffix);
  const { end } = reader.tokens[tokenEnd - 1];
  const whole = {
    ...figure,
    text: reader.source.slice(figure.start, end),
    end,
    value: rounded(figure.value * (scale ?? 1)),
  };
  const unit = unitOf(reader.text(first));
  return amount(
    reader,
    first,
    tokenEnd + Number(unitOf(reader.text(tokenEnd)) === unit && !isCurrency(reader.text(tokenEnd))),
    whole,
    unit,
  );
}

/** A word that counts without being a number: "twice", and the "an" of "in an hour", though not of "$5 an hour". */
function countAt(reader: Reader, first: number, followsValue: boolean): Value | undefined {
  const word = reader.lower(first);
  const times = TIMES.get(word);
  const figure = { ...reader.tokens[first], value: times ?? 1, tokenEnd: first + 1, suffix: "" };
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
    /^(?:in|within|for|after|than|about|over|under|takes?|took|lasts?|lasted)$/.test(reader.lower(first - 1));
  const isUnit =
    isSpan &&
    /^an?$/.test(word) &&
    /^(?:minute|hour|day|week|fortnight|month|year|decade)$/.test(reader.lower(first + 1));
  return isUnit ? amount(reader, first, first + 2, figure, unitOf(reader.text(first + 1))) : undefined;
}

/** Digits whose value would lose something: "007", "version 2.10", the score "3-1". */
function codeEnd(reader: Reader, first: number, { text, value, tokenEnd }: Figure): number {
  if (/^0\d\d+$/.test(text)) return tokenEnd;
  if (/^\d+\.\d+$/.test(text)) {
    const isMeasured =
      reader.pos(tokenEnd) === "NOUN" ||
      /^(?:AUX|SYM)$/.test(reader.pos(first - 1)) ||
      reader.lower(first - 1) === "of";
    const isNamed = VERSIONED.test(reader.lower(first - 1)) || reader.pos(first - 1) === "PROPN";
    return String(value) !== text && !/\.0+$/.test(text) && (isNamed || !isMeasured) ? tokenEnd : 0;
  }
  const isScore = /^[-–]$/.test(reader.text(tokenEnd)) && reader.touches(tokenEnd) && reader.touches(tokenEnd + 1);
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
      .replace(/(?<=[a-z])-(?=\d)|^v(?=\d+\.)/g, ""),
  );

/** A number, with its currency or unit if it has one. */
export function amountAt(reader: Reader, first: number, followsValue: boolean): Value | undefined {
  if (isCurrency(reader.text(first))) return moneyAt(reader, first);
  const figure = withEcho(reader, figureAt(reader, first));
  if (!figure) return countAt(reader, first, followsValue);
  if (figure.suffix) {
    const unit = unitOf(figure.suffix);
    return unit && amount(reader, first, figure.tokenEnd, figure, unit);
  }
  const [unit, unitEnd = figure.tokenEnd] = unitAfter(reader, figure) ?? [];
  const code = unit ? 0 : codeEnd(reader, first, figure);
  return code ? codeOf(reader, first, code) : amount(reader, first, unitEnd, figure, unit);
}
