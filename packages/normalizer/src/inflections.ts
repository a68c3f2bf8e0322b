import { mayBeInflected } from "@samesense/wordnet/words";
import { spellingsFile } from "./spellings.js";

// The rules cost a dozen look-ups for each new word, so the build runs them on the forms of WordNet's words and keeps
// what they did. The table is open-addressed, with two integers to a slot: a second hash of the word, and then five
// bits for each tag of `INFLECTED_TAGS`, which choose an edit. Words that only the rules can read have `BY_RULES`.

export const INFLECTED_TAGS = ["NOUN", "VERB", "ADJ", "ADV", "PROPN"];
export const EDIT_BITS = 5;
export const BY_RULES = -1;

export function checkOf(word: string): number {
  let hash = word.length;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ (hash >>> 13) ^ word.charCodeAt(i), 0x85ebca6b);
  return hash | 1;
}

/** Where the word is in the table, or where it would go. */
export function placeOf(table: Int32Array, word: string): number {
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x9e3779b1);
  const check = checkOf(word);
  let place = (hash >>> 12) & (table.length - 2);
  while (table[place] !== 0 && table[place] !== check) place = (place + 2) & (table.length - 2);
  return place;
}

/** The lemma, which is also the key, of a word in plain lower-case letters. `undefined` leaves it to the rules. */
export function ordinaryBase(word: string, tag: string): string | undefined {
  const { inflections, edits } = spellingsFile.get();
  const place = placeOf(inflections, word);
  if (inflections[place] === 0) return mayBeInflected(word) || /is[eai]|our/.test(word) ? undefined : word;
  if (inflections[place + 1] === BY_RULES) return undefined;
  const column = INFLECTED_TAGS.indexOf(tag === "AUX" ? "VERB" : tag);
  const code = column < 0 ? 0 : (inflections[place + 1] >> (EDIT_BITS * column)) & ((1 << EDIT_BITS) - 1);
  return code === 0 ? word : word.slice(0, word.length - edits[code][0]) + edits[code][1];
}
