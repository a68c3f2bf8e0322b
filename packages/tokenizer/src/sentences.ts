import { type Lexeme, type LexemeKind, scan } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import { joinFrom } from "./joins.js";
import type { Token } from "./token.js";
import { standInFor, type Word, wordAt } from "./word.js";

/** `words[i]` describes `tokens[i]`. */
export interface Sentence {
  tokens: Token[];
  words: Word[];
}

const AFTER_IT_IS = /^ (?:an?|the|not|been|so|too|just|because|ok|okay|my|your|really|like)(?![\w-])/i;
const DETERMINER = /^(?:his|her|their|its|my|your|our|the|a)$/;

function add({ tokens, words }: Sentence, kind: LexemeKind, text: string, start: number, word: Word): void {
  tokens.push({ text, start, end: start + text.length, pos: "X", isStopWord: word.isStopWord, kind });
  words.push(word);
}

/** Some spellings are a contraction only in some places: "as is his wont", "its tail" but "its a pity". */
function isContraction({ folded }: Word, { words }: Sentence, source: string, end: number): boolean {
  if (folded === "wont" || folded === "cant") return !DETERMINER.test(words.at(-1)?.folded ?? "");
  if (folded === "its") return AFTER_IT_IS.test(source.slice(end, end + 10));
  return folded !== "lets" || (words.length === 0 && /^ (?!you|users?|the)[a-z]/.test(source.slice(end, end + 8)));
}

function addLexeme(sentence: Sentence, source: string, { kind, start, end }: Lexeme): void {
  if (kind !== "word" && kind !== "punctuation" && kind !== "number" && kind !== "symbol") {
    const text = source.slice(start, end);
    add(sentence, kind, text, start, standInFor(kind, text));
    return;
  }
  const word = wordAt(source, start, end);
  if (!word.pieces || !isContraction(word, sentence, source, end)) {
    add(sentence, kind, word.text, start, word);
    return;
  }
  let from = start;
  for (const piece of word.pieces) {
    add(sentence, /^[\d.,:]+$/.test(piece.text) ? "number" : kind, piece.text, from, piece);
    from += piece.text.length;
  }
}

/** Hands over each sentence as single words, split as UD English splits them and not yet tagged. */
export function forEachSentence(
  text: string,
  abbreviations: readonly string[] | undefined,
  visit: (sentence: Sentence) => void,
): void {
  const lexemes = scan(text);
  let index = 0;
  for (const { end } of segment(text, abbreviations && { abbreviations })) {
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
