import type { Span } from "@samesense/core";
import { Category, termOf } from "./term.js";
import { type DraftWord, type Ignorable, mergedWord, type Word, wordSet } from "./word.js";

const CATEGORY_OF_MASK = { name: Category.Name, number: Category.Number, placeholder: Category.Noun } as const;
const CALENDAR_NAMES = wordSet(
  `monday tuesday wednesday thursday friday saturday sunday
   january february april june july september october november december`,
);
const CALENDAR_HOMONYMS = wordSet("march may august");

/** Whether it names a weekday or a month. */
export const isCalendarName = (word: Word) =>
  CALENDAR_NAMES.has(word.key) || (word.category === Category.Name && CALENDAR_HOMONYMS.has(word.key));

function maskOf(word: Word): Ignorable | undefined {
  if (word.kind !== "plain") return word.kind === "placeholder" ? "placeholder" : "name";
  return word.category === Category.Number || isCalendarName(word) ? "number" : undefined;
}

/** Replaces each name, value or placeholder that is to be ignored with one word that stands for its kind. */
export function maskWords(
  text: string,
  words: DraftWord[],
  ignore: readonly Ignorable[],
  names: readonly Span[],
): DraftWord[] {
  const result: DraftWord[] = [];
  let next = 0;
  for (let first = 0; first < words.length; first++) {
    const word = words[first];
    while (next < names.length && names[next].end <= word.start) next++;
    const isNamed = next < names.length && names[next].start < word.end;
    const kind = isNamed ? "name" : maskOf(word);
    if (!kind || !ignore.includes(kind)) {
      result.push(word);
      continue;
    }
    while (isNamed && first + 1 < words.length && words[first + 1].start < names[next].end) first++;
    const mask = mergedWord(text, word, words[first], termOf(`<${kind}>`, CATEGORY_OF_MASK[kind]));
    mask.ignoredAs = kind;
    mask.isFrame = word.isFrame;
    if (!isNamed) mask.value = word.value;
    result.push(mask);
  }
  return result;
}
