import type { Language } from "../language.js";
import { overlaps, type Range, type Sentence } from "../text/sentence.js";

const NUMBER = /\p{Nd}+(?:[.,:'’٫٬]\p{Nd}+)*/gu;
const SPACED_NUMBER = /\p{Nd}{1,3}(?:[ \u00a0\u202f\u2009]\p{Nd}{3})+(?:[.,]\p{Nd}+)?(?!\p{Nd})/gu;
const DIGITS = /\p{Nd}+/gu;
const ENGLISH_NUMBER = /^(\d{1,3}(?:,\d{2,3})*,\d{3}|\d*)(?:\.(\d+))?$/;

/** Unicode keeps each script's digits in a run from zero, which starts at a multiple of 16, or 6 past one. */
function zeroOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0x30;
  const row = code - (code % 16);
  return /\p{Nd}/u.test(String.fromCodePoint(row)) ? row : row + 6;
}

const asciiDigits = (text: string) =>
  text.replace(/\p{Nd}/gu, (digit) => String((digit.codePointAt(0) ?? 0) - zeroOf(digit)));

/** Writes the digits of `text` in the script of those of `model`. */
function inDigitsOf(model: string, text: string): string {
  const zero = zeroOf(/\p{Nd}/u.exec(model)?.[0] ?? "0");
  return text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
}

const groupsOf = (text: string): string[] => asciiDigits(text).match(/\d+/g) ?? [];

/** The value of a number written the English way, or undefined for a time or a version. */
function englishValue(text: string): number | undefined {
  return ENGLISH_NUMBER.test(text) ? Number(text.replaceAll(",", "")) : undefined;
}

function isSameNumber(english: string, written: string): boolean {
  if (english === written || /^[1-9]\d* [1-9]\d*$/.test(`${english} ${written}`)) return english === written;
  const [ours, theirs] = [groupsOf(english), groupsOf(written)];
  if (ours.length === theirs.length)
    return ours.every((group, i) => (i === 0 ? BigInt(group) === BigInt(theirs[i]) : group === theirs[i]));
  // Only the thousands may be grouped differently: "1.5" is not "15".
  const isGrouping = (groups: string[]) => groups.length === 1 || groups.slice(1).some(({ length }) => length === 3);
  const decimals = ENGLISH_NUMBER.exec(english)?.[2];
  const keepsDecimals =
    decimals === undefined ? theirs.length === 1 || theirs.at(-1)?.length === 3 : theirs.at(-1) === decimals;
  return ours.join("") === theirs.join("") && keepsDecimals && (isGrouping(ours) || isGrouping(theirs));
}

/** Everywhere that the target writes the number: whole if anywhere, or else as part of a date such as "05.03.2020". */
export function findNumber(english: string, { plain, tokens }: Sentence): Range[] {
  const others = tokens.filter(({ kind }) => kind === "address" || kind === "placeholder" || kind === "tag");
  for (const pattern of [SPACED_NUMBER, NUMBER, DIGITS]) {
    const found: Range[] = [];
    for (const { 0: written, index: start } of plain.matchAll(pattern)) {
      const range = { start, end: start + written.length };
      const isInCode = /[A-Za-z]/.test(plain[start - 1] ?? "") || others.some((token) => overlaps(token, range));
      if (!isInCode && isSameNumber(english, written)) found.push(range);
    }
    if (found.length > 0) return found;
  }
  return [];
}

export interface WrittenNumber {
  text: string;
  /** Set where the stored target does not show how to write it. */
  isGuess: boolean;
}

function separatorsOf(language: Language) {
  const parts = language.numbers?.formatToParts(1234567.5);
  const find = (type: string, fallback: string) => parts?.find((part) => part.type === type)?.value ?? fallback;
  return { group: find("group", ","), decimal: find("decimal", ".") };
}

/** Writes `next` as the target wrote `old`, which it has as `written`. */
export function writeNumber(next: string, old: string, written: string, language: Language): WrittenNumber {
  const marks = written.match(/\P{Nd}/gu) ?? [];
  const [now, before] = [ENGLISH_NUMBER.exec(next), ENGLISH_NUMBER.exec(old)];
  const finish = (text: string, isGuess = false) => {
    const width = groupsOf(written)[0].length;
    const oldWidth = groupsOf(old)[0]?.length ?? 0;
    const padded =
      width > oldWidth && /^0/.test(asciiDigits(written))
        ? text.replace(/^\d+/, (first) => first.padStart(width, "0"))
        : text;
    return { text: inDigitsOf(written, padded), isGuess };
  };
  if (!now || !before) {
    const isAlike = old.replace(/\d/g, "") === next.replace(/\d/g, "") && marks.length === groupsOf(next).length - 1;
    let mark = 0;
    return isAlike ? finish(next.replace(/\D/g, () => marks[mark++])) : finish(next, asciiDigits(written) !== old);
  }
  const usual = separatorsOf(language);
  const shownDecimal = before[2] === undefined ? undefined : marks.at(-1);
  const groupMarks = before[2] === undefined ? marks : marks.slice(0, -1);
  // A target that copies "2.5" where the language has a comma is copying English style, so it groups that way too.
  const isEnglishStyle = shownDecimal === "." || groupMarks[0] === ",";
  const decimal = shownDecimal ?? (isEnglishStyle ? "." : usual.decimal);
  const dropsGroups = before[1].includes(",") && groupMarks.length === 0;
  const group = groupMarks[0] ?? (dropsGroups ? "" : isEnglishStyle ? "," : usual.group === decimal ? "" : usual.group);
  const isGrouped = now[1].includes(",") || (groupMarks.length > 0 && !before[1].includes(","));
  const digits = now[1].replaceAll(",", "");
  const keepsGroups =
    !isGrouped || !language.numbers || (asciiDigits(written) === old && now[1].includes(",") && group === ",");
  const whole = keepsGroups ? now[1] : (language.numbers?.format(BigInt(digits || "0")) ?? digits);
  const text = whole.replace(/\D/g, group) + (now[2] === undefined ? "" : decimal + now[2]);
  // "3.5" may be a version, which keeps its point.
  return finish(text, now[2] !== undefined && shownDecimal === undefined && decimal !== ".");
}

/** Whether the words around the number stay right. Without plural rules for the language, nobody can say. */
export function keepsPluralForm(old: string, next: string, language: Language): boolean {
  const categories = [old, next].map((text) => {
    const value = englishValue(text);
    const decimals = text.split(".")[1]?.length ?? 0;
    if (value === undefined) return "none";
    if (decimals === 0 || !language.plurals) return language.plurals?.select(value);
    return new Intl.PluralRules(language.tag, { minimumFractionDigits: Math.min(decimals, 20) }).select(value);
  });
  return categories[0] !== undefined && categories[0] === categories[1];
}
