import { findValues, matchKey, type Value } from "@samesense/normalizer";
import type { TaggedSentence, Token } from "@samesense/tokenizer";
import { type Form, formOf, termAt } from "./forms.js";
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
const NO_VALUES: readonly Value[] = [];

export interface Reading {
  words: DraftWord[];
  /** Whether some word could be part of a frame. */
  hasFrameCue: boolean;
}

/** Tagged tokens, reduced to the words that are compared. With `splitsUnits`, "3 days" is a number and a word. */
export function readWords(text: string, sentences: readonly TaggedSentence[], splitsUnits = false): Reading {
  const words: DraftWord[] = [];
  let hasFrameCue = false;
  for (let sentence = 0; sentence < sentences.length; sentence++) {
    const { tokens, words: spellings } = sentences[sentence];
    let hasValueCue = false;
    let previousPos = "";
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index];
      const form = formOf(token, spellings[index]);
      // The pronoun is the commonest word that looks like a number.
      hasValueCue ||=
        form.isValueCue &&
        !(form.lower === "i" && previousPos !== "NOUN" && previousPos !== "PROPN" && previousPos !== "VERB");
      previousPos = token.pos;
      hasFrameCue ||= form.frameCueFrom <= sentences.length;
    }
    const values = hasValueCue ? findValues(text, tokens) : NO_VALUES;
    let next = 0;
    let pause: Pause = "stop";
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index];
      let word: DraftWord;
      if (next < values.length && values[next].tokenStart === index) {
        const value = values[next++];
        let last = value.tokenEnd - 1;
        if (splitsUnits && value.kind === "quantity")
          while (last > index && tokens[last].start >= (value.figure?.end ?? 0)) last--;
        const spelling = text.slice(value.start, tokens[last].end);
        word = draftWord(spelling, spelling.toLowerCase(), value.start, "NUM", termOf(value.key, Category.Number));
        word.value = value;
        index = last;
      } else {
        const form = formOf(token, spellings[index]);
        const term = termOfToken(text, form, tokens, index);
        if (!term) {
          const mark = PAUSES.get(token.text);
          const isDash = mark === "hyphen" && (index === 0 || tokens[index - 1].end !== token.start);
          if (mark && pause !== "stop") pause = isDash ? "comma" : mark;
          continue;
        }
        word = draftWord(token.text, form.lower, token.start, token.pos, term, form.lowerId);
        word.isStopWord = token.isStopWord && term.category !== Category.Symbol;
        if (token.kind === "email" || token.kind === "url") word.kind = "address";
        else if (token.kind === "placeholder" || token.kind === "tag") word.kind = "placeholder";
      }
      word.pause = pause;
      word.sentence = sentence;
      words.push(word);
      pause = "";
    }
  }
  return { words, hasFrameCue };
}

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
