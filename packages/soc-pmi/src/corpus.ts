import { SamesenseError } from "@samesense/core";

export const SENTENCE_END = -1;

/** Keeps positions and pair counts within 32 bits for any ordinary window, and the words within what a Map holds. */
const MAX_LENGTH = 200_000_000;
const MAX_TYPES = 10_000_000;

/** The sentences read so far, as four bytes a word: far less than a table of the pairs in them would take. */
export class Corpus {
  readonly words: string[] = [];
  readonly frequencies: number[] = [];
  tokenCount = 0;
  readonly #ids = new Map<string, number>();
  #tokens = new Int32Array(1024).fill(SENTENCE_END, 0, 1);
  #length = 1;

  /** Indexes into `words`, with `SENTENCE_END` on both sides of each sentence. */
  get tokens(): Int32Array {
    return this.#tokens.subarray(0, this.#length);
  }

  add(sentence: readonly string[]): void {
    if (sentence.length === 0) return;
    const length = this.#length + sentence.length + 1;
    if (length > MAX_LENGTH || this.words.length > MAX_TYPES) {
      const message = `The corpus has over ${MAX_LENGTH} words, or ${MAX_TYPES} distinct ones. Train on a sample of it.`;
      throw new SamesenseError("INPUT_TOO_LARGE", message);
    }
    if (length > this.#tokens.length) {
      const larger = new Int32Array(Math.ceil(1.5 * length));
      larger.set(this.#tokens);
      this.#tokens = larger;
    }
    for (const word of sentence) {
      const id = this.#ids.get(word) ?? this.#learn(word);
      this.frequencies[id]++;
      this.#tokens[this.#length++] = id;
    }
    this.#tokens[this.#length++] = SENTENCE_END;
    this.tokenCount += sentence.length;
  }

  #learn(word: string): number {
    // A copy, so that the word does not keep the text it was cut from in memory.
    const own = structuredClone(word);
    this.#ids.set(own, this.words.length);
    this.frequencies.push(0);
    return this.words.push(own) - 1;
  }
}
