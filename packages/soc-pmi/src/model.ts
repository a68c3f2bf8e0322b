import { assertText, memoize, readContainer, SamesenseError, StringTable } from "@samesense/core";
import { baseForms } from "@samesense/wordnet/words";
import { FORMAT, type Meta, type Sections } from "./layout.js";
import { Scorer } from "./scorer.js";
import type { SocPmiSettings } from "./settings.js";
import { assertWords, fold } from "./words.js";

const CACHED_WORDS = 16_384;
const MAX_MATRIX_SIDE = 5000;

export interface Neighbour {
  word: string;
  /** In bits; above 0. */
  pmi: number;
}

export interface SharedNeighbour {
  word: string;
  pmiA: number;
  pmiB: number;
  /** This word's part of the pair's raw score. */
  contribution: number;
}

/** A trained model. A word that it lacks is tried in lower case and without accents, and then by its base forms. */
export class SocPmiModel {
  readonly settings: Readonly<SocPmiSettings>;
  /** The words of the corpus that it was trained on. */
  readonly tokenCount: number;
  /** The distinct words that it knows. */
  readonly wordCount: number;
  /** Identifies the model's content, for telling when stored scores are stale. */
  readonly fingerprint: number;
  readonly #bytes: Uint8Array;
  readonly #midpoint: number;
  readonly #frequencies: Uint32Array;
  readonly #words: StringTable;
  readonly #scorer: Scorer;
  readonly #cachedId = memoize(CACHED_WORDS, (word) => this.#findId(word));

  /** Uses `bytes` in place, so leave them unchanged. A damaged file gives `CORRUPT_DATA`. */
  constructor(bytes: Uint8Array | ArrayBuffer) {
    const { meta, sections, checksum } = readContainer<Meta, Sections>(FORMAT, bytes);
    this.settings = Object.freeze(meta.settings);
    this.tokenCount = meta.tokenCount;
    this.wordCount = sections.frequencies.length;
    this.fingerprint = checksum;
    this.#bytes = bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
    this.#midpoint = meta.midpoint;
    this.#frequencies = sections.frequencies;
    this.#words = new StringTable("word", sections);
    this.#scorer = new Scorer(meta, sections);
  }

  /** 0 (unrelated) to 1 (the same word, or two forms of it); `undefined` if either of two different words is unknown. */
  similarity(a: string, b: string): number | undefined {
    const idA = this.#idOf(a, "a");
    const idB = this.#idOf(b, "b");
    if (idA < 0 || idB < 0) return a === b ? 1 : undefined;
    return idA === idB ? 1 : this.#scaled(this.#scorer.raw(idA, idB));
  }

  /** Islam and Inkpen's score, 0 or more, on a scale that depends on the model; `undefined` for an unknown word. */
  raw(a: string, b: string): number | undefined {
    const idA = this.#idOf(a, "a");
    const idB = this.#idOf(b, "b");
    return idA < 0 || idB < 0 ? undefined : this.#scorer.raw(idA, idB);
  }

  /** `similarity` for every pair, a row for each of `wordsA`, with 0 for `undefined`. At most 5,000 words a side. */
  matrix(wordsA: readonly string[], wordsB: readonly string[]): Float64Array[] {
    const idsA = this.#idsOf(wordsA, "wordsA");
    const idsB = this.#idsOf(wordsB, "wordsB");
    const rows = this.#scorer.matrix(idsA, idsB);
    rows.forEach((scores, row) => {
      for (let column = 0; column < scores.length; column++) {
        const isSame = idsA[row] < 0 ? wordsA[row] === wordsB[column] : idsA[row] === idsB[column];
        scores[column] = isSame ? 1 : this.#scaled(scores[column]);
      }
    });
    return rows;
  }

  /** How often the corpus had the word; 0 if the model does not know it. */
  frequency(word: string): number {
    const id = this.#idOf(word, "word");
    return id < 0 ? 0 : this.#frequencies[id];
  }

  /** The β words that stand for this one, highest PMI first; `undefined` for an unknown word. */
  neighbours(word: string): Neighbour[] | undefined {
    const id = this.#idOf(word, "word");
    if (id < 0) return undefined;
    const { ids, links, length } = this.#scorer.row(id);
    const found: Neighbour[] = [];
    for (let i = 0; i < length; i++) {
      if (links[i] > 0) found.push({ word: this.#words.at(ids[i]), pmi: this.#scorer.pmi(id, ids[i], links[i]) });
    }
    return found.sort((x, y) => y.pmi - x.pmi);
  }

  /** The shared neighbours whose contributions add up to `raw`, largest first; `undefined` for an unknown word. */
  explain(a: string, b: string): SharedNeighbour[] | undefined {
    const idA = this.#idOf(a, "a");
    const idB = this.#idOf(b, "b");
    if (idA < 0 || idB < 0) return undefined;
    const scorer = this.#scorer;
    const shared: SharedNeighbour[] = [];
    scorer.forEachShared(idA, idB, (id, linkA, linkB) => {
      const fromA = linkA > 0 ? scorer.weight(idB, id, linkB) / scorer.beta(idA) : 0;
      const fromB = linkB > 0 ? scorer.weight(idA, id, linkA) / scorer.beta(idB) : 0;
      shared.push({
        word: this.#words.at(id),
        pmiA: scorer.pmi(idA, id, linkA),
        pmiB: scorer.pmi(idB, id, linkB),
        contribution: fromA + fromB,
      });
    });
    return shared.sort((x, y) => y.contribution - x.contribution);
  }

  /** A copy of the model's file, for `loadSocPmi`. */
  toBytes(): Uint8Array {
    return new Uint8Array(this.#bytes);
  }

  #scaled(raw: number): number {
    return (raw * raw) / (raw * raw + this.#midpoint * this.#midpoint);
  }

  #idOf(word: string, name: string): number {
    assertText(word, name);
    return this.#cachedId(word);
  }

  #idsOf(words: readonly string[], name: string): number[] {
    assertWords(words, name);
    if (words.length > MAX_MATRIX_SIDE) {
      const message = `${name} has ${words.length} words, and the limit is ${MAX_MATRIX_SIDE}. Score them in parts.`;
      throw new SamesenseError("INPUT_TOO_LARGE", message);
    }
    return words.map(this.#cachedId);
  }

  #findId(word: string): number {
    const firstKnown = (forms: string[]) => forms.map((form) => this.#words.indexOf(form)).find((id) => id >= 0);
    const folded = fold(word);
    return firstKnown([word, word.toLowerCase(), folded]) ?? firstKnown(baseForms(folded)) ?? -1;
  }
}

/** Opens a model from `toBytes`, using the bytes in place. A damaged file gives `CORRUPT_DATA`. */
export function loadSocPmi(bytes: Uint8Array | ArrayBuffer): SocPmiModel {
  return new SocPmiModel(bytes);
}
