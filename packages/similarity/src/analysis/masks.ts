import { type Entity, type EntityType, findEntities, findNames } from "@samesense/ner";
import { Category } from "../lexicon/term.js";
import type { Ignorable } from "../types.js";
import { isCalendarName } from "./names.js";
import { mergedWord } from "./read-words.js";
import type { Word } from "./word.js";

const MASK_OF_ENTITY: Record<EntityType, Ignorable> = {
  PERSON: "name",
  LOCATION: "name",
  ORGANIZATION: "name",
  EMAIL: "name",
  URL: "name",
  DATE: "number",
  TIME: "number",
  MONEY: "number",
  PERCENT: "number",
};
const CATEGORY_OF_MASK = { name: Category.Name, number: Category.Number, placeholder: Category.Noun } as const;

/** Replaces each name, number or placeholder that is to be ignored with one word that stands for its kind. */
export function maskWords(text: string, words: readonly Word[], ignore: readonly Ignorable[]): Word[] {
  const hasFigure = ignore.includes("number") && words.some(isFigure);
  const entities = hasFigure ? findEntities(text) : ignore.includes("name") ? findNames(text) : [];
  const result: Word[] = [];
  let next = 0;
  for (let first = 0; first < words.length; first++) {
    while (next < entities.length && entities[next].end <= words[first].start) next++;
    let last = lastWordOf(entities[next], words, first, ignore);
    const kind = last < 0 ? maskOfWord(words[first]) : MASK_OF_ENTITY[entities[next].type];
    last = Math.max(first, last);
    if (!kind || !ignore.includes(kind)) {
      result.push(words[first]);
      continue;
    }
    const mask = mergedWord(text, words, first, last, `<${kind}>`, CATEGORY_OF_MASK[kind]);
    mask.ignoredAs = kind;
    mask.value = first === last ? words[first].value : undefined;
    result.push(mask);
    first = last;
  }
  return result;
}

const isFigure = (word: Word) => word.category === Category.Number || isCalendarName(word);

/** The last word of the entity that covers `first`, or -1. "Yesterday" and "last week" hold no figure to hide. */
function lastWordOf(entity: Entity | undefined, words: readonly Word[], first: number, ignore: readonly Ignorable[]) {
  if (!entity || entity.start >= words[first].end || !ignore.includes(MASK_OF_ENTITY[entity.type])) return -1;
  let last = first;
  while (last + 1 < words.length && words[last + 1].start < entity.end) last++;
  if (MASK_OF_ENTITY[entity.type] === "name") return last;
  // Of "3 days ago" only the 3 is a figure: the unit and the direction still count.
  const isRelative = entity.type === "DATE" || entity.type === "TIME";
  const inside = words.slice(first, last + 1);
  const isWhole = inside.every((word) => isFigure(word) || !word.isContent || word.key.length <= 2);
  return inside.some(isFigure) && (isWhole || !isRelative) ? last : -1;
}

function maskOfWord(word: Word): Ignorable | undefined {
  if (word.isPlaceholder) return "placeholder";
  if (isFigure(word)) return "number";
  return word.isSurelyName ? "name" : undefined;
}
