import { hashText, type TranslationUnit } from "@samesense/core";
import { wordingOf } from "./forms.js";
import type { Sentence, Token } from "./text/sentence.js";

const SEEDS = [0x811c9dc5, 0x2545f491, 0x9e3779b9];
const MAX_WORD_LENGTH = 48;

/** 96 bits in hexadecimal. Saved memories depend on it, so it never changes. */
export function digest(text: string): string {
  let letters = "";
  for (const seed of SEEDS) {
    const hash = hashText(text, seed);
    // Two halves, since small integers are printed much faster.
    letters += (0x10000 + (hash >>> 16)).toString(16).slice(1) + (0x10000 + (hash & 0xffff)).toString(16).slice(1);
  }
  return letters;
}

const short = (word: string) => (word.length > MAX_WORD_LENGTH ? digest(word) : word);

export const sourceKey = (source: string) => `s:${digest(source)}`;
export const contextKey = (source: string, context = "") => `c:${digest(`${source}\0${context}`)}`;
export const pairKey = (source: string, unit: TranslationUnit) =>
  `p:${digest(`${source}\0${unit.context ?? ""}\0${wordingOf(unit)}`)}`;
export const idKey = (id: string) => `i:${digest(id)}`;

/** Values of one kind stand in for each other, since swapping them is easy. No word has a space. */
const VALUE_KEYS = { number: " n", address: " a", placeholder: " p", tag: " t", syntax: " s" };
export const matchingKey = ({ kind, key }: Token) =>
  kind === "word" || kind === "punctuation" || kind === "code" ? key : VALUE_KEYS[kind];

/** The same for sources that differ only in values, case, accelerator, inflection or final punctuation. */
export const looseKey = ({ tokens }: Sentence) => `l:${digest(tokens.map(matchingKey).join(" "))}`;
export const wordKey = (key: string) => `w:${short(key)}`;
export const stemKey = (stem: string) => `t:${short(stem)}`;
export const habitKey = (habit: string, value: string) => `h:${habit}:${value}`;

export const isLexical = ({ kind }: Token) => kind === "word" || kind === "code";

export const bigramKey = (first: Token, second: Token) => `b:${short(first.key)} ${short(second.key)}`;

export function bigramKeys(tokens: readonly Token[]): string[] {
  const keys: string[] = [];
  for (let i = 1; i < tokens.length; i++) {
    if (isLexical(tokens[i - 1]) && isLexical(tokens[i])) keys.push(bigramKey(tokens[i - 1], tokens[i]));
  }
  return keys;
}
