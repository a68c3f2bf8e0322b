import { assertText, describeValue, SamesenseError } from "@samesense/core";

export function assertWords(words: readonly string[], name: string): void {
  if (!Array.isArray(words)) {
    throw new SamesenseError("INVALID_INPUT", `${name} must be an array of words, but is ${describeValue(words)}.`);
  }
  for (const word of words) assertText(word, "Each word");
}

/** Lower case, without accents, invisible characters or a possessive ending. */
export function fold(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replaceAll("’", "'")
    .replace(/(?<=.)'s?$/, "");
}
