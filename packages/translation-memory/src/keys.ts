import type { TranslationUnit } from "@samesense/core";
import { digest, short } from "./digest.js";
import { wordingOf } from "./forms.js";
import { matchingKey, type Sentence, type Token } from "./text/sentence.js";

export const sourceKey = (source: string) => `s:${digest(source)}`;
export const contextKey = (source: string, context = "") => `c:${digest(`${source}\0${context}`)}`;
export const pairKey = (source: string, unit: TranslationUnit) =>
  `p:${digest(`${source}\0${unit.context ?? ""}\0${wordingOf(unit)}`)}`;
export const idKey = (id: string) => `i:${digest(id)}`;

/** The same for sources that differ only in values, case, accelerator, inflection or final punctuation. */
export const looseKey = ({ tokens }: Sentence) =>
  `l:${digest(tokens.map(({ kind, key }) => matchingKey(kind, key)).join(" "))}`;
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
