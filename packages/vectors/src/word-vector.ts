import { hashText } from "@samesense/core";
import { derived, type Term } from "@samesense/document";
import { DIMENSIONS } from "./layout.js";
import { cutIntoPieces } from "./pieces.js";
import { tableFile } from "./table.js";

const QUADS = DIMENSIONS / 4;
/** About that of a rare noun. */
const UNKNOWN_LENGTH = 1.4;
const sum = new Float32Array(DIMENSIONS);

export const piecesOf = derived(({ key }: Term) => cutIntoPieces(key, tableFile.get().rowOfPiece));

/** A word in another script gets a direction of its own, so that it is like itself and like nothing else. */
export function addUnknown(total: Float32Array, key: string): void {
  const [first, second] = [hashText(key), hashText(key, 1)];
  for (let i = 0; i < DIMENSIONS; i++) {
    const mixed = Math.imul(first + Math.imul(i, 0x9e3779b1), 0x85ebca6b);
    const isPositive = Math.imul(mixed ^ (mixed >>> 15) ^ second, 0xc2b2ae35) < 0;
    total[i] += (isPositive ? UNKNOWN_LENGTH : -UNKNOWN_LENGTH) / Math.sqrt(DIMENSIONS);
  }
}

/** The sum of the rows of a term's pieces, kept at seven bits a number. */
export class WordVector {
  /** How much the word counts in a text's vector: about 0.2 for "the", and over 1 for a telling noun. */
  readonly weight: number;
  /** Whether the key is in the table whole, as some 30,000 common words are. */
  readonly isListed: boolean;
  /** From 0 for the commonest word up, by frequency. For a key of several pieces, the table's size. */
  readonly rank: number;
  // An array of small integers is made much sooner than a typed one, and new words come all the time.
  readonly #quads: number[] = [];
  readonly #unitScale: number;

  constructor(term: Term) {
    const table = tableFile.get();
    const rows = piecesOf(term);
    sum.fill(0);
    for (const row of rows) table.pieceSum.add(row, sum);
    table.pieceSum.flush(sum);
    if (rows.length === 0) addUnknown(sum, term.key);
    let greatest = 1e-9;
    for (let i = 0; i < DIMENSIONS; i++) greatest = Math.max(greatest, Math.abs(sum[i]));
    const factor = 63 / greatest;
    let square = 0;
    for (let quad = 0, i = 0; quad < QUADS; quad++) {
      let packed = 0;
      for (let shift = 0; shift < 28; shift += 7, i++) {
        const value = ((sum[i] * factor + 64.5) | 0) - 64;
        square += value * value;
        packed |= (value & 127) << shift;
      }
      this.#quads.push(packed);
    }
    this.#unitScale = 1 / Math.sqrt(square || 1);
    this.weight = Math.sqrt(square) / factor;
    this.isListed = rows.length === 1;
    this.rank = this.isListed ? rows[0] : table.pieceCount;
  }

  /** One number of the unit vector. The first dimensions say most. */
  at(dimension: number): number {
    return this.#unitScale * ((this.#quads[dimension >> 2] << (25 - 7 * (dimension & 3))) >> 25);
  }

  /** With `floor`, it may give 0 for a cosine that is, by the leading dimensions, plainly below that. */
  cosine(other: WordVector, floor = -4): number {
    const own = this.#quads;
    const others = other.#quads;
    const scale = this.#unitScale * other.#unitScale;
    const leading = dot(own, others, 0, LEADING_QUADS);
    return leading * scale < LEADING_SHARE * floor ? 0 : (leading + dot(own, others, LEADING_QUADS, QUADS)) * scale;
  }
}

const LEADING_QUADS = 16;
/** The leading quarter of the dimensions nearly always gives more than this share of a cosine. */
const LEADING_SHARE = 0.25;

/** Four numbers a read: this loop is the innermost of a comparison. */
function dot(a: readonly number[], b: readonly number[], start: number, end: number): number {
  let product = 0;
  for (let quad = start; quad < end; quad++) {
    const x = a[quad];
    const y = b[quad];
    const low = Math.imul((x << 25) >> 25, (y << 25) >> 25) + Math.imul((x << 18) >> 25, (y << 18) >> 25);
    product =
      (product + low + Math.imul((x << 11) >> 25, (y << 11) >> 25) + Math.imul((x << 4) >> 25, (y << 4) >> 25)) | 0;
  }
  return product;
}

/** The vector of a document's term. */
export const termVector = derived((term: Term) => new WordVector(term));

/** Whether a key is in the table whole, as some 30,000 common words are. */
export const isListed = (key: string): boolean => tableFile.get().rowOfPiece(key) >= 0;
