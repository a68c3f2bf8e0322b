import { assertOptions, assertText, memoize, type OptionRule, type PartOfSpeech, rule } from "@samesense/core";
import {
  baseForms,
  sensesOf,
  synsetByName,
  WORD_CLASSES,
  type WordClass,
  wordClassOf,
  wordId,
} from "@samesense/wordnet/graph";

/** A Universal Dependencies tag or a WordNet class. */
export type WupPos = PartOfSpeech | WordClass;

export interface WupOptions {
  /** Keeps only the senses of this part of speech; a pair gives one for each word. All senses count by default. */
  pos?: WupPos | readonly [WupPos | undefined, WupPos | undefined];
}

const TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");
const ONE_POS = rule.oneOf([...WORD_CLASSES, ...TAGS]);
const POS_PAIR: OptionRule = {
  expected: "a pair of them",
  accepts: (value) =>
    Array.isArray(value) && value.length === 2 && value.every((pos) => pos === undefined || ONE_POS.accepts(pos)),
};
const RULES = { pos: rule.either(ONE_POS, POS_PAIR) };

const CACHED_WORDS = 20_000;

/** Far longer than any term in WordNet. Normalizing a longer string could take quadratic time. */
const MAX_WORD_LENGTH = 200;

/** The word as WordNet would write it: lower case, no accents, and single spaces. */
function plainSpelling(word: string): string {
  if (word.length > MAX_WORD_LENGTH || /^[a-z]*$/.test(word)) return word;
  const unaccented = word.normalize("NFKD").replace(/(?<=[a-z])\p{M}+/giu, "");
  return unaccented
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\s+|(?<=[^_])_(?=[^_])/g, " ")
    .trim();
}

function addSenses(senses: number[], spelling: string, wordClass: WordClass): void {
  let bases = baseForms(spelling, wordClass);
  if (bases.length === 0 && spelling.includes("-")) bases = baseForms(spelling.replaceAll("-", " "), wordClass);
  for (const base of bases) for (const synset of sensesOf(wordId(base), wordClass)) senses.push(synset);
}

interface Entry {
  spelling: string;
  /** By part of speech, filled on demand. */
  senses: Partial<Record<WupPos | "any", number[]>>;
}

const entryOf = memoize(CACHED_WORDS, (word): Entry => ({ spelling: plainSpelling(word), senses: {} }));

function sensesWithPos(spelling: string, pos: WupPos | undefined): number[] {
  const named = spelling.includes(".") ? synsetByName(spelling) : -1;
  if (named >= 0) return [named];
  const senses: number[] = [];
  for (const each of WORD_CLASSES) {
    if (pos === undefined || each === pos || each === wordClassOf(pos)) addSenses(senses, spelling, each);
  }
  return senses;
}

function cachedSenses({ spelling, senses }: Entry, pos: WupPos | undefined): number[] {
  senses[pos ?? "any"] ??= sensesWithPos(spelling, pos);
  return senses[pos ?? "any"] as number[];
}

/** Checks the arguments of `wup`, and finds the senses of each word, commonest first within a class. */
export function candidateSenses(a: string, b: string, options: WupOptions | undefined) {
  assertText(a, "a");
  assertText(b, "b");
  assertOptions(options, RULES);
  const pos = options?.pos;
  const entryA = entryOf(a);
  const entryB = entryOf(b);
  return {
    isSameWord: entryA.spelling === entryB.spelling,
    sensesA: cachedSenses(entryA, typeof pos === "object" ? pos[0] : pos),
    sensesB: cachedSenses(entryB, typeof pos === "object" ? pos[1] : pos),
  };
}
