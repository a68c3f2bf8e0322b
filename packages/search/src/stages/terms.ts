import { hashText, memoize } from "@samesense/core";
import { type Document, derived, partsOf, type Term, type Word } from "@samesense/document";
import { isListed } from "@samesense/vectors";
import { hasWord } from "@samesense/wordnet/graph";

/** Raise this with any change to the passages or terms of some text, so that stored ones are made again. */
export const TERMS_VERSION = 3;

const MAX_TERM_LENGTH = 48;
const UNSAFE = /[\s\p{Cc}\p{Cs}]/u;
const EVERY_UNSAFE = /[\s\p{Cc}\p{Cs}]/gu;

/** A key in a form that any engine stores whole. */
export function termOf(key: string): string {
  if (key.length > MAX_TERM_LENGTH) return termOf(`${key.slice(0, MAX_TERM_LENGTH - 8)}#${hashText(key).toString(36)}`);
  return UNSAFE.test(key) ? key.replace(EVERY_UNSAFE, "_") : key;
}

/**
 * Most slips are in a vowel or a doubled letter, so "recieve" and "receive" share the outline "~rcv". A final "s" goes
 * too, since an unknown word's may or may not be taken for a plural.
 */
export const outlineOf = memoize(20_000, (key) => {
  if (!/^[a-z]{6,40}$/.test(key)) return undefined;
  const outline = (key[0] + key.slice(1).replace(/[aeiou]|s$/g, "")).replace(/(.)\1+/g, "$1");
  return outline.length >= 3 ? `~${outline}` : undefined;
});

/** Only an unknown word is indexed by outline: it is a slip, or a term that no dictionary can correct to. */
const termsOfTerm = derived(({ key, isContent }: Term): string | readonly string[] => {
  const outline = isContent && !hasWord(key) && !isListed(key) && outlineOf(key);
  return outline ? [termOf(key), outline] : termOf(key);
});

/** A word's key, and what else finds it: "acme" for "help@acme.com", and the spelling behind a mask. */
export function addTermsOf(word: Word, terms: Set<string>): void {
  const own = termsOfTerm(word.term);
  if (typeof own === "string") terms.add(own);
  else for (const term of own) terms.add(term);
  for (const part of partsOf(word)) terms.add(termOf(part));
}

/** A text with no words, such as "???", is found by itself alone. */
export function termsOfWordless(text: string): string[] {
  const marks = text.trim();
  return marks === "" ? [] : [termOf(marks)];
}

export function termsOf(document: Document): string[] {
  const { text, words } = document;
  if (words.length === 0) return termsOfWordless(text);
  const terms = new Set<string>();
  let isHyphenated = false;
  for (const word of words) {
    addTermsOf(word, terms);
    isHyphenated ||= word.pause === "hyphen";
  }
  if (isHyphenated) for (const { key } of document.compounds) terms.add(termOf(key));
  return [...terms];
}
