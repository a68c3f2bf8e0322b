import { type LexemeKind, scan } from "@samesense/core";
import type { Word } from "./word.js";

export interface Token {
  kind: LexemeKind;
  start: number;
  end: number;
  word: Word;
}

const CLITIC = /['’](?:s|d|m|ll|re|ve)$/i;
const isApostrophe = (unit: number) => unit === 0x27 || unit === 0x2019;

/** The scanner's lexemes, with "'s", "'ll" and their like cut off, since a name ends before them. */
export function tokensOf(text: string, wordOf: (spelling: string) => Word): Token[] {
  const tokens: Token[] = [];
  for (const { kind, start, end } of scan(text)) {
    const isOpaque = kind === "url" || kind === "email" || kind === "placeholder" || kind === "tag";
    const spelling = isOpaque ? "<>" : text.slice(start, end);
    const mayHaveClitic =
      kind === "word" && (isApostrophe(text.charCodeAt(end - 2)) || isApostrophe(text.charCodeAt(end - 3)));
    const cut = mayHaveClitic ? spelling.search(CLITIC) : -1;
    if (cut > 0) {
      tokens.push({ kind, start, end: start + cut, word: wordOf(spelling.slice(0, cut)) });
      tokens.push({ kind, start: start + cut, end, word: wordOf(spelling.slice(cut)) });
    } else tokens.push({ kind, start, end, word: wordOf(spelling) });
  }
  return tokens;
}
