import { isStopWord, lazy, memoize, scan } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import { baseForms } from "@samesense/wordnet/words";
import { fold } from "./words.js";

const CACHED_WORDS = 200_000;
const MAX_WORD_LENGTH = 40;

function lemmaOf(word: string): string {
  const base = baseForms(word)[0] ?? word;
  // "Founded" stays whole: filed under "found", it would answer for a word that mostly means "find".
  return base === word || baseForms(base)[0] === base ? base : word;
}

/** The lemma, or "" for a word to drop. */
const termOf = lazy(() =>
  memoize(CACHED_WORDS, (token) => {
    const word = token.length > MAX_WORD_LENGTH ? "" : fold(token);
    return word.length > 1 && !/^\d/.test(word) && !isStopWord(word) ? lemmaOf(word) : "";
  }),
);

/** Each sentence as lower-case base forms, without stop words, single letters, numbers or addresses. */
export function* prepareSentences(text: string): Generator<string[]> {
  const term = termOf();
  for (const { text: sentence } of segment(text)) {
    yield scan(sentence)
      .map(({ kind, start, end }) => (kind === "word" ? term(sentence.slice(start, end)) : ""))
      .filter((word) => word !== "");
  }
}
