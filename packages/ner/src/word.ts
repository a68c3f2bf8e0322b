import { hashText, isStopWord } from "@samesense/core";
import { CASING_SHIFT, FLAG, findHash, fold, hashKey, type Lexicon, MOSTLY_CAPITALISED, mixHashes } from "./lexicon.js";

export const CASE = { none: 0, lower: 1, capital: 2, upper: 3, mixed: 4 } as const;

export interface QuantityRole {
  standIn: string;
  canStart: boolean;
  /** A bit for each pattern that the word is a cue for. */
  cues: number;
}

/** All that is known of one spelling, whatever its context. */
export interface Word {
  key: string;
  hash: number;
  /** Its place in the lexicon, or -1. */
  entry: number;
  flags: number;
  /** Its cluster of like words, or -1. */
  cluster: number;
  letterCase: number;
  isStopWord: boolean;
  isPersonal: boolean;
  /** Whether it is also an everyday word in lower case. */
  isOrdinary: boolean;
  /** False for words that are part of a name only between others, so that the network can skip most of a text. */
  mayBeName: boolean;
  /** What the word adds to the hidden layer from each place in the window. The tagger fills it on demand. */
  sums: Int16Array | undefined;
  filledPlaces: number;
  /** The linear model's scores for the word alone, also filled on demand. */
  linearSums: Int16Array | undefined;
  /** Its part in dates and amounts. The rules fill it on demand. */
  role: QuantityRole | undefined;
}

/** No name has a longer word, and the work for a word stays bounded. */
const MAX_WORD_LENGTH = 40;
const SOMETIMES_CAPITALISED = 4;
/** Chat drops the apostrophe, and what is left is in no dictionary: "tell john im late". */
const HASTY = /^(?:im|ive|s?hes|(?:you|they|we)(?:re|ve|ll)|(?:you|they)d)$/;

function caseOf(text: string): number {
  if (!/\p{Lu}/u.test(text)) return /\p{Ll}/u.test(text) ? CASE.lower : CASE.none;
  if (!/\p{Ll}/u.test(text)) return text.length > 1 ? CASE.upper : CASE.capital;
  return /.\p{Lu}/u.test(text) ? CASE.mixed : CASE.capital;
}

export function describeWord(lexicon: Lexicon, spelling: string): Word {
  const text = spelling.length > MAX_WORD_LENGTH ? "<>" : spelling;
  const key = fold(text);
  const hash = hashKey(key.replace(/\d/g, "0"));
  const entry = findHash(lexicon.words, hash);
  const flags = entry < 0 ? 0 : lexicon.wordFlags[entry];
  const letterCase = caseOf(text);
  const isStop = isStopWord(key);
  const casing = flags >> CASING_SHIFT;
  const isInDictionary = (flags & FLAG.ordinary) !== 0;
  const isNameLike = casing === 0 || casing >= SOMETIMES_CAPITALISED || (flags & FLAG.givenName) !== 0;
  const mayBeName =
    letterCase === CASE.lower ? isNameLike && !isStop && key.length > 1 && !HASTY.test(key) : letterCase !== CASE.none;
  return {
    key,
    hash,
    entry,
    flags,
    cluster: entry < 0 ? -1 : lexicon.wordClusters[entry],
    letterCase,
    isStopWord: isStop,
    isPersonal: isStop && /^(?:i|me|my|we|our|you|your)$/.test(key),
    isOrdinary:
      isStop ||
      (casing < MOSTLY_CAPITALISED ? casing > 0 || isInDictionary : isInDictionary && casing === MOSTLY_CAPITALISED),
    mayBeName,
    sums: undefined,
    filledPlaces: 0,
    linearSums: undefined,
    role: undefined,
  };
}

/** The first rows are for case, length and flags; hashed spellings and affixes share the rest. */
export const FIXED_ROWS = 128;
export const FEATURE_ROWS = 10_000;

const hashedRow = (hash: number) => FIXED_ROWS + ((hash >>> 0) % (FEATURE_ROWS - FIXED_ROWS));

export const affixesOf = ({ key, letterCase }: Word) =>
  letterCase !== CASE.none && key.length > 3 ? [key.slice(0, 3), key.slice(-2), key.slice(-3), key.slice(-4)] : [];

/** The word's rows in the network's table of learnt features. */
export function featureRows(word: Word): number[] {
  const { key, hash, entry, flags, letterCase } = word;
  const rows = [letterCase * 9 + (flags >> CASING_SHIFT), 48 + Math.min(key.length, 11)];
  if (entry < 0) rows.push(60 + letterCase);
  if (/\d/.test(key)) rows.push(66 + letterCase);
  for (let bit = 0; bit < CASING_SHIFT; bit++) {
    if (flags & (1 << bit)) rows.push(72 + bit, 84 + bit * 3 + Math.min(Math.max(letterCase - 1, 0), 2));
  }
  if (letterCase === CASE.none || flags & FLAG.frequent) rows.push(hashedRow(mixHashes(1, hash)));
  affixesOf(word).forEach((affix, i) => {
    if (i < 3) rows.push(hashedRow(mixHashes(2 + i, hashText(affix))));
  });
  return rows;
}
