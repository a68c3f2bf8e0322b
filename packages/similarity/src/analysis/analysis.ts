import { SamesenseError, type Span, spanOf } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import type { Settings } from "../settings.js";
import { markClauses } from "./clauses.js";
import { maskWords } from "./masks.js";
import { NameJudge } from "./names.js";
import { findPassages, type Passage, topicOf } from "./passages.js";
import { findPhrases, type Phrase } from "./phrases.js";
import { readWords } from "./read-words.js";
import { markRoles } from "./roles.js";
import type { AnalyzedWord, Word } from "./word.js";

/** The longest text that is analysed or compared, in UTF-16 units and in words. */
export const MAX_CHARACTERS = 100_000;
export const MAX_WORDS = 5000;

/** A text prepared once, to compare many times. */
export interface Analysis {
  readonly text: string;
  readonly words: readonly AnalyzedWord[];
}

export function assertWordCount(count: number): void {
  if (count <= MAX_WORDS) return;
  const message = `The text has ${count} words, and the limit is ${MAX_WORDS}. Compare it in parts, or search it by passage.`;
  throw new SamesenseError("INPUT_TOO_LARGE", message);
}

/** Each part is worked out on first use, so a method pays only for what it reads. */
export class AnalyzedText implements Analysis {
  #words: Word[] | undefined;
  #grammar: Grammar | undefined;

  constructor(
    readonly text: string,
    readonly settings: Settings,
  ) {}

  get words(): readonly Word[] {
    if (this.#words) return this.#words;
    const { vocabulary, ignore } = this.settings;
    let words = readWords(this.text);
    assertWordCount(words.length);
    if (vocabulary) words = vocabulary.apply(this.text, words);
    if (ignore.length > 0) words = maskWords(this.text, words, ignore);
    this.#words = words;
    return words;
  }

  get grammar(): Grammar {
    this.#grammar ??= new Grammar(this);
    return this.#grammar;
  }

  /** From the start of one word to the end of another. */
  span(first: number, last = first): Span {
    return spanOf(this.text, this.words[first].start, this.words[last].end);
  }

  /** The rest is derived, so the text alone is enough to store or send. */
  toJSON(): { text: string } {
    return { text: this.text };
  }
}

/** What the aligner needs beyond the words. Making it also sets each word's sentence, clause and role. */
export class Grammar {
  readonly sentences: readonly Span[];
  readonly passages: readonly Passage[];
  readonly topic: Float32Array;
  readonly names: NameJudge;
  readonly #words: readonly Word[];
  #phrases: Phrase[] | undefined;

  constructor({ text, words, settings }: AnalyzedText) {
    this.sentences = segment(text, settings.vocabulary && { abbreviations: settings.vocabulary.abbreviations });
    let sentence = 0;
    for (const word of words) {
      while (sentence + 1 < this.sentences.length && this.sentences[sentence + 1].start <= word.start) sentence++;
      word.sentence = sentence;
    }
    markClauses(words);
    markRoles(words);
    this.#words = words;
    this.passages = findPassages(words);
    this.topic = topicOf(words);
    this.names = new NameJudge(words, this.sentences);
  }

  get phrases(): readonly Phrase[] {
    this.#phrases ??= findPhrases(this.#words);
    return this.#phrases;
  }
}
