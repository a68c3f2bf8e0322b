import { lazy, scan } from "@samesense/core";
import type { Language } from "../language.js";
import { targetAccelerator } from "./accelerator.js";
import { kindOfLexeme, literalToken, readSentence, type Sentence, type Token, tokenOf } from "./sentence.js";
import { readTargetWord, targetForm } from "./stem.js";
import { byStretches } from "./stretches.js";

export const targetWord = (text: string, start: number) => tokenOf("word", text, start, targetForm(text));

function readWords(prose: string, wordBreaker?: Intl.Segmenter): Token[] {
  const tokens: Token[] = [];
  for (const { kind: lexemeKind, start, end } of scan(prose)) {
    const text = prose.slice(start, end);
    const kind = kindOfLexeme(lexemeKind, text);
    if (kind !== "word") tokens.push(literalToken(kind, text, start));
    else if (!wordBreaker) tokens.push(tokenOf("word", text, start, readTargetWord(text)));
    else for (const { index, segment } of wordBreaker.segment(text)) tokens.push(targetWord(segment, start + index));
  }
  return tokens;
}

const spacedWords = lazy(() => byStretches(readWords));

export const readTarget = (text: string, source: Sentence, { wordBreaker }: Language): Sentence =>
  readSentence(
    text,
    targetAccelerator(text, source.plain, source.accelerator?.marker),
    wordBreaker ? (prose) => readWords(prose, wordBreaker) : spacedWords(),
  );
