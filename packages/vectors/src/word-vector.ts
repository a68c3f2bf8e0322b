import { hashText } from "@samesense/core";
import { derived, type Term } from "@samesense/document";
import { DIMENSIONS } from "./layout.js";
import { cutIntoPieces } from "./pieces.js";
import { tableFile } from "./table.js";

const QUADS = DIMENSIONS / 4;
/** About that of a rare noun. */
const UNKNOWN_LENGTH = 1.2;
const sum = new Float32Array(DIMENSIONS);

/** The sum of the rows of a key's pieces, kept at a byte a number. */
export class WordVector {
  /** How much the word counts in a text's vector: about 0.1 for "the", and over 1 for a telling noun. */
  readonly weight: number;
  /** Whether the key is in the table whole, as some 30,000 common words are. */
  readonly isListed: boolean;
  /** From 0 for the commonest word up, by frequency. For a key of several pieces, the table's size. */
  readonly rank: number;
  readonly #quads = new Int32Array(QUADS);
  readonly #scale: number;
  readonly #unitScale: number;

  constructor(key: string) {
    const table = tableFile.get();
    const rows = cutIntoPieces(key, table.rowOfPiece);
    sum.fill(0);
    for (const row of rows) table.addPiece(sum, row);
    if (rows.length === 0) fillWithNoise(key);
    let greatest = 1e-9;
    for (let i = 0; i < DIMENSIONS; i++) greatest = Math.max(greatest, Math.abs(sum[i]));
    const factor = 127 / greatest;
    let square = 0;
    for (let quad = 0, i = 0; quad < QUADS; quad++) {
      let packed = 0;
      for (let shift = 0; shift < 32; shift += 8, i++) {
        const value = ((sum[i] * factor + 128.5) | 0) - 128;
        square += value * value;
        packed |= (value & 255) << shift;
      }
      this.#quads[quad] = packed;
    }
    this.#scale = 1 / factor;
    this.#unitScale = 1 / Math.sqrt(square || 1);
    this.weight = this.#scale / this.#unitScale;
    this.isListed = rows.length === 1;
    this.rank = this.isListed ? rows[0] : table.pieceCount;
  }

  /** One number of the unit vector. The first dimensions say most. */
  at(dimension: number): number {
    return this.#unitScale * ((this.#quads[dimension >> 2] << (24 - 8 * (dimension & 3))) >> 24);
  }

  addTo(total: Float32Array): void {
    const quads = this.#quads;
    const scale = this.#scale;
    for (let quad = 0, i = 0; quad < QUADS; quad++, i += 4) {
      const packed = quads[quad];
      total[i] += scale * ((packed << 24) >> 24);
      total[i + 1] += scale * ((packed << 16) >> 24);
      total[i + 2] += scale * ((packed << 8) >> 24);
      total[i + 3] += scale * (packed >> 24);
    }
  }

  cosine(other: WordVector): number {
    const own = this.#quads;
    const others = other.#quads;
    let product = 0;
    // Four numbers a read: this loop is the innermost of a comparison.
    for (let quad = 0; quad < QUADS; quad++) {
      const x = own[quad];
      const y = others[quad];
      const low = Math.imul((x << 24) >> 24, (y << 24) >> 24) + Math.imul((x << 16) >> 24, (y << 16) >> 24);
      product = (product + low + Math.imul((x << 8) >> 24, (y << 8) >> 24) + Math.imul(x >> 24, y >> 24)) | 0;
    }
    return product * this.#unitScale * other.#unitScale;
  }
}

/** A word in another script gets a direction of its own, so that it is like itself and like nothing else. */
function fillWithNoise(key: string): void {
  for (let i = 0; i < DIMENSIONS; i++) {
    const isPositive = Math.imul(hashText(key.slice(0, 200), Math.imul(i + 1, 0x9e3779b1)), 0x85ebca6b) < 0;
    sum[i] = (isPositive ? UNKNOWN_LENGTH : -UNKNOWN_LENGTH) / Math.sqrt(DIMENSIONS);
  }
}

/** The vector of a document's term. */
export const termVector = derived((term: Term) => new WordVector(term.key));

/** Whether a key is in the table whole, as some 30,000 common words are. */
export const isListed = (key: string): boolean => tableFile.get().rowOfPiece(key) >= 0;
