import { lazy, memoize } from "@samesense/core";
import type { Language } from "../language.js";
import type { Sentence } from "../text/sentence.js";
import { stemOf } from "../text/stem.js";
import type { Draft, Sides } from "./draft.js";

// A translator may add a word that the value implies: "in the morning" to 7:30, or "dollars" to $35.

const CURRENCIES = new Map(
  Object.entries({ $: "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "JPY", "₽": "RUB", "₩": "KRW" }),
);

/** For each hour, the language's words for that part of the day. */
const dayParts = lazy(() =>
  memoize(32, (tag) => {
    const formats = [{ dayPeriod: "long" as const }, {}].map(
      (options) => new Intl.DateTimeFormat(tag, { ...options, hour: "numeric", hourCycle: "h12", timeZone: "UTC" }),
    );
    return Array.from({ length: 24 }, (_, hour) =>
      formats.flatMap((format) =>
        format
          .formatToParts(Date.UTC(2024, 0, 1, hour, 30))
          .flatMap(({ type, value }) => (type === "dayPeriod" ? value : [])),
      ),
    );
  }),
);

/** Whether the target has the last word of a phrase in some form: "Morgen" for "morgens". */
function hasWord({ plain, tokens }: Sentence, phrase: string, { wordBreaker }: Language): boolean {
  const word = phrase.split(/[\s-]/).at(-1) ?? "";
  // A locale may copy "AM", which is a German preposition too.
  if (wordBreaker || /^[ap]m$/i.test(word)) return plain.includes(word);
  const stem = stemOf(word);
  return tokens.some(
    ({ key }) => key === stem || (stem.length > 3 && key.length > 3 && (key.startsWith(stem) || stem.startsWith(key))),
  );
}

export function checkDayPart(draft: Draft, now: string, before: string, sides: Sides, language: Language): void {
  const [next, old] = [now, before].map((time) => dayParts()(language.tag)[Number.parseInt(time, 10) % 24]);
  // A time without "PM" may be either of two hours.
  const possible = [...(old ?? []), ...(dayParts()(language.tag)[(Number.parseInt(before, 10) + 12) % 24] ?? [])];
  const isStale = (part: string) =>
    hasWord(draft.pair.target, part, language) && !(old?.includes(part) && next?.includes(part));
  if (possible.some(isStale))
    draft.doubt("agreement", `${draft.describe(sides)}, and the target names the part of the day.`);
}

export function checkCurrency(draft: Draft, sign: string, sides: Sides, language: Language): void {
  const code = CURRENCIES.get(sign);
  const name = code && new Intl.DisplayNames(language.tag, { type: "currency" }).of(code);
  // Of "доллар США" and "US-Dollar" alike, any word may be the noun.
  const words = name ? [code, ...name.split(/[\s-]/), ...(language.wordBreaker ? [name.slice(-2)] : [])] : [];
  if (words.some((word) => hasWord(draft.pair.target, word, language))) {
    draft.doubt("agreement", `${draft.describe(sides)}, and the target names the currency.`);
  }
}
