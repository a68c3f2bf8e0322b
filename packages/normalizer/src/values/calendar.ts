import { numberWords } from "@samesense/core";
import { figureAt } from "./figures.js";
import type { Reader } from "./reader.js";
import { unitOf } from "./units.js";
import type { Value } from "./value.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");

/** Every date has one of these, and every time one of those. Most sentences with a number have neither. */
export const DATE_SIGN = /\d[-/.]\d\d?[-/.]\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
export const TIME_SIGN =
  /\d:\d|(?<![a-z])(?:[ap]\.?m|noon|midday|midnight|hrs|hours|past|quarter|at|by|until|till|o['’]?clock|tonight|morning|afternoon|evening)(?![a-z])/i;

/** From 1 to 12, or 0. */
function monthOf(word: string): number {
  const name = word.toLowerCase().replace(/\.$/, "");
  const isShort = name.length === 3 || name === "sept";
  return 1 + (isShort ? MONTHS.findIndex((month) => month.startsWith(name)) : MONTHS.indexOf(name));
}

function date(reader: Reader, first: number, tokenEnd: number, year: number, month: number, day: number): Value {
  const key = [day, MONTHS[month - 1], year].filter(Boolean).join(" ");
  return reader.value("date", first, tokenEnd, key, 10_000 * year + 100 * month + day);
}

function dayAt(reader: Reader, index: number) {
  if (!/^(?:\d\d?(?:st|nd|rd|th)?|[a-z-]+)$/.test(reader.lower(index))) return undefined;
  const day = figureAt(reader, index);
  const isDay = day && Number.isInteger(day.value) && day.value >= 1 && day.value <= 31;
  return isDay && /(?:\d|st|nd|rd|th)$/i.test(day.text) && !unitOf(reader.text(day.tokenEnd)) ? day : undefined;
}

const yearAt = (reader: Reader, index: number) =>
  /^[12]\d{3}$/.test(reader.text(index)) ? Number(reader.text(index)) : 0;

/** In lower case, "may" and "march" are months only where no verb could stand. */
const monthAt = (reader: Reader, index: number) =>
  /^(?:may|march|mar)$/.test(reader.text(index)) && /^(?:VERB|AUX|ADV|PART)$/.test(reader.pos(index + 1))
    ? 0
    : monthOf(reader.text(index));

/** "04-Mar-2026" and "4/Mar/2026". */
function joinedDateAt(reader: Reader, first: number): Value | undefined {
  if (!/^\d+$/.test(reader.text(first)) || !/^[-/]$/.test(reader.text(first + 1)) || !reader.text(first + 4))
    return undefined;
  const [, day, name, year] = /^(\d\d?)[-/]([A-Za-z]{3,9})[-/]([12]\d{3})$/.exec(reader.slice(first, first + 5)) ?? [];
  const month = name && Number(day) >= 1 && Number(day) <= 31 ? monthOf(name) : 0;
  return month ? date(reader, first, first + 5, Number(year), month, Number(day)) : undefined;
}

/** "4th March 2026", "March 4", "March 2026", "2026-03-04", "25/12/2026". */
export function dateAt(reader: Reader, first: number): Value | undefined {
  const [, x, y, z] = /^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})$/.exec(reader.text(first)) ?? [];
  if (x) {
    const isYearFirst = x.length === 4;
    const [year, p, q] = (isYearFirst ? [x, y, z] : [z, x, y]).map(Number);
    const [month, day] = isYearFirst || q > 12 ? [p, q] : [q, p];
    const isClear = isYearFirst || p > 12 || q > 12 || p === q;
    const isDate = isClear && year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return isDate ? date(reader, first, first + 1, year, month, day) : undefined;
  }
  let month = monthAt(reader, first);
  const day = dayAt(reader, month ? reader.past(first + 1, "the") : first);
  let end = day?.tokenEnd ?? first + 1;
  if (!month && day) {
    end = reader.past(end, "of") + 1;
    month = monthAt(reader, end - 1);
  }
  if (!month) return joinedDateAt(reader, first);
  const yearIndex = reader.past(reader.past(end, ","), "of");
  const year = yearAt(reader, yearIndex);
  if (!year && !day) return undefined;
  return date(reader, first, year ? yearIndex + 1 : end, year, month, day?.value ?? 0);
}

export function clockKey(seconds: number): string {
  const padded = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600) % 24}:${padded(seconds / 60)}${seconds % 60 ? `:${padded(seconds)}` : ""}`;
}

const time = (reader: Reader, first: number, tokenEnd: number, seconds: number): Value =>
  reader.value("time", first, tokenEnd, clockKey(seconds), seconds % 86_400);

const CLOCK = /^([01]?\d|2[0-4])(?:([:.])([0-5]\d)(?::([0-5]\d))?)?$/;

/** The minutes that stand before the hour, and the index after them: "half past", "ten minutes to". */
function offsetAt(reader: Reader, first: number): [minutes: number, at: number] | undefined {
  const start = reader.past(first, "a");
  const word = reader.lower(start);
  const figure = word === "half" || word === "quarter" ? undefined : figureAt(reader, first);
  const minutes = word === "half" ? 30 : word === "quarter" ? 15 : (figure?.value ?? 0);
  const link = reader.past(figure?.tokenEnd ?? start + 1, "minutes");
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > 30) return undefined;
  if (reader.lower(link) === "past") return [minutes, link + 1];
  // "Five to ten" is nearly always a range.
  const isSpoken = reader.lower(first - 1) === "at" && minutes % 5 === 0 && !/\d/.test(word);
  return reader.lower(link) === "to" && (word === "quarter" || isSpoken) ? [-minutes, link + 1] : undefined;
}

/** Whether the words at `index` place an hour after noon, and the index after them. */
function halfOfDayAt(reader: Reader, index: number, hour: number): [isLate: boolean, end: number] | undefined {
  const word = reader.lower(index);
  if (/^[ap]\.?m\.?$/.test(word)) return [word[0] === "p", index + 1];
  if (hour === 12 && (word === "noon" || word === "midnight")) return [word === "noon", index + 1];
  const isAt = reader.lower(index - 2) === "at" || !/^\d+$|^[a-z]+$/.test(reader.lower(index - 1));
  // "Tonight" and "this evening" also give the day, so they stay words of their own.
  if (isAt && word === "tonight") return [hour > 4 && hour < 12, index];
  if (word === "at" && reader.lower(index + 1) === "night")
    return isAt ? [hour > 4 && hour < 12, index + 2] : undefined;
  const isIn = word === "in" && reader.lower(index + 1) === "the";
  const part = isIn ? reader.lower(index + 2) : isAt && word === "this" ? reader.lower(index + 1) : "";
  return /^(?:morning|afternoon|evening)$/.test(part) ? [part !== "morning", isIn ? index + 3 : index] : undefined;
}

/** "9pm", "21:00", "8.30 a.m.", "half past eight", "six thirty in the evening", "0900 hrs", "noon". */
export function timeAt(reader: Reader, first: number): Value | undefined {
  const word = reader.lower(first);
  if (word === "noon" || word === "midday" || word === "midnight") {
    return time(reader, first, first + 1, word === "midnight" ? 0 : 43_200);
  }
  const isMilitary = /^(?:[01]\d|2[0-3])[0-5]\d$/.test(word) && (word[0] === "0" || reader.lower(first - 1) === "at");
  if (isMilitary && /^(?:hrs|hours)\.?$/.test(reader.lower(first + 1))) {
    return time(reader, first, first + 2, 3600 * Number(word.slice(0, 2)) + 60 * Number(word.slice(2)));
  }
  const [offset = 0, at = first] = offsetAt(reader, first) ?? [];
  const clock = CLOCK.exec(reader.text(at));
  const spelt = numberWords().get(reader.lower(at));
  const hour = clock ? Number(clock[1]) : spelt && !spelt.isOrdinal && spelt.value <= 12 ? spelt.value : -1;
  if (hour < 0) return undefined;
  const following = clock || offset || !numberWords().has(reader.lower(at + 1)) ? undefined : figureAt(reader, at + 1);
  const spoken = following && following.value >= 10 && following.value < 60 ? following : undefined;
  let end = spoken?.tokenEnd ?? at + 1;
  const isOClock = /^o['’]?clock$/.test(reader.lower(end));
  if (isOClock) end++;
  const half = hour <= 12 || /^[ap]\.?m/.test(reader.lower(end)) ? halfOfDayAt(reader, end, hour) : undefined;
  const isSpoken = spoken && /^(?:at|by|until|till)$/.test(reader.lower(first - 1)) && !unitOf(reader.text(end));
  if (!(half && hour <= 12) && !isOClock && !offset && !isSpoken && clock?.[2] !== ":") return undefined;
  const hours = half && hour <= 12 ? (hour % 12) + (half[0] ? 12 : 0) : hour;
  const minutes = 60 * hours + (spoken?.value ?? Number(clock?.[3] ?? 0)) + offset;
  return time(reader, first, half?.[1] ?? end, 60 * ((minutes + 1440) % 1440) + Number(clock?.[4] ?? 0));
}
