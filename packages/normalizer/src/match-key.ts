import { assertText } from "@samesense/core";
import { americanSpelling } from "./spellings.js";

/** Letters and marks that Unicode does not decompose. */
const PLAIN_FORMS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ħ: "h",
  ς: "σ",
  "‘": "'",
  "’": "'",
  ʼ: "'",
  "`": "'",
  "“": '"',
  "”": '"',
  "‐": "-",
  "−": "-",
};
const SPECIAL = /[ßæœøłđðþıħς‘’ʼ`“”‐−]/g;

/** In Devanagari and many other scripts a mark is a vowel, so only Latin and Greek letters lose theirs. */
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;

/** Soft hyphens, zero-width spaces, direction marks, word joiners, the BOM, and the emoji presentation selector. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\ufe0f/g;

/** Normalization sorts a run of marks in quadratic time, so long runs are broken as in UAX #15's stream-safe format. */
const LONG_MARK_RUN = /[\p{M}\uff9e\uff9f]{30}/gu;

/** Folds case, accents, Unicode forms, curly quotes and runs of white space, but not spelling. */
export function foldCharacters(text: string): string {
  if (/^[!-_a-~]*$/.test(text)) return text.toLowerCase();
  const decomposed = text
    .replace(INVISIBLE, "")
    .replace(LONG_MARK_RUN, "$&\u034f")
    .replaceAll("´", "'")
    .normalize("NFKD")
    .toLowerCase();
  const plain = decomposed.replace(ACCENTS, "").replace(SPECIAL, (character) => PLAIN_FORMS[character]);
  return plain.replace(/\s+/g, " ").normalize("NFC");
}

/**
 * The form under which two spellings of a word or term match: lower case, without accents, in Unicode's compatibility
 * form, with straight quotes and American spelling. It does not lemmatize.
 */
export function matchKey(word: string): string {
  assertText(word, "word");
  if (/^[a-z]+$/.test(word)) return americanSpelling(word);
  const folded = foldCharacters(word);
  if (/^[a-z]+$/.test(folded)) return americanSpelling(folded);
  // Addresses, paths and placeholders are identifiers, whose spelling matters.
  return /^[a-z' -]+$/.test(folded) ? folded.replace(/[a-z]+/g, americanSpelling) : folded;
}
