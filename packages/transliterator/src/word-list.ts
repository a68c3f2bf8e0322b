import { characterAt, EDGE, LETTER_COUNT, type Units } from "./layout.js";

export interface AlignedWord {
  units: number[];
  isName: boolean;
  /** Support for this spelling among the sources, 1 to 15. */
  votes: number;
}

// Each word is a header and then the units that it does not share with the word before:
//
//   1 bit: name | 4 bits: votes | 5 bits: units shared | 5 bits: units that follow
export const MAX_LISTED_LETTERS = 31;
const NAME_BIT = 1 << 14;

/** The words must be in alphabetical order of their Latin spelling. */
export function packWords(words: readonly AlignedWord[]): Uint16Array {
  return Uint16Array.from(
    words.flatMap(({ units, isName, votes }, index) => {
      let shared = 0;
      while (shared < units.length && units[shared] === words[index - 1]?.units[shared]) shared++;
      return [
        (isName ? NAME_BIT : 0) | (votes << 10) | (shared << 5) | (units.length - shared),
        ...units.slice(shared),
      ];
    }),
  );
}

export const AS_WORD = 1;
export const AS_NAME = 2;

/** The training words. They are the dictionary, and the n-grams are counted from them, so neither is stored twice. */
export class WordList {
  /** Every word's units, with an `EDGE` on both sides. */
  readonly tokens: Uint16Array;
  /** The same for names alone. */
  readonly nameTokens: Uint16Array;
  /** The characters of each distinct native spelling, likewise. */
  readonly nativeTokens: Uint16Array;
  readonly #starts: number[] = [];
  readonly #headers: number[] = [];
  readonly #chunks: string[];
  readonly #letters: string[];
  /** `AS_WORD` and `AS_NAME` bits by a hash of the native spelling. The odd collision only nudges a ranking. */
  readonly #uses = new Uint8Array(2 ** 22);

  constructor(packed: Uint16Array, { chunks, starts }: Units) {
    this.#chunks = chunks;
    this.#letters = chunks.map(() => "");
    for (let letter = 0; letter < LETTER_COUNT; letter++) {
      this.#letters.fill(String.fromCharCode(97 + letter), starts[letter], starts[letter + 1]);
    }
    let length = 1;
    for (let at = 0; at < packed.length; at += 1 + (packed[at] & 31)) length += 1 + lengthOf(packed[at]);
    const tokens = new Uint16Array(length);
    const nameTokens = new Uint16Array(length);
    const natives = [EDGE];
    let nameEnd = 1;
    for (let at = 0, end = 1, previous = 0; at < packed.length; ) {
      const header = packed[at++];
      const isName = (header & NAME_BIT) !== 0;
      let hash = 0;
      for (let i = 0; i < lengthOf(header); i++) {
        const unit = i < ((header >> 5) & 31) ? tokens[previous + i] : packed[at++];
        tokens[end + i] = unit;
        if (isName) nameTokens[nameEnd++] = unit;
        hash = extendHash(hash, chunks[unit]);
      }
      if (isName) nameEnd++;
      if (this.#uses[hash >>> 10] === 0) addCharacters(tokens, end, chunks, natives);
      this.#uses[hash >>> 10] |= isName ? AS_NAME : AS_WORD;
      this.#starts.push(end);
      this.#headers.push(header);
      previous = end;
      end += lengthOf(header) + 1;
    }
    this.tokens = tokens;
    this.nativeTokens = new Uint16Array(natives);
    this.nameTokens = nameTokens.slice(0, nameEnd);
  }

  /** `AS_WORD` and `AS_NAME` bits: how a native spelling is listed, under any Latin one. */
  usesOf(native: string): number {
    return this.#uses[extendHash(0, native) >>> 10];
  }

  /** The listed spellings of a word. */
  find(latin: string): { text: string; votes: number; isName: boolean }[] {
    let low = 0;
    for (let high = this.#starts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#spell(middle, this.#letters) < latin) low = middle + 1;
      else high = middle;
    }
    const found = [];
    for (; low < this.#starts.length && this.#spell(low, this.#letters) === latin; low++) {
      const header = this.#headers[low];
      found.push({ text: this.#spell(low, this.#chunks), votes: (header >> 10) & 15, isName: header >= NAME_BIT });
    }
    return found;
  }

  #spell(word: number, pieces: readonly string[]): string {
    let text = "";
    for (let at = this.#starts[word]; this.tokens[at] !== EDGE; at++) text += pieces[this.tokens[at]];
    return text;
  }
}

function addCharacters(tokens: Uint16Array, start: number, chunks: readonly string[], characters: number[]): void {
  for (let at = start; tokens[at] !== EDGE; at++) {
    const chunk = chunks[tokens[at]];
    for (let i = 0; i < chunk.length; i++) characters.push(characterAt(chunk, i));
  }
  characters.push(EDGE);
}

const lengthOf = (header: number) => ((header >> 5) & 31) + (header & 31);

function extendHash(start: number, text: string): number {
  let hash = start;
  for (let i = 0; i < text.length; i++) hash = Math.imul((hash ^ (hash >>> 15)) + text.charCodeAt(i), 0x9e3779b1);
  return hash;
}
