import { classAt, DIGIT, LETTER, MARK, matchEnd, nextIndex, PICTOGRAPH, PUNCTUATION, SPACE } from "./characters.js";
import {
  BRACE_PLACEHOLDER,
  DOLLAR_PLACEHOLDER,
  DOMAIN_END,
  EMAIL_DOMAIN,
  EMOJI,
  PERCENT_PLACEHOLDER,
  TAG,
  URL_START,
} from "./scan-patterns.js";
import { assertText } from "./validate.js";

export type LexemeKind =
  "word" | "number" | "email" | "url" | "placeholder" | "tag" | "emoji" | "punctuation" | "symbol";

export interface Lexeme {
  kind: LexemeKind;
  start: number;
  end: number;
}

const [APOSTROPHE, COMMA, DOT, COLON, UNDERSCORE, CURLY_APOSTROPHE] = [0x27, 0x2c, 0x2e, 0x3a, 0x5f, 0x2019];
/** RFC 5321's limit on the part before the "@". Host names are looked for as far back. */
const MAX_NAME_LENGTH = 64;
/** What follows an unclosed bracket is scanned again, so nesting is bounded. */
const MAX_URL_BRACKETS = 3;

/**
 * Cuts text in any language into lexemes that cover every character but white space, in order and in linear time.
 * Digits joined to letters are a word ("3rd", "1.5kg", "v2.1"). Each hyphen, mark and symbol is its own lexeme.
 */
export function scan(text: string): Lexeme[] {
  assertText(text);
  const lexemes: Lexeme[] = [];
  for (let index = 0; index < text.length; index++) index = scanToSpace(text, index, lexemes);
  return lexemes;
}

/** One step of `scan`: appends the lexemes from `start` to the next white space between two, and returns its place. */
export function scanToSpace(text: string, start: number, lexemes: Lexeme[]): number {
  let index = start;
  for (let type = classAt(text, index); type !== SPACE; type = classAt(text, index)) {
    const lexeme = type >= DIGIT ? wordAt(text, index, type) : signAt(text, index, type, lexemes);
    lexemes.push(lexeme);
    index = lexeme.end;
  }
  return index;
}

function wordAt(text: string, start: number, firstType: number): Lexeme {
  let end = start;
  let isNumber = firstType === DIGIT;
  let last = firstType;
  let unit = 0;
  while (end < text.length) {
    unit = text.charCodeAt(end);
    if ((unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a) {
      isNumber = false;
      last = LETTER;
      end++;
      continue;
    }
    if (unit === 0x20) break;
    const type = classAt(text, end);
    if (type >= MARK) {
      if (type === MARK && isNumber) {
        const keycapEnd = matchEnd(EMOJI, text, start);
        if (keycapEnd) return { kind: "emoji", start, end: keycapEnd };
      }
      if (type === LETTER) isNumber = false;
      last = type;
      end = nextIndex(text, end);
    } else if (unit === APOSTROPHE || unit === CURLY_APOSTROPHE) {
      if (classAt(text, end + 1) !== LETTER) break;
      end++;
    } else {
      const isSeparator = unit === DOT || (isNumber && (unit === COMMA || unit === COLON));
      if (!isSeparator || last !== DIGIT || classAt(text, end + 1) !== DIGIT) break;
      end++;
    }
  }
  if (unit === COLON || (unit === DOT && end - start === 3)) {
    const bodyStart = matchEnd(URL_START, text, start);
    if (bodyStart) return { kind: "url", start, end: urlEnd(text, bodyStart) };
  }
  const isRule = text.charCodeAt(start) === UNDERSCORE && !/[^_]/.test(text.slice(start, end));
  return { kind: isNumber ? "number" : isRule ? "symbol" : "word", start, end };
}

/** Anything that starts with neither a letter nor a digit. An address takes back the lexemes of its first part. */
function signAt(text: string, start: number, type: number, lexemes: Lexeme[]): Lexeme {
  let found: Lexeme | undefined;
  switch (text[start]) {
    case ".":
      found = dotAt(text, start, lexemes);
      break;
    case "@":
      found = addressOf("email", text, start, matchEnd(EMAIL_DOMAIN, text, start), lexemes);
      break;
    case "%":
      found = matchOf("placeholder", PERCENT_PLACEHOLDER, text, start);
      break;
    case "{":
      found = matchOf("placeholder", BRACE_PLACEHOLDER, text, start);
      break;
    case "$":
      found = matchOf("placeholder", DOLLAR_PLACEHOLDER, text, start);
      break;
    case "<":
      found = matchOf("tag", TAG, text, start);
      break;
    default:
      if (type === PICTOGRAPH || classAt(text, start + 1) === MARK) found = matchOf("emoji", EMOJI, text, start);
  }
  if (found) return found;
  let end = nextIndex(text, start);
  while (classAt(text, end) === MARK) end = nextIndex(text, end);
  return { kind: type === PUNCTUATION ? "punctuation" : "symbol", start, end };
}

function matchOf(kind: LexemeKind, pattern: RegExp, text: string, start: number): Lexeme | undefined {
  const end = matchEnd(pattern, text, start);
  return end ? { kind, start, end } : undefined;
}

function dotAt(text: string, start: number, lexemes: Lexeme[]): Lexeme | undefined {
  const next = classAt(text, start + 1);
  if (next === DIGIT && (start === 0 || /[\s($=]/.test(text[start - 1]))) {
    const { kind, end } = wordAt(text, start + 1, DIGIT);
    return kind === "emoji" ? undefined : { kind, start, end };
  }
  if (next !== LETTER) return undefined;
  const address = addressOf("url", text, start, matchEnd(DOMAIN_END, text, start), lexemes);
  if (address && text[address.end] === "/") address.end = urlEnd(text, address.end);
  return address;
}

/** Joins the adjacent lexemes before `middle` to an ending that reaches to `end`, and removes them from the list. */
function addressOf(kind: LexemeKind, text: string, middle: number, end: number, lexemes: Lexeme[]): Lexeme | undefined {
  if (!end) return undefined;
  const joiners = kind === "email" ? ".-+" : ".-";
  let first = lexemes.length;
  let edge = middle;
  let needsWord = true;
  for (let i = first - 1; i >= 0 && lexemes[i].end === edge && middle - lexemes[i].start <= MAX_NAME_LENGTH; i--) {
    const part = lexemes[i];
    edge = part.start;
    if (part.kind === "word" || part.kind === "number") first = i;
    else if (needsWord || !joiners.includes(text[edge])) break;
    needsWord = first !== i;
  }
  if (first === lexemes.length) return undefined;
  const { start } = lexemes[first];
  lexemes.length = first;
  return { kind, start, end };
}

/** An address ends before a bracket that it did not open, and before the punctuation of its sentence. */
function urlEnd(text: string, from: number): number {
  let end = from;
  let depth = 0;
  for (let i = from; i < text.length && depth >= 0 && depth <= MAX_URL_BRACKETS; i = nextIndex(text, i)) {
    const type = classAt(text, i);
    if (type === SPACE || type === PICTOGRAPH || '<>"“”«»।॥。，'.includes(text[i])) break;
    if ("([{".includes(text[i])) depth++;
    else if (")]}".includes(text[i])) depth--;
    if (depth === 0 && !".,;:!?'’*…".includes(text[i])) end = nextIndex(text, i);
  }
  return end;
}
