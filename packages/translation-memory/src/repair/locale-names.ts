import { lazy, memoize } from "@samesense/core";
import { knownSpelling } from "@samesense/transliterator";
import { isCapitalized } from "../text/case.js";
import type { Sentence, Token } from "../text/sentence.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");
/** 1 January 2024 was a Monday. */
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");

function namesIn(tag: string): Map<string, string[]> {
  const names = new Map<string, string[]>();
  if (Intl.DateTimeFormat.supportedLocalesOf(tag).length === 0) return names;
  const formatOf = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(tag, { ...options, timeZone: "UTC", calendar: "gregory" });
  const [inDate, alone, weekday] = [
    formatOf({ month: "long", day: "numeric" }),
    formatOf({ month: "long" }),
    formatOf({ weekday: "long" }),
  ];
  for (const [month, english] of MONTHS.entries()) {
    const date = Date.UTC(2024, month, 1);
    const declined = inDate.formatToParts(date).find(({ type }) => type === "month")?.value ?? "";
    const forms = [/\p{L}/u.test(declined) ? declined : alone.format(date), alone.format(date)];
    names.set(english, forms).set(english.slice(0, 3), forms);
  }
  for (const [day, english] of WEEKDAYS.entries()) names.set(english, [weekday.format(Date.UTC(2024, 0, day + 1))]);
  return names;
}

const calendars = lazy(() => memoize(32, namesIn));

const calendarWords = lazy(() => new Set([...WEEKDAYS, ...MONTHS, ...MONTHS.map((month) => month.slice(0, 3))]));

/** "May" and "march" are ordinary words too, so those need a capital and a number or a preposition beside them. */
export function isDateWord(token: Token, { tokens }: Sentence): boolean {
  if (!calendarWords().has(token.form) || !isCapitalized(token.text)) return false;
  const index = tokens.indexOf(token);
  const isBesideNumber = [tokens[index - 1], tokens[index + 1]].some((other) => /^\d/.test(other?.text ?? ""));
  return (
    token.form.length > 3 || isBesideNumber || /^(?:in|of|since|until|from|by)$/.test(tokens[index - 1]?.form ?? "")
  );
}

/** A month or weekday in the language: first as it stands in a date, last as it stands alone. */
export const calendarNames = (form: string, tag: string): readonly string[] => calendars()(tag).get(form) ?? [];

const regionNames = (tag: string) => new Intl.DisplayNames(tag, { type: "region", fallback: "none" });

const regionCodes = lazy(() => {
  const english = regionNames("en");
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return new Map(codes.map((code) => [english.of(code), code]));
});

const regions = lazy(() =>
  memoize(32, (tag) => (Intl.DisplayNames.supportedLocalesOf(tag).length > 0 ? regionNames(tag) : undefined)),
);

/** A place's name in the language, which is not always its English one spelt otherwise: "India" is "भारत", "New Delhi" "नई दिल्ली". */
export function placeName(english: string, tag: string): string | undefined {
  const code = regionCodes().get(english);
  if (code) return regions()(tag)?.of(code);
  return english.includes(" ") ? knownSpelling(english, tag) : undefined;
}
