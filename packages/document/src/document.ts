import { assertOptions, assertText, SamesenseError, type Span, spanOf } from "@samesense/core";
import { type Entity, findNames } from "@samesense/ner";
import type { Value } from "@samesense/normalizer";
import { type TaggedSentence, type Token, tagSentences } from "@samesense/tokenizer";
import { Derivable } from "./derived.js";
import { markFrame, markNumbering, mayBeNumbering, unmarkIfAllFrame } from "./frame/mark-frame.js";
import type { OperatorKind } from "./grammar/operators.js";
import { PlainText } from "./markup.js";
import { ANALYZE_RULES, type AnalyzeOptions, type ReadingSettings, readAlike, readingSettingsOf } from "./options.js";
import { Sentence } from "./sentence.js";
import { type Compound, compoundsOf } from "./words/compounds.js";
import { maskWords } from "./words/masks.js";
import { readWords } from "./words/read-words.js";
import type { DraftWord, Word } from "./words/word.js";

/** The longest text that `analyze` takes, in UTF-16 units and in words. */
export const MAX_CHARACTERS = 100_000;
export const MAX_WORDS = 5000;

export interface Clause extends Span {
  /** What its small words and endings say, such as `{ kind: "modality", meaning: "must", text: "shall" }`. */
  operators: (Span & { kind: OperatorKind; meaning: string })[];
}

/** A text, read once. Every span points into `text`. Nothing in it changes, and its costly parts wait for their use. */
export class Document extends Derivable {
  readonly words: readonly Word[];
  readonly sentences: readonly Sentence[];
  readonly #plain: PlainText;
  readonly #tagged: TaggedSentence[];

  /** Reads a text of any length. `analyze` checks its input first. */
  constructor(
    readonly text: string,
    readonly settings: ReadingSettings,
  ) {
    super();
    const plain = new PlainText(text);
    const tagged = tagSentences(plain.text, settings.vocabulary?.abbreviations);
    const words = finishedWords(plain, tagged, settings);
    const sentences: Sentence[] = [];
    for (let index = 0, end = 0; index < tagged.length; index++) {
      const start = end;
      while (end < words.length && words[end].sentence === index) end++;
      sentences.push(new Sentence(tagged.length === 1 ? words : words.slice(start, end), plain, tagged[index].tokens));
    }
    this.words = words;
    this.sentences = sentences;
    this.#plain = plain;
    this.#tagged = tagged;
  }

  /** Tagged single words and punctuation. With `markup`, they cover all of the text but its white space. */
  get tokens(): Token[] {
    const tokens: Token[] = [];
    for (const sentence of this.#tagged) {
      for (const token of sentence.tokens) {
        const { text, start, end } = this.#plain.isChanged ? this.#plain.spanOf(token) : token;
        tokens.push({ text, start, end, pos: token.pos, isStopWord: token.isStopWord, kind: token.kind });
      }
    }
    return tokens;
  }

  /** The HTML tags and Markdown marks that were seen through. */
  get markup(): readonly Span[] {
    return this.#plain.markup;
  }

  get values(): Value[] {
    return this.words.flatMap(({ value }) => value ?? []);
  }

  get compounds(): Compound[] {
    return compoundsOf(this.text, this.words);
  }

  /** People, places and organisations. */
  get names(): Entity[] {
    return this.sentences.flatMap(({ names }) => names);
  }

  get clauses(): Clause[] {
    return this.sentences.flatMap(({ body, grammar }) => {
      const span = (first: number, last: number) => spanOf(this.text, body[first].start, body[last].end);
      const operators = [...grammar.tenses, ...grammar.operators];
      return grammar.clauseRanges().map(([start, end]) => ({
        ...span(start, end - 1),
        operators: operators
          .filter(({ first }) => first >= start && first < end)
          .map(({ kind, meaning, first, last }) => ({ kind, meaning, ...span(first, last) })),
      }));
    });
  }

  /** The rest is derived, so the text alone is enough to store or send. */
  toJSON(): { text: string } {
    return { text: this.text };
  }
}

function finishedWords(plain: PlainText, tagged: TaggedSentence[], settings: ReadingSettings): Word[] {
  const { text } = plain;
  const { vocabulary, ignore } = settings;
  const { words, hasFrameCue } = readWords(text, tagged, ignore.length > 0 && ignore.includes("number"));
  for (let index = 0, sentence = -1; index < words.length; index++) {
    if (words[index].sentence === sentence) continue;
    sentence = words[index].sentence;
    if (mayBeNumbering(text, words[index])) markNumbering(text, tagged[sentence].tokens[0].start, words, index);
  }
  if (hasFrameCue) markFrame(text, words);
  if (words.length > 0 && words[0].isFrame) unmarkIfAllFrame(words);
  return vocabulary || ignore.length > 0 || plain.isChanged ? adjustedWords(plain, tagged, words, settings) : words;
}

/** Applies the user's options, and points the words into the source. */
function adjustedWords(
  plain: PlainText,
  tagged: TaggedSentence[],
  read: DraftWord[],
  { vocabulary, ignore }: ReadingSettings,
): Word[] {
  const { text } = plain;
  let words = read;
  if (vocabulary) words = vocabulary.apply(text, words);
  if (ignore.length > 0) {
    const names = ignore.includes("name") ? tagged.flatMap(({ tokens }) => findNames(text, { tokens })) : [];
    words = maskWords(text, words, ignore, names);
  }
  if (plain.isChanged) for (const word of words) moveToSource(word, plain);
  return words;
}

function moveToSource(word: DraftWord, plain: PlainText): void {
  for (const span of [word, word.value, word.value?.figure]) if (span) Object.assign(span, plain.spanOf(span));
}

export function assertWordCount(count: number): void {
  if (count <= MAX_WORDS) return;
  const message = `The text has ${count} words, and the limit is ${MAX_WORDS}. Compare it with diff, or search it by passage.`;
  throw new SamesenseError("INPUT_TOO_LARGE", message);
}

/** A string, or the result of `analyze`. */
export type Readable = string | Pick<Document, "text">;

/** The document of an input, checked against the limits. One that was read with other options is read again. */
export function documentOf(input: Readable, name: string, settings: ReadingSettings): Document {
  if (input instanceof Document && readAlike(input.settings, settings)) return input;
  const text = typeof input === "object" && typeof input?.text === "string" ? input.text : input;
  assertText(text, name, MAX_CHARACTERS);
  const document = new Document(text, settings);
  assertWordCount(document.words.length);
  return document;
}

export const DEFAULT_READING = readingSettingsOf();

/** Reads a text once, for comparing many times with the same `vocabulary` and `ignore`. The result is frozen. */
export function analyze(text: string, options?: AnalyzeOptions): Document {
  assertOptions(options, ANALYZE_RULES);
  const document = documentOf(text, "text", options ? readingSettingsOf(options) : DEFAULT_READING);
  for (const part of [...document.words, ...document.sentences, document.words, document.sentences])
    Object.freeze(part);
  return Object.freeze(document) as Document;
}
