import { cliticLength, describeValue, type Lexeme, SamesenseError, type Span, scan } from "@samesense/core";
import type { Word } from "./word.js";

/** A lexeme, or a piece of one, with what is known of its spelling. */
export interface Token extends Lexeme {
  word: Word;
}

/** What is read of a token from `@samesense/tokenizer`. */
export type GivenToken = Lexeme & Span;

type WordOf = (spelling: string) => Word;

const isSpelt = ({ kind }: Lexeme) => kind === "word" || kind === "number";
const isOpaque = ({ kind }: Lexeme) => kind === "url" || kind === "email" || kind === "placeholder" || kind === "tag";

/** Adds a lexeme, less its "'s" or "n't", which follows as a token of its own, since a name ends before it. */
function add(tokens: Token[], lexeme: Lexeme, start: number, spelling: string, wordOf: WordOf): void {
  const { kind } = lexeme;
  const end = start + spelling.length;
  const length = kind === "word" ? cliticLength(spelling) : 0;
  const stem = isOpaque(lexeme) ? "<>" : length > 0 ? spelling.slice(0, -length) : spelling;
  tokens.push({ kind, start, end: end - length, word: wordOf(stem) });
  if (length > 0) tokens.push({ kind, start: end - length, end, word: wordOf(spelling.slice(-length)) });
}

function addScanned(tokens: Token[], text: string, offset: number, wordOf: WordOf): void {
  for (const lexeme of scan(text))
    add(tokens, lexeme, offset + lexeme.start, text.slice(lexeme.start, lexeme.end), wordOf);
}

export function tokensOf(text: string, wordOf: WordOf): Token[] {
  const tokens: Token[] = [];
  addScanned(tokens, text, 0, wordOf);
  return tokens;
}

function assertToken(text: string, token: GivenToken, index: number, previousEnd: number): void {
  const isShaped = typeof token?.text === "string" && typeof token.kind === "string" && token.start >= previousEnd;
  if (isShaped && token.end - token.start === token.text.length && text.startsWith(token.text, token.start)) return;
  throw new SamesenseError(
    "INVALID_OPTION",
    `The option "tokens" must hold this text's tokens in order, but tokens[${index}] is ${describeValue(token?.text ?? token)}, ` +
      "which is not at its offsets. Give the result of tokenize(text, { phrases: false }).",
  );
}

/**
 * What `tokensOf` gives for the stretch that `given` covers. The model knows the scanner's pieces, so the few tokens that
 * the tokenizer joined ("U.S.") or cut ("5kg") are scanned again.
 */
export function adoptTokens(text: string, given: readonly GivenToken[], wordOf: WordOf): Token[] {
  const tokens: Token[] = [];
  for (let i = 0; i < given.length; i++) assertToken(text, given[i], i, i > 0 ? given[i - 1].end : 0);
  for (let i = 0; i < given.length; i++) {
    const first = given[i];
    while (i + 1 < given.length && given[i + 1].start === given[i].end && isSpelt(given[i]) && isSpelt(given[i + 1]))
      i++;
    const isWhole = first === given[i] && (isOpaque(first) || first.text.length === 1 || /^\w+$/.test(first.text));
    if (isWhole) add(tokens, first, first.start, first.text, wordOf);
    else addScanned(tokens, text.slice(first.start, given[i].end), first.start, wordOf);
  }
  return tokens;
}
