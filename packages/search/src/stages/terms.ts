import { hashText, memoize } from "@samesense/core";
import { lemmatize, matchKey } from "@samesense/normalizer";
import type { Analysis, AnalyzedWord } from "@samesense/similarity";
import { hasWord } from "@samesense/wordnet";

/** Raise this with any change to the passages or terms of some text, so that stored ones are made again. */
export const TERMS_VERSION = 2;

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
      ?.map(termOfPart) ?? NO_PARTS
  );
}

const termOfPart = memoize(10_000, (part) => termOf(matchKey(lemmatize(part))));

/**
 * Most slips are in a vowel or a doubled letter, so "recieve" and "receive" share the outline "~rcv". A final "s" goes
 * too, since an unknown word's may or may not be taken for a plural.
 */
export const outlineOf = memoize(20_000, (key) => {
  if (!/^[a-z]{6,40}$/.test(key)) return undefined;
  const outline = (key[0] + key.slice(1).replace(/[aeiou]|s$/g, "")).replace(/(.)\1+/g, "$1");
  return outline.length >= 3 ? `~${outline}` : undefined;
});

/** Only a word that WordNet lacks is indexed by outline: it is a slip, or a term that no dictionary can correct to. */
export const outlineOfUnknown = ({ key, isStopWord }: AnalyzedWord) =>
  isStopWord || hasWord(key) ? undefined : outlineOf(key);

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
    const outline = outlineOfUnknown(word);
    if (outline) terms.add(outline);
  }
  return [...terms];
}
