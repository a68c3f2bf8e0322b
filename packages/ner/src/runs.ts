import { CASING_SHIFT, FLAG, findHash, type Lexicon, MOSTLY_CAPITALISED, mixHashes } from "./lexicon.js";
import type { Token } from "./tokens.js";
import { CASE } from "./word.js";

/** Tokens that may hold names, inside a clause that the network does not look beyond. */
export interface Run {
  tokenStart: number;
  tokenEnd: number;
  clauseStart: number;
  clauseEnd: number;
  /** How the clause uses capitals: as prose does, not at all, or as a heading does. */
  style: number;
  /** Its length, and whether it says "I" or "you": chat and reference text use names differently. */
  register: number;
}

/** A shorter line was ended on purpose; a longer one may have been wrapped inside a name. */
const WRAPPED_LINE_LENGTH = 56;
/** Up to this many other tokens may join two parts of a name: "Bank of the West". */
const MAX_LINK_TOKENS = 2;
/** Bounds the decoder's tables. */
export const MAX_RUN_TOKENS = 256;
const STYLE_COUNT = 64;
const SPACING_COUNT = 4 * 8;
const LINE_BREAK = /[\n\r\u2028\u2029]/;
const FIELD_BREAK = /\t|\n[^\n]*\n|\u2029/;

export function runsOf(text: string, tokens: Token[]): Run[] {
  const runs: Run[] = [];
  let clauseStart = 0;
  let lineStart = tokens[0]?.start ?? 0;
  for (let i = 1; i <= tokens.length; i++) {
    let isEnd = i === tokens.length || endsSentence(tokens, i);
    const gapStart = tokens[i - 1].end;
    if (i < tokens.length && tokens[i].start - gapStart > Number(text.charCodeAt(gapStart) === 0x20)) {
      const gap = text.slice(gapStart, tokens[i].start);
      isEnd ||= FIELD_BREAK.test(gap);
      if (LINE_BREAK.test(gap)) {
        isEnd ||= gapStart - lineStart < WRAPPED_LINE_LENGTH && tokens[i].word.letterCase !== CASE.lower;
        lineStart = tokens[i].start;
      }
    }
    if (!isEnd) continue;
    addRuns(runs, tokens, clauseStart, i);
    clauseStart = i;
  }
  return runs;
}

/** Only sure ends count. The network is trained to read across the others. */
function endsSentence(tokens: Token[], next: number): boolean {
  const mark = tokens[next - 1];
  if (mark.kind !== "punctuation" || next < 2 || mark.end === tokens[next].start) return false;
  const { key, flags, letterCase } = tokens[next - 2].word;
  if (mark.word.key === ".") return key.length > (letterCase === CASE.lower ? 2 : 4) && !(flags & FLAG.title);
  return mark.word.key === "?" || mark.word.key === "!";
}

function addRuns(runs: Run[], tokens: Token[], clauseStart: number, clauseEnd: number): void {
  const style = styleOf(tokens, clauseStart, clauseEnd);
  const register = registerOf(tokens, clauseStart, clauseEnd);
  let run: Run | undefined;
  for (let i = clauseStart; i < clauseEnd; i++) {
    const { word } = tokens[i];
    if (word.key === "<>") run = undefined;
    if (!word.mayBeName) continue;
    // A full stop may belong to the name: "Acme Inc."
    const tokenEnd = i + 1 < clauseEnd && tokens[i + 1].word.key === "." && word.key.length < 5 ? i + 2 : i + 1;
    if (run && i - run.tokenEnd <= MAX_LINK_TOKENS && tokenEnd - run.tokenStart <= MAX_RUN_TOKENS) {
      run.tokenEnd = tokenEnd;
    } else {
      run = { tokenStart: i, tokenEnd, clauseStart, clauseEnd, style, register };
      runs.push(run);
    }
  }
}

function styleOf(tokens: Token[], clauseStart: number, clauseEnd: number): number {
  let lowerContent = 0;
  let lowerStops = 0;
  let capitals = 0;
  let needlessCapitals = 0;
  for (let i = clauseStart; i < clauseEnd; i++) {
    const { letterCase, flags, isStopWord, key } = tokens[i].word;
    if (letterCase === CASE.lower) {
      if (isStopWord) lowerStops++;
      else lowerContent++;
    } else if (letterCase !== CASE.none && key !== "i") {
      capitals += i > clauseStart ? 2 : 1;
      const casing = flags >> CASING_SHIFT;
      if (i > clauseStart && casing > 0 && casing < MOSTLY_CAPITALISED - 1) needlessCapitals++;
    }
  }
  const lower = lowerContent > 2 ? 3 : lowerContent > 0 ? 2 : Math.min(lowerStops, 1);
  return lower * 16 + Math.min(capitals, 3) * 4 + Math.min(needlessCapitals, 3);
}

function registerOf(tokens: Token[], clauseStart: number, clauseEnd: number): number {
  let isPersonal = false;
  for (let i = clauseStart; i < clauseEnd; i++) isPersonal ||= tokens[i].word.isPersonal;
  const length = clauseEnd - clauseStart;
  return (length < 4 ? 0 : length < 10 ? 2 : length < 20 ? 4 : 6) + Number(isPersonal);
}

export const CONTEXT_FEATURES = 4;
export const CONTEXT_ROWS = STYLE_COUNT + SPACING_COUNT + 8 + 8;

function pairFlagsOf(lexicon: Lexicon, first: Token, second: Token): number {
  const entry = findHash(lexicon.pairs, mixHashes(first.word.hash, second.word.hash));
  return entry < 0 ? 0 : lexicon.pairFlags[entry];
}

/** Writes the rows of the features that depend on more than one word: style, register, spacing and listed pairs. */
export function writeContextRows(lexicon: Lexicon, tokens: Token[], run: Run, index: number, out: Int32Array): void {
  const token = tokens[index];
  const before = index > run.clauseStart ? tokens[index - 1] : undefined;
  const after = index + 1 < run.clauseEnd ? tokens[index + 1] : undefined;
  out[0] = run.style;
  const spacing = (before?.end === token.start ? 1 : 0) + (after?.start === token.end ? 2 : 0);
  out[1] = STYLE_COUNT + run.register * 4 + spacing;
  out[2] = STYLE_COUNT + SPACING_COUNT + (before ? pairFlagsOf(lexicon, before, token) : 0);
  out[3] = STYLE_COUNT + SPACING_COUNT + 8 + (after ? pairFlagsOf(lexicon, token, after) : 0);
}
