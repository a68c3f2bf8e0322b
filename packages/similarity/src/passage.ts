import { type Span, spanOf } from "@samesense/core";
import { type Document, derived, Grammar, type Sentence, type Word } from "@samesense/document";
import { addWords, DIMENSIONS } from "@samesense/vectors";
import { floatPool } from "./float-pool.js";
import { type Entry, entryOf } from "./lexicon/entry.js";

const newVector = floatPool(DIMENSIONS);
const MAX_SPARE_VECTORS = 8;
const spareVectors: Float32Array[] = [];

/** What is aligned at one time: a sentence without its frame, a part of a very long one, or a few sentences joined. */
export class Passage {
  readonly entries: readonly Entry[];
  /** The `id` of each word's term. */
  readonly ids: readonly number[];
  /** The sum of its words' salience. */
  readonly mass: number;
  #grammar: Grammar | undefined;
  #vector: Float32Array | undefined;

  constructor(
    readonly document: Document,
    readonly words: readonly Word[],
    /** What it was joined from, if anything. */
    readonly parts?: readonly Passage[],
  ) {
    const entries = new Array<Entry>(words.length);
    const ids = new Array<number>(words.length);
    let mass = 0;
    for (let index = 0; index < words.length; index++) {
      const entry = entryOf(words[index].term);
      entries[index] = entry;
      ids[index] = entry.id;
      mass += entry.salience;
    }
    this.ids = ids;
    this.entries = entries;
    this.mass = mass;
  }

  sentenceOf(index: number): Sentence {
    return this.document.sentences[this.words[index].sentence];
  }

  get grammar(): Grammar {
    this.#grammar ??= this.words === this.sentenceOf(0).body ? this.sentenceOf(0).grammar : new Grammar(this.words);
    return this.#grammar;
  }

  /** From the table of vectors, and not of unit length. */
  get vector(): Float32Array {
    if (!this.#vector) {
      const sum = spareVectors.pop()?.fill(0) ?? newVector();
      if (this.parts) addParts(sum, this.parts);
      else addWords(sum, this.words);
      this.#vector = sum;
    }
    return this.#vector;
  }

  /** Hands its vector's memory to the next passage, which is quicker than new memory. No one may still hold `vector`. */
  releaseVector(): void {
    if (this.#vector && spareVectors.length < MAX_SPARE_VECTORS) spareVectors.push(this.#vector);
    this.#vector = undefined;
  }

  get isQuestion(): boolean {
    return this.sentenceOf(this.words.length - 1).ending === "?";
  }

  /** With the frame and punctuation of its sentences, where it reaches to their edges. */
  get span(): Span {
    const { words } = this;
    const [opening, closing] = [this.sentenceOf(0), this.sentenceOf(words.length - 1)];
    const start = statedWords(opening)[0] === words[0] ? opening.start : words[0].start;
    const end = statedWords(closing).at(-1) === words.at(-1) ? closing.end : words[words.length - 1].end;
    return spanOf(this.document.text, start, end);
  }

  /** From the start of one word to the end of another. */
  spanOf(first: number, last = first): Span {
    return spanOf(this.document.text, this.words[first].start, this.words[last].end);
  }
}

function addParts(sum: Float32Array, parts: readonly Passage[]): void {
  for (const { vector } of parts) for (let i = 0; i < DIMENSIONS; i++) sum[i] += vector[i];
}

function wordsOf(parts: readonly Passage[]): Word[] {
  const all: Word[] = [];
  for (let at = 0; at < parts.length; at++) {
    const { words } = parts[at];
    for (let index = 0; index < words.length; index++) all.push(words[index]);
  }
  return all;
}

export const joinPassages = (parts: readonly Passage[]): Passage =>
  parts.length === 1 ? parts[0] : new Passage(parts[0].document, wordsOf(parts), parts);

const statedWords = ({ body, words }: Sentence) => (body.length > 0 ? body : words);

const MAX_WORDS = 90;
const MIN_CUT_WORDS = 30;
const PAUSE_STRENGTH = { stop: 3, comma: 2, "": 1, hyphen: 0 };
const strengthOf = ({ pause, term }: Word) => PAUSE_STRENGTH[pause] + term.id / 2 ** 30;

/** Cuts fall by what the words are, not by their count, so that an edit early in a run-on text moves few of them. */
function addPassages(passages: Passage[], document: Document, words: readonly Word[]): void {
  let start = 0;
  while (words.length - start > MAX_WORDS) {
    let cut = start + MIN_CUT_WORDS;
    for (let index = cut + 1; index < start + MAX_WORDS - 10; index++)
      if (strengthOf(words[index]) > strengthOf(words[cut])) cut = index;
    passages.push(new Passage(document, words.slice(start, cut)));
    start = cut;
  }
  if (words.length > 0) passages.push(new Passage(document, start === 0 ? words : words.slice(start)));
}

/** What a document states, in order. */
export const passagesOf = derived((document: Document): readonly Passage[] => {
  const passages: Passage[] = [];
  for (const { body } of document.sentences) addPassages(passages, document, body);
  return passages;
});

/** As `passagesOf`, and the sentences that are all frame too. */
export function everyPassageOf(document: Document): Passage[] {
  const passages: Passage[] = [];
  for (const sentence of document.sentences) addPassages(passages, document, statedWords(sentence));
  return passages;
}
