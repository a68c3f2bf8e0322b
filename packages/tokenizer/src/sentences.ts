import { type Lexeme, type LexemeKind, scanToSpace } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import { joinFrom } from "./joins.js";
import type { Token } from "./token.js";
import { ALWAYS_DOTTED, STOP_WORD } from "./traits.js";
import { standInFor, type Word } from "./word.js";
import { plainWordAt, wordAt } from "./word-cache.js";

/** `words[i]` describes `tokens[i]`. */
export interface Sentence {
  tokens: Token[];
  words: Word[];
  hasMarkup: boolean;
}

const AFTER_IT_IS = /^ (?:an?|the|not|been|so|too|just|because|ok|okay|my|your|really|like)(?![\w-])/i;
const DETERMINER = /^(?:his|her|their|its|my|your|our|the|a)$/;

function add(
  { tokens, words }: Sentence,
  kind: LexemeKind,
  text: string,
  start: number,
  end: number,
  word: Word,
): void {
  tokens.push({ text, start, end, pos: "X", isStopWord: (word.traits & STOP_WORD) !== 0, kind });
  words.push(word);
}

/** Some spellings are a contraction only in some places: "as is his wont", "its tail" but "its a pity". */
function isContraction({ folded }: Word, { words }: Sentence, source: string, end: number): boolean {
  if (folded === "wont" || folded === "cant") return !DETERMINER.test(words.at(-1)?.folded ?? "");
  if (folded === "its") return AFTER_IT_IS.test(source.slice(end, end + 10));
  return folded !== "lets" || (words.length === 0 && /^ (?!you|users?|the)[a-z]/.test(source.slice(end, end + 8)));
}

function addPieces(sentence: Sentence, pieces: readonly Word[], { kind, start }: Lexeme): void {
  let from = start;
  for (const piece of pieces) {
    const { text } = piece;
    add(sentence, /^[\d.,:]+$/.test(text) ? "number" : kind, text, from, from + text.length, piece);
    from += text.length;
  }
}

function addOpaque(sentence: Sentence, source: string, { kind, start, end }: Lexeme): void {
  const text = source.slice(start, end);
  sentence.hasMarkup ||= kind === "tag";
  add(sentence, kind, text, start, end, standInFor(kind, text));
}

function addLexeme(sentence: Sentence, source: string, lexeme: Lexeme): void {
  const { kind, start, end } = lexeme;
  const isSpelt = kind === "word" || kind === "punctuation" || kind === "number" || kind === "symbol";
  const word = isSpelt ? wordAt(source, start, end) : undefined;
  if (!word) addOpaque(sentence, source, lexeme);
  else if (word.pieces && isContraction(word, sentence, source, end)) addPieces(sentence, word.pieces, lexeme);
  else add(sentence, kind, word.text, start, end, word);
}

/** Adds the lexeme at `index`, or the longer token that it opens, and returns the index of the next. */
function addJoined(sentence: Sentence, text: string, lexemes: Lexeme[], index: number, sentenceEnd: number): number {
  const join = index + 1 < lexemes.length ? joinFrom(text, lexemes[index], sentenceEnd) : undefined;
  let last = index;
  while (join && last + 1 < lexemes.length && lexemes[last].end < join.end) last++;
  const isJoined = join !== undefined && lexemes[last].end === join.end;
  addLexeme(sentence, text, isJoined ? join : lexemes[index]);
  return (isJoined ? last : index) + 1;
}

const unitAt = (text: string, index: number) => (index < text.length ? text.charCodeAt(index) : 0x20);

/** Adds a word or mark that needs no scanning, as nearly all do. Gives its end, or `place` if there is none. */
function addPlain(sentence: Sentence, text: string, place: number, sentenceEnd: number): number {
  const word = plainWordAt(text, place, -1);
  if (word !== undefined) {
    const end = place + word.length;
    const mayJoin =
      unitAt(text, end) === 0x2e &&
      (end + 1 !== sentenceEnd || unitAt(text, end + 1) !== 0x20 || (word.traits & ALWAYS_DOTTED) !== 0);
    if (mayJoin || word.pieces !== undefined) return place;
    add(sentence, "word", word.text, place, end, word);
    return end;
  }
  const unit = text.charCodeAt(place);
  const next = unitAt(text, place + 1);
  const isAlone =
    unit === 0x2c || unit === 0x28 || unit === 0x29 || unit === 0x22
      ? next < 0x80
      : next === 0x20 && (unit === 0x2e || unit === 0x3f || unit === 0x21);
  if (!isAlone) return place;
  const mark = wordAt(text, place, place + 1);
  add(sentence, "punctuation", mark.text, place, place + 1, mark);
  return place + 1;
}

/** Hands over each sentence as single words, split as UD English splits them and not yet tagged. */
export function forEachSentence(
  text: string,
  abbreviations: readonly string[] | undefined,
  visit: (sentence: Sentence) => void,
): void {
  // The lexemes between two spaces, of which those from `next` are still to be added. A sentence may end among them.
  let lexemes: Lexeme[] = [];
  let next = 0;
  let place = 0;
  for (const { end } of segment(text, abbreviations && { abbreviations })) {
    const sentence: Sentence = { tokens: [], words: [], hasMarkup: false };
    for (;;) {
      while (next < lexemes.length && lexemes[next].start < end) next = addJoined(sentence, text, lexemes, next, end);
      if (next < lexemes.length || place >= end) break;
      const plainEnd = addPlain(sentence, text, place, end);
      if (plainEnd > place) place = unitAt(text, plainEnd) === 0x20 ? plainEnd + 1 : plainEnd;
      else {
        lexemes = [];
        next = 0;
        place = scanToSpace(text, place, lexemes) + 1;
      }
    }
    visit(sentence);
  }
}
