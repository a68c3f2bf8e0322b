import { hashText } from "@samesense/core";
import { matchKey } from "@samesense/normalizer";
import type { Analysis, AnalyzedWord } from "@samesense/similarity";

/** Raise this with any change to the passages or terms of some text, so that stored ones are made again. */
export const TERMS_VERSION = 1;

const MAX_TERM_LENGTH = 48;
const UNSAFE = /[\s\p{Cc}\p{Cs}]/u;
const EVERY_UNSAFE = /[\s\p{Cc}\p{Cs}]/gu;
const WORD_PARTS = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]+/gu;
const PLAIN_KEY = /^[a-z0-9]{1,48}$/;
const NO_PARTS: readonly string[] = [];

/** A key in a form that any engine stores whole. */
export function termOf(key: string): string {
  if (key.length > MAX_TERM_LENGTH) return termOf(`${key.slice(0, MAX_TERM_LENGTH - 8)}#${hashText(key).toString(36)}`);
  return UNSAFE.test(key) ? key.replace(EVERY_UNSAFE, "_") : key;
}

/** What else finds a word: "acme" for "Acme Corp" or "help@acme.com", and the spelling behind a mask. */
export function partsOf({ key, text, value, ignoredAs }: AnalyzedWord): readonly string[] {
  if (ignoredAs ? ignoredAs === "placeholder" : value !== undefined || PLAIN_KEY.test(key)) return NO_PARTS;
  return (
    matchKey(ignoredAs ? text : key)
      .match(WORD_PARTS)
      ?.map(termOf) ?? NO_PARTS
  );
}

/** A text with no words, such as "???", is found by itself alone. */
export function termsOfWordless(text: string): string[] {
  const marks = text.trim();
  return marks === "" ? [] : [termOf(marks)];
}

export function termsOf({ text, words }: Analysis): string[] {
  if (words.length === 0) return termsOfWordless(text);
  const terms = new Set<string>();
  for (const word of words) {
    terms.add(termOf(word.key));
    for (const part of partsOf(word)) terms.add(part);
  }
  return [...terms];
}
