import { figureAt } from "./figures.js";
import type { Reader } from "./reader.js";
import { unitOf } from "./units.js";
import type { Value } from "./value.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");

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
  if (!month) return undefined;
  const yearIndex = reader.past(reader.past(end, ","), "of");
  const year = yearAt(reader, yearIndex);
  if (!year && !day) return undefined;
  return date(reader, first, year ? yearIndex + 1 : end, year, month, day?.value ?? 0);
}

function time(reader: Reader, first: number, tokenEnd: number, seconds: number): Value {
  const padded = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  const key = `${Math.floor(seconds / 3600) % 24}:${padded(seconds / 60)}${seconds % 60 ? `:${padded(seconds)}` : ""}`;
  return reader.value("time", first, tokenEnd, key, seconds % 86_400);
}

const CLOCK = /^([01]?\d|2[0-4])(?:([:.])([0-5]\d)(?::([0-5]\d))?)?$/;
const OFFSETS = new Map(Object.entries({ "half past": 30, "quarter past": 15, "quarter to": -15 }));

/** "9pm", "21:00", "8.30 a.m.", "half past eight", "six in the evening", "noon". */
export function timeAt(reader: Reader, first: number): Value | undefined {
  const word = reader.lower(first);
  if (word === "noon" || word === "midday" || word === "midnight") {
    return time(reader, first, first + 1, word === "midnight" ? 0 : 43_200);
  }
  const offset = OFFSETS.get(`${word} ${reader.lower(first + 1)}`);
  const at = offset ? first + 2 : first;
  const clock = CLOCK.exec(reader.text(at));
  const spelt = clock || reader.pos(at) !== "NUM" ? undefined : figureAt(reader, at);
  const hour = clock ? Number(clock[1]) : spelt?.tokenEnd === at + 1 && !spelt.suffix ? spelt.value : -1;
  if (!Number.isInteger(hour) || hour < 0 || hour > 24) return undefined;
  let end = at + 1;
  const isOClock = /^o['’]?clock$/.test(reader.lower(end));
  if (isOClock) end++;
  const dayPart = reader.lower(end) === "in" && reader.lower(end + 1) === "the" ? reader.lower(end + 2) : "";
  const half = /^(?:([ap])\.?m\.?|(noon))$/.exec(reader.lower(end));
  const isLate = half ? half[1] !== "a" : dayPart === "afternoon" || dayPart === "evening";
  const hasHalf = hour <= 12 && (half !== null || isLate || dayPart === "morning");
  if (!hasHalf && !isOClock && !offset && clock?.[2] !== ":") return undefined;
  const minutes = 60 * (hasHalf ? (hour % 12) + (isLate ? 12 : 0) : hour) + Number(clock?.[3] ?? 0) + (offset ?? 0);
  if (half || hasHalf) end += half ? 1 : 3;
  return time(reader, first, end, 60 * ((minutes + 1440) % 1440) + Number(clock?.[4] ?? 0));
}
