import { type Lexeme, type LexemeKind, scan } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import { joinFrom } from "./joins.js";
import type { Token } from "./token.js";
import { standInFor, type Word, wordOf } from "./word.js";

/** `words[i]` describes `tokens[i]`. */
export interface Sentence {
  tokens: Token[];
  words: Word[];
}

const DETERMINER = /^(?:his|her|their|its|my|your|our|the|a)$/;

function add({ tokens, words }: Sentence, kind: LexemeKind, text: string, start: number, word: Word): void {
  tokens.push({ text, start, end: start + text.length, pos: "X", isStopWord: word.isStopWord, kind });
  words.push(word);
}

function addLexeme(sentence: Sentence, source: string, { kind, start, end }: Lexeme): void {
  const text = source.slice(start, end);
  const isSpelled = kind === "word" || kind === "punctuation" || kind === "number" || kind === "symbol";
  const word = isSpelled ? wordOf(text) : standInFor(kind, text);
  // "As is his wont" holds no contraction.
  const staysWhole =
    !word.pieces || (/^(?:wo|ca)nt$/.test(word.folded) && DETERMINER.test(sentence.words.at(-1)?.folded ?? ""));
  if (staysWhole) {
    add(sentence, kind, text, start, word);
    return;
  }
  let from = start;
  for (const piece of word.pieces ?? []) {
    const pieceKind = /^[\d.,:]+$/.test(piece.folded) ? "number" : kind;
    add(sentence, pieceKind, source.slice(from, from + piece.length), from, piece);
    from += piece.length;
  }
}

/** Hands over each sentence as single words, split as UD English splits them and not yet tagged. */
export function forEachSentence(text: string, visit: (sentence: Sentence) => void): void {
  const lexemes = scan(text);
  let index = 0;
  for (const { end } of segment(text)) {
    const sentence: Sentence = { tokens: [], words: [] };
    while (index < lexemes.length && lexemes[index].start < end) {
      let lexeme = lexemes[index++];
      const join = index < lexemes.length && lexemes[index].start === lexeme.end && joinFrom(text, lexeme, end);
      if (join) {
        let last = index - 1;
        while (last + 1 < lexemes.length && lexemes[last].end < join.end) last++;
        if (lexemes[last].end === join.end) {
          lexeme = join;
          index = last + 1;
        }
      }
      addLexeme(sentence, text, lexeme);
    }
    visit(sentence);
  }
}
