import { assertText, type NumberWordKind, numberWords } from "@samesense/core";

/** No number in words or digits that a double can hold exactly is longer. */
const MAX_LENGTH = 400;

interface Term {
  kind: NumberWordKind | "digits";
  value: number;
  isOrdinal: boolean;
}

/** A word that is a number by itself. */
function numberWord(word: string): Term | undefined {
  const known = numberWords().get(word);
  return known?.needsCount ? undefined : known;
}

/** Commas group by three, or by two and then three as in India. "1,2" is a list or a foreign decimal: no value. */
const DECIMAL =
  /^(?:(?:\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/;

/** Only the denominators that people count in. Other pairs are dates and sayings: "9/11", "50/50", "2019/20". */
const FRACTION = /^(?:(\d+)[ -])?(0|[1-9]\d*)\/([2-9]|10+|16|32|64)$/;

function digitsValue(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text.replace(/[, ]/g, ""));
  const [, whole = 0, above, below] = FRACTION.exec(text) ?? [];
  if (above && (Number(above) <= Number(below) || above.length === 1)) {
    return Number(whole) + Number(above) / Number(below);
  }
  const ordinal = /^([\d,]+)(?:st|nd|rd|th)$/.exec(text);
  return ordinal ? digitsValue(ordinal[1]) : undefined;
}

/** Rounds away binary error, so that "1.1 million" equals "1,100,000". */
const times = (value: number, scale: number) => Number((value * scale).toPrecision(15));

function termOf(word: string, isAfterNumber: boolean): Term | undefined {
  const known = isAfterNumber ? numberWords().get(word) : numberWord(word);
  if (known) return known;
  return DECIMAL.test(word) ? { kind: "digits", value: digitsValue(word) as number, isOrdinal: false } : undefined;
}

/** Below a hundred: "seven", "twenty five", "1.5". */
function smallValue(parts: Term[]): number | undefined {
  if (parts.length === 1) return parts[0].value;
  const isCompound = parts.length === 2 && parts[0].kind === "tens" && parts[1].kind === "unit";
  return isCompound ? parts[0].value + parts[1].value : undefined;
}

/** Splits at the largest multiplier: what stands before it counts it, and what follows is added and must be smaller. */
function wholeValue(parts: Term[]): number | undefined {
  let at = -1;
  parts.forEach(({ kind, value }, i) => {
    if ((kind === "scale" || kind === "hundred") && (at < 0 || value > parts[at].value)) at = i;
  });
  if (at < 0) return smallValue(parts);
  const scale = parts[at].value;
  const count = at === 0 ? 1 : wholeValue(parts.slice(0, at));
  const rest = at === parts.length - 1 ? 0 : wholeValue(parts.slice(at + 1));
  return count === undefined || rest === undefined || rest >= scale ? undefined : times(count, scale) + rest;
}

/** "nineteen eighty four", "twenty twenty". Other such pairs are more often times: "ten thirty". */
function yearValue([century, ...rest]: Term[]): number | undefined {
  const isCentury = century.kind !== "digits" && century.value >= 17 && century.value <= 20;
  const year = isCentury && (rest[0]?.kind === "tens" || rest[0]?.kind === "teen") ? smallValue(rest) : undefined;
  return year !== undefined && year >= 10 ? century.value * 100 + year : undefined;
}

function plainValue(words: string[]): number | undefined {
  const parts: Term[] = [];
  for (const [i, word] of words.entries()) {
    const before = parts.at(-1);
    const isInner = i < words.length - 1;
    if (word === "and" && isInner && (before?.kind === "hundred" || before?.kind === "scale")) continue;
    const term = termOf(word === "a" && i === 0 && isInner ? "one" : word, i > 0);
    if (!term || before?.isOrdinal) return undefined;
    parts.push(term);
  }
  return parts.length === 0 ? undefined : (wholeValue(parts) ?? yearValue(parts));
}

/** "two thirds", "a quarter", "half". "Twenty third" is an ordinal, and so is "one hundredth". */
function fractionValue(words: string[]): number | undefined {
  if (words.length === 1) return words[0] === "half" ? 0.5 : undefined;
  const last = words[words.length - 1];
  const count = words.length === 2 && words[0] === "a" ? 1 : plainValue(words.slice(0, -1));
  const name = last.replace(/s$/, "");
  if (count === undefined || (count !== 1 && name === last && (count > 9 || words.length > 2))) return undefined;
  if (name === "half" || name === "halve") return count / 2;
  if (name === "quarter") return count / 4;
  const term = numberWord(name);
  const isDenominator = term?.isOrdinal && term.value > 2 && (term.value < 100 || name !== last);
  return isDenominator ? count / term.value : undefined;
}

/** "three point one four", "point five". */
function pointValue(words: string[], at: number): number | undefined {
  const whole = at === 0 ? 0 : plainValue(words.slice(0, at));
  const digits = words.slice(at + 1).map((word) => numberWord(word === "oh" ? "zero" : word));
  if (whole === undefined || digits.length === 0) return undefined;
  if (!digits.every((digit) => digit && digit.value < 10 && !digit.isOrdinal)) return undefined;
  return times(whole + Number(`0.${digits.map((digit) => digit?.value).join("")}`), 1);
}

/** A number that is not whole: "three quarters", "two and a half", "one point five". */
function brokenValue(words: string[]): number | undefined {
  if (words.includes("point")) return pointValue(words, words.indexOf("point"));
  const and = words.lastIndexOf("and");
  if (and < 0) return fractionValue(words);
  const whole = plainValue(words.slice(0, and));
  const fraction = and < words.length - 1 ? fractionValue(words.slice(and + 1)) : undefined;
  return whole === undefined || fraction === undefined ? undefined : whole + fraction;
}

function wordsValue(words: string[]): number | undefined {
  const value = brokenValue(words) ?? plainValue(words);
  if (value !== undefined || words.length < 2) return value;
  // A fraction of a scale: "half a million", "two and a half lakh", "three quarters of a billion".
  const scale = termOf(words[words.length - 1], true);
  if (!scale || scale.isOrdinal || (scale.kind !== "scale" && scale.kind !== "hundred")) return undefined;
  const count = brokenValue(
    words
      .slice(0, -1)
      .join(" ")
      .replace(/(?: of)? a$/, "")
      .split(" "),
  );
  return count === undefined ? undefined : times(count, scale.value);
}

function plainText(text: string): string {
  // NFKC would turn "1½" into "11⁄2".
  const compatible = text.replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ").normalize("NFKC");
  return compatible
    .toLowerCase()
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - "०".charCodeAt(0)))
    .replace(/[−‐–]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * The value of a number in digits or words: "2,000", "1,25,000", "-5", "1/2", "3rd", "twenty-five", "4 crore".
 * Gives `undefined` for anything else, such as the version "2.10.4", and for digits too many to hold exactly.
 */
export function numberValue(text: string): number | undefined {
  assertText(text);
  if (/^[A-Za-z]+$/.test(text)) {
    const word = text.toLowerCase();
    return word === "half" ? 0.5 : numberWord(word)?.value;
  }
  if (/^\d{1,15}$/.test(text)) return Number(text);
  if (/^(?:\d{1,9}\.\d{1,6}|\d{1,9}(?:st|nd|rd|th))$/.test(text)) return Number.parseFloat(text);
  if (/^[1-9]\d{0,2}(?:,\d{3}){1,4}$/.test(text)) return Number(text.replaceAll(",", ""));
  if (/^(?:[ -/:-@[-`{-~]*|[A-Za-z]*['’.][A-Za-z.]*|[A-Za-z]\w*|\d+:[\d:]+)$/.test(text)) return undefined;
  return phraseValue(text);
}

function phraseValue(text: string): number | undefined {
  const firstWord = /^[A-Za-z]+(?=[ -])/.exec(text)?.[0].toLowerCase();
  if (firstWord && !numberWord(firstWord) && !/^(?:a|half|point|minus|negative)$/.test(firstWord)) return undefined;
  // A raised digit is a power or a footnote, which NFKC would join to the number.
  if (text.length > MAX_LENGTH || /[²³¹⁰-₉]/.test(text)) return undefined;
  const [, sign, body] = /^(-|\+|minus |negative |)(.*)$/s.exec(plainText(text)) as RegExpExecArray;
  // Two long account numbers must not round to one value.
  if (/[1-9]\d{15,}/.test(body.replaceAll(",", "").replace(/\.\d+/, "").replace(/0+$/, ""))) return undefined;
  const words = body.split(/,? |(?<=[a-z\d])-(?=[a-z])|(?<=\d)(?=[a-z])/);
  const value = digitsValue(body) ?? wordsValue(words);
  if (value === undefined || !Number.isFinite(value)) return undefined;
  return sign === "" || sign === "+" || value === 0 ? value : -value;
}
