import { assertText } from "@samesense/core";
import { isSatellite, sensesOf, synsetClass, synsetWords } from "./graph.js";
import type { WordClass } from "./word-class.js";
import { wordAt, wordId } from "./words.js";

const LETTER_OF_CLASS = { noun: "n", verb: "v", adjective: "a", adverb: "r" };
const CLASS_OF_LETTER: Record<string, WordClass> = {
  n: "noun",
  v: "verb",
  a: "adjective",
  s: "adjective",
  r: "adverb",
};

/** NLTK numbers an "s" name among the word's satellites only, and an "a" name among all its adjective senses. */
function numberedSenses(word: number, letter: string): Uint32Array {
  const senses = sensesOf(word, CLASS_OF_LETTER[letter]);
  return letter === "s" ? senses.filter(isSatellite) : senses;
}

/** The name that NLTK gives the synset, such as "dog.n.01" or "ice_cream.n.01". */
export function synsetName(synset: number): string {
  const word = synsetWords(synset)[0];
  const letter = isSatellite(synset) ? "s" : LETTER_OF_CLASS[synsetClass(synset)];
  const number = numberedSenses(word, letter).indexOf(synset) + 1;
  return `${wordAt(word).replaceAll(" ", "_")}.${letter}.${String(number).padStart(2, "0")}`;
}

/** The id of a sense named as NLTK does, through any of its words, or -1. */
export function synsetByName(name: string): number {
  assertText(name, "name");
  const lowerCase = name.toLowerCase();
  const match = /\.([nvasr])\.(\d{1,2})$/.exec(lowerCase);
  if (!match) return -1;
  const word = wordId(lowerCase.slice(0, match.index).replaceAll("_", " "));
  return numberedSenses(word, match[1])[Number(match[2]) - 1] ?? -1;
}
