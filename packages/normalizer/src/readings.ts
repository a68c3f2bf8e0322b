import { allowedCapacity, detached, lazy } from "@samesense/core";
import { mayBeParticiple, mayBeSurname, needsContext } from "./context.js";
import { ordinaryBase } from "./inflections.js";
import { lemmaOf, lemmaWithBase, TAGS, unknownTag } from "./lemmatize.js";
import { matchKey } from "./match-key.js";
import { numberValue } from "./number-value.js";

/** What follows from a spelling and its tag alone. */
export interface Reading {
  word: string;
  pos: string;
  lemma: string;
  key: string;
  value: number | undefined;
  isFixed: boolean;
  needsContext: boolean;
  mayBeParticiple: boolean;
  mayBeSurname: boolean;
}

/** "The one I want" and "wait a second" count nothing. */
const isOnlyNumberLike = (lemma: string, pos: string) =>
  (lemma === "one" && (pos === "PRON" || pos === "NOUN")) || (lemma === "second" && (pos === "NOUN" || pos === "VERB"));

function readingWith(word: string, pos: string, lemma: string, key: string, value?: number, isOpen = false): Reading {
  const isParticiple = mayBeParticiple(word, pos);
  const isSurname = mayBeSurname(word, pos, lemma);
  return {
    word,
    pos,
    lemma,
    key,
    value,
    isFixed: !isParticiple && !isSurname && !isOpen,
    needsContext: isOpen,
    mayBeParticiple: isParticiple,
    mayBeSurname: isSurname,
  };
}

export function readByRules(word: string, pos: string): Reading {
  const lemma = lemmaOf(word, pos);
  const value = isOnlyNumberLike(lemma, pos) ? undefined : numberValue(word);
  return readingWith(word, pos, lemma, matchKey(lemma), value, needsContext(word));
}

/** Letters, but for the plural of an acronym. */
const ORDINARY = /^(?:[A-Za-z][a-z]{2,40}|(?![A-Z]{2,}s$)[A-Za-z]{1,40})$/;
const FIGURE = /^(?:\d{1,9}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.\d{1,6})?$/;

/** What the rules would give, for the nine new words in ten that need none of them. */
export function quickReading(word: string, pos: string): Reading | undefined {
  if (!TAGS.includes(pos)) throw unknownTag(pos);
  if (!ORDINARY.test(word)) {
    const digits = FIGURE.test(word) && word.replaceAll(",", "");
    return digits ? readingWith(word, pos, digits, digits, Number(digits)) : undefined;
  }
  const lowerCase = word.toLowerCase();
  const base = ordinaryBase(lowerCase, pos);
  if (base === undefined) return undefined;
  if (word === lowerCase) return readingWith(word, pos, base, base);
  const lemma = lemmaWithBase(word, lowerCase, base, pos);
  return readingWith(word, pos, lemma, lemma === word ? lowerCase : base);
}

const read = (word: string, pos: string) => quickReading(word, pos) ?? readByRules(word, pos);

// A reading stands in one of two neighbouring slots. A Map of words, each with its tags, took twice as many reads of
// memory, and those were most of what `normalize` cost.
const MAX_READINGS = 2 ** 16;
const MAX_CACHED_LENGTH = 64;
const table = lazy(() =>
  new Array<Reading | undefined>(2 ** Math.ceil(Math.log2(Math.max(2, allowedCapacity(MAX_READINGS))))).fill(undefined),
);

export function readingOf(word: string, pos: string): Reading {
  if (word.length > MAX_CACHED_LENGTH || typeof pos !== "string" || pos === "") return read(word, pos);
  let hash = pos.charCodeAt(pos.length - 1) + pos.length;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x9e3779b1);
  const readings = table();
  const slot = (hash >>> 16) & (readings.length - 1);
  const first = readings[slot];
  if (first !== undefined && first.pos === pos && first.word === word) return first;
  const second = readings[slot ^ 1];
  const reading =
    second !== undefined && second.pos === pos && second.word === word ? second : read(detached(word), pos);
  if (first !== undefined) readings[slot ^ 1] = first;
  readings[slot] = reading;
  return reading;
}
