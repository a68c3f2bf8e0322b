import { isStopWord, type LexemeKind, lazy, memoize, type Span, scan, spanOf } from "@samesense/core";
import { findCodes } from "@samesense/messages";
import { lemmatize, matchKey } from "@samesense/normalizer";
import type { Language } from "../language.js";
import { type Accelerator, markedRange, sourceAccelerator, targetAccelerator } from "./accelerator.js";
import { stemOf } from "./stem.js";

/** A `code` is a word that is not language: "mp3", "file_name", "notes.txt". `syntax` is ICU's. */
type TokenKind = "word" | "code" | "number" | "address" | "placeholder" | "tag" | "syntax" | "punctuation";

/** Offsets point into the sentence's `plain`. */
export interface Token extends Span {
  kind: TokenKind;
  /** Tokens of the same form need no repair. */
  form: string;
  /** An English word's lemma, a target word's stem, or else the form. */
  key: string;
  /** Whether it is a word, and not an English function word. */
  isContent: boolean;
  /** Roughly how much of a translation it accounts for. */
  weight: number;
}

export interface Sentence {
  text: string;
  /** The text without its accelerator. */
  plain: string;
  accelerator: Accelerator | undefined;
  /** The part of `plain` between the leading white space and the final punctuation. */
  start: number;
  end: number;
  /** The final punctuation, with any space before it. */
  ending: string;
  tokens: Token[];
  weight: number;
}

const KINDS: Record<LexemeKind, TokenKind> = {
  word: "word",
  number: "number",
  email: "address",
  url: "address",
  placeholder: "placeholder",
  tag: "tag",
  emoji: "punctuation",
  punctuation: "punctuation",
  symbol: "punctuation",
};
const FINAL_MARK = /[\s.:…!?।॥|。：！？؟۔։።]/;
const QUOTE = /^["'“”‘’«»„‚‹›`「」]$/;
/** A path, a file name or a command-line flag. */
const IDENTIFIER =
  /(?<![\w./~<-])(?:(?:~|\.\.?)?(?:\/\.?[\w-]+(?:\.[\w-]+)*){2,}|--[a-z][\w-]*\w|[A-Za-z][\w-]+(?:\.[a-z][a-z\d]{1,7})+)(?![\p{L}\p{N}@_])/gu;
const CLITIC = /(?<=\p{L})(?:n['’]t|['’](?:s|re|ve|ll|d|m)|(?<=^can)not)$/iu;
const FULL_FORMS = new Map(
  Object.entries({ "n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "'d": "would" }),
);
const SHORTENED = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall" }));

const englishWords = lazy(() =>
  memoize(50_000, (word) => {
    const folded = matchKey(word);
    const form = FULL_FORMS.get(folded) ?? folded;
    const isContent = !isStopWord(form);
    return { form, key: isContent ? matchKey(lemmatize(form)) : form, isContent };
  }),
);

function englishWord(plain: string, start: number, end: number, word = plain.slice(start, end)): Token {
  const { form, key, isContent } = englishWords()(word);
  return {
    text: plain.slice(start, end),
    start,
    end,
    kind: "word",
    form,
    key,
    isContent,
    weight: isContent ? 0.6 + Math.min(word.length, 12) / 15 : 0.4,
  };
}

function addEnglishWord(tokens: Token[], plain: string, start: number, end: number): void {
  const word = plain.slice(start, end);
  const cut = /['’]|^cannot$/i.test(word) ? (CLITIC.exec(word)?.index ?? 0) : 0;
  if (cut === 0) {
    tokens.push(englishWord(plain, start, end, word));
    return;
  }
  const host = word.slice(0, cut);
  const isShortIs = /^(?:it|he|she|that|there|here|what|who|where|how)['’]s$/i.test(word);
  tokens.push(
    englishWord(plain, start, start + cut, /t$/i.test(word) ? SHORTENED.get(host.toLowerCase()) : host),
    englishWord(plain, start + cut, end, isShortIs ? "is" : undefined),
  );
}

export function targetWord(plain: string, start: number, end: number): Token {
  const text = plain.slice(start, end);
  return { text, start, end, kind: "word", form: text.toLowerCase(), key: stemOf(text), isContent: true, weight: 1 };
}

function read(text: string, accelerator: Accelerator | undefined, addWord: typeof addEnglishWord): Sentence {
  const plain = accelerator
    ? text.slice(0, accelerator.at) + text.slice(accelerator.at + accelerator.text.length)
    : text;
  const start = plain.length - plain.trimStart().length;
  let end = plain.length;
  while (end > start && FINAL_MARK.test(plain[end - 1])) end--;
  const tokens: Token[] = [];
  const body = plain.slice(0, end);
  const codes = findCodes(body);
  const prose = codes.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    body,
  );
  const identifiers = /[./-][\w-]/.test(prose) ? [...prose.matchAll(IDENTIFIER)] : [];
  for (const lexeme of scan(prose)) {
    if (lexeme.start < (tokens.at(-1)?.end ?? 0)) continue;
    const isOwnKind = lexeme.kind !== "word" && KINDS[lexeme.kind] !== "punctuation";
    const identifier = isOwnKind ? undefined : identifiers.find(({ index }) => index === lexeme.start)?.[0];
    const text = identifier ?? plain.slice(lexeme.start, lexeme.end);
    const kind = identifier || (lexeme.kind === "word" && /[\d_]/.test(text)) ? "code" : KINDS[lexeme.kind];
    if (kind === "word") addWord(tokens, plain, lexeme.start, lexeme.end);
    else {
      const form = kind === "punctuation" && QUOTE.test(text) ? '"' : text;
      tokens.push({
        text,
        start: lexeme.start,
        end: lexeme.start + text.length,
        kind,
        form,
        key: form,
        isContent: false,
        weight: kind === "punctuation" ? 0.15 : 0.7,
      });
    }
  }
  for (const { kind, start, end } of codes) {
    const text = plain.slice(start, end);
    const form = kind === "syntax" ? text.replace(/\s/g, "") : text;
    tokens.push({
      text,
      start,
      end,
      kind: kind === "argument" ? "placeholder" : kind,
      form,
      key: form,
      isContent: false,
      weight: 0.7,
    });
  }
  if (codes.length > 0) tokens.sort((a, b) => a.start - b.start);
  return {
    text,
    plain,
    accelerator,
    start,
    end,
    ending: plain.slice(end).trimEnd(),
    tokens,
    weight: totalWeight(tokens),
  };
}

export const readEnglish = (text: string): Sentence => read(text, sourceAccelerator(text), addEnglishWord);

export function readTarget(text: string, source: Sentence, { wordBreaker }: Language): Sentence {
  const accelerator = targetAccelerator(text, source.plain, source.accelerator?.marker);
  return read(text, accelerator, (tokens, plain, start, end) => {
    if (!wordBreaker) tokens.push(targetWord(plain, start, end));
    else {
      for (const { index, segment } of wordBreaker.segment(plain.slice(start, end))) {
        tokens.push(targetWord(plain, start + index, start + index + segment.length));
      }
    }
  });
}

export interface Range {
  start: number;
  end: number;
}

/** The caller's own text for a range of `plain`. */
export const spanIn = (sentence: Pick<Sentence, "text" | "accelerator">, { start, end }: Range): Span =>
  spanOf(sentence.text, ...markedRange(start, end, sentence.accelerator));

export const rangeOf = (parts: readonly Range[]): Range | undefined =>
  parts.length > 0 ? { start: parts[0].start, end: parts[parts.length - 1].end } : undefined;

export const overlaps = (a: Range, b: Range) => a.start < b.end && b.start < a.end;

export const totalWeight = (tokens: readonly Token[]) => tokens.reduce((sum, token) => sum + token.weight, 0);
