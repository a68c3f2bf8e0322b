import { findValues, isValueCueAt, matchKey, type Value } from "@samesense/normalizer";
import type { TaggedSentence, Token } from "@samesense/tokenizer";
import { type Form, formOf, knownTerm, termAt } from "./forms.js";
import { letterKey, symbolKey } from "./symbols.js";
import { Category, type Term, termOf } from "./term.js";
import { type DraftWord, draftWord, type Pause } from "./word.js";

const SIGN_WORDS = new Map(
  Object.entries({ "%": "percent", $: "dollar", "€": "euro", "£": "pound", "₹": "rupee", "¥": "yen", "&": "and" }),
);
const PAUSES = new Map<string, Pause>([
  ["-", "hyphen"],
  ["‐", "hyphen"],
  ...[",", "(", ")", "[", "]", "–", "—", "--", "|"].map((mark) => [mark, "comma"] as const),
  ...[";", ":", ".", "!", "?", "...", "…"].map((mark) => [mark, "stop"] as const),
]);

export interface Reading {
  words: DraftWord[];
  /** Whether some word could be part of a frame. */
  hasFrameCue: boolean;
}

/** Tagged tokens, reduced to the words that are compared. With `splitsUnits`, "3 days" is a number and a word. */
export function readWords(text: string, sentences: readonly TaggedSentence[], splitsUnits = false): Reading {
  const reading: Reading = { words: [], hasFrameCue: false };
  for (let sentence = 0; sentence < sentences.length; sentence++) {
    const { tokens, words: spellings } = sentences[sentence];
    let cues: number[] | undefined;
    for (let index = 0; index < tokens.length; index++) {
      const form = formOf(tokens[index], spellings[index]);
      if (form.frameCueFrom <= sentences.length) reading.hasFrameCue = true;
      if (!form.isValueCue || !isValueCueAt(tokens, index)) continue;
      cues ??= [];
      cues.push(index);
    }
    const values = cues && findValues(text, tokens, cues);
    addWords(reading.words, text, sentences[sentence], sentence, values, splitsUnits);
  }
  return reading;
}

function addWords(
  words: DraftWord[],
  text: string,
  { tokens, words: spellings }: TaggedSentence,
  sentence: number,
  values: readonly Value[] | undefined,
  splitsUnits: boolean,
): void {
  let next = 0;
  let pause: Pause = "stop";
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    let word: DraftWord;
    if (values !== undefined && next < values.length && values[next].tokenStart === index) {
      const value = values[next++];
      index = splitsUnits ? lastOfFigure(value, tokens) : value.tokenEnd - 1;
      word = wordOfValue(text.slice(value.start, tokens[index].end), value);
    } else {
      const form = formOf(token, spellings[index]);
      const known = token.kind === "word" && !form.isDoubtful ? knownTerm(form, token.pos) : undefined;
      const term = known ?? termOfToken(text, form, tokens, index);
      if (term === undefined) {
        if (pause !== "stop") pause = pauseAt(tokens, index) ?? pause;
        continue;
      }
      word = draftWord(token.text, form.lower, token.start, token.pos, term, form.lowerId);
      word.isStopWord = token.isStopWord && term.category !== Category.Symbol;
      if (known === undefined) word.kind = kindOf(token);
    }
    word.pause = pause;
    word.sentence = sentence;
    words.push(word);
    pause = "";
  }
}

function lastOfFigure({ kind, figure, tokenStart, tokenEnd }: Value, tokens: readonly Token[]): number {
  let last = tokenEnd - 1;
  if (kind === "quantity") while (last > tokenStart && tokens[last].start >= (figure?.end ?? 0)) last--;
  return last;
}

function wordOfValue(spelling: string, value: Value): DraftWord {
  const word = draftWord(spelling, spelling.toLowerCase(), value.start, "NUM", termOf(value.key, Category.Number));
  word.value = value;
  return word;
}

function pauseAt(tokens: readonly Token[], index: number): Pause | undefined {
  const mark = PAUSES.get(tokens[index].text);
  const isDash = mark === "hyphen" && (index === 0 || tokens[index - 1].end !== tokens[index].start);
  return isDash ? "comma" : mark;
}

const kindOf = ({ kind }: Token): DraftWord["kind"] =>
  kind === "email" || kind === "url" ? "address" : kind === "placeholder" || kind === "tag" ? "placeholder" : "plain";

function termOfToken(source: string, form: Form, tokens: readonly Token[], index: number): Term | undefined {
  const { text, kind } = tokens[index];
  switch (kind) {
    case "word":
    case "number": {
      if (form.lower === "no" || form.lower === "no.") return termOfNo(tokens, index);
      const term = termAt(form, tokens, index);
      const letter = text.length === 1 && term.key.length === 1 && text <= "z" && letterKey(tokens, index);
      return letter ? termOf(letter, Category.Symbol) : term;
    }
    case "email":
    case "url":
      return termOf(kind === "url" ? text : form.lower, Category.Name);
    case "placeholder":
    case "tag":
      return termOf(text, Category.Noun);
    case "emoji":
      return termOf(matchKey(text).replace(/\p{Emoji_Modifier}/gu, "") || text, Category.Symbol);
    default: {
      if (text === "." || text === "," || text === "?") return undefined;
      const symbol = symbolKey(source, tokens, index);
      if (symbol) return termOf(symbol, Category.Symbol);
      const word = SIGN_WORDS.get(text);
      if (word) return termOf(word, word === "and" ? Category.Conjunction : Category.Noun);
      return kind === "symbol" && /^[\p{So}\p{Sm}\p{Sc}\p{No}]$/u.test(text) && text > "~" && !/[®™©•▪►│─°]/.test(text)
        ? termOf(text, Category.Symbol)
        : undefined;
    }
  }
}

/** "No, thanks" and "No. 5" negate nothing. */
function termOfNo(tokens: readonly Token[], index: number): Term {
  const next: Token | undefined = tokens[index + 1];
  const isDotted = tokens[index].text.endsWith(".") || next?.text === ".";
  if (/^\d/.test(tokens[index + (next?.text === "." ? 2 : 1)]?.text ?? "") && isDotted)
    return termOf("number", Category.Noun);
  const negates = !isDotted && next !== undefined && (next.kind === "word" || /^["'“‘`-]/.test(next.text));
  return termOf("no", negates ? Category.Negator : Category.Other);
}
