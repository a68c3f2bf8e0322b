import { lazy, numberWords, STOP_WORDS } from "@samesense/core";
import { hastyEndings } from "./clitics.js";

/** Bits for the closed classes that a word belongs to, so that the loops over tokens compare no strings. */
export const STOP_WORD = 1;
export const FOREIGN = 2;
export const NUMBER_WORD = 4;
export const HYPHEN = 8;
/** What is nearly always a verb's particle, and what is more often a preposition. */
export const PARTICLE = 16;
export const WEAK_PARTICLE = 32;
export const DO_OR_MODAL = 64;
export const ARTICLE = 128;
/** The function words and signs that stand inside terms. */
export const INSIDE_TERMS = 256;
/** A contraction without its apostrophe. */
export const HASTY = 512;
/** An abbreviation that is no word without its full stop, so that it keeps it at the end of a sentence too. */
export const ALWAYS_DOTTED = 1024;

const LISTS: [trait: number, words: string][] = [
  [HYPHEN, "- \u2010 \u2011"],
  [PARTICLE, "up down out off away back apart aside forward together"],
  [WEAK_PARTICLE, "on in over through around along"],
  [DO_OR_MODAL, "do does did can could will would shall should may might must"],
  [ARTICLE, "a an the"],
  [INSIDE_TERMS, "of in on at to for and the a an with by per 's ' -"],
  [ALWAYS_DOTTED, "etc inc ltd corp co bros jr sr esq mr mrs dr prof st ave blvd rd vs al approx dept"],
];

const table = lazy(() => {
  const traits = new Map<string, number>();
  const add = (trait: number, words: Iterable<string>) => {
    for (const word of words) traits.set(word, (traits.get(word) ?? 0) | trait);
  };
  add(STOP_WORD, STOP_WORDS);
  add(NUMBER_WORD, numberWords().keys());
  add(HASTY, hastyEndings().keys());
  for (const [trait, words] of LISTS) add(trait, words.split(" "));
  return traits;
});

export const traitsOf = (folded: string) => table().get(folded) ?? 0;
