import { hashText } from "@samesense/core";
import type { Term } from "@samesense/document";
import { DIMENSIONS } from "./layout.js";
import { cutIntoPieces } from "./pieces.js";
import { NIBBLES, SCALE_UNIT } from "./row-sum.js";
import { tableFile } from "./table.js";

/** A row has eight numbers to an integer. Each is from 0 to 15, and stands for itself less `MIDDLE`. */
const COLUMNS = DIMENSIONS / 8;
const MIDDLE = 7.5;
const LEADING_COLUMNS = COLUMNS / 4;
/** The leading quarter of the dimensions nearly always gives more than this share of a cosine. */
const LEADING_SHARE = 0.25;
/** About that of a rare noun. */
const UNKNOWN_LENGTH = 1.4;
const sum = new Float32Array(DIMENSIONS);

/** The row of a term that is one piece, or else the rows of its pieces. */
export function piecesOf(term: Term): number | readonly number[] {
  if (term.pieces === undefined) {
    const rows = cutIntoPieces(term.key, tableFile.get().rowOfPiece);
    term.pieces = rows.length === 1 ? rows[0] : rows;
  }
  return term.pieces;
}

/** A word in another script gets a direction of its own, so that it is like itself and like nothing else. */
export function addUnknown(total: Float32Array, key: string): void {
  const [first, second] = [hashText(key), hashText(key, 1)];
  for (let i = 0; i < DIMENSIONS; i++) {
    const mixed = Math.imul(first + Math.imul(i, 0x9e3779b1), 0x85ebca6b);
    const isPositive = Math.imul(mixed ^ (mixed >>> 15) ^ second, 0xc2b2ae35) < 0;
    total[i] += (isPositive ? UNKNOWN_LENGTH : -UNKNOWN_LENGTH) / Math.sqrt(DIMENSIONS);
  }
}

const ROWS_PER_BLOCK = 32;
let block = new Int32Array(0);
let blockEnd = 0;

/** Writes the sum of some pieces as one more row, which ends at `blockEnd`. Gives the sum's length. */
function writeRow(key: string, pieces: readonly number[]): number {
  const { pieceSum } = tableFile.get();
  sum.fill(0);
  for (const row of pieces) pieceSum.add(row, sum);
  pieceSum.flush(sum);
  if (pieces.length === 0) addUnknown(sum, key);
  let square = 0;
  let greatest = 1e-9;
  for (let i = 0; i < DIMENSIONS; i++) {
    square += sum[i] * sum[i];
    if (Math.abs(sum[i]) > greatest) greatest = Math.abs(sum[i]);
  }
  // A typed array costs more to make than to fill, so a few rows share one.
  if (blockEnd === block.length) [block, blockEnd] = [new Int32Array(ROWS_PER_BLOCK * COLUMNS), 0];
  const factor = 7.99 / greatest;
  for (let i = 0; i < DIMENSIONS; i++) block[blockEnd + (i >> 3)] |= (sum[i] * factor + 8) << (4 * (i & 7));
  blockEnd += COLUMNS;
  return Math.sqrt(square);
}

/** A term's row, read where it lies in the table. A term of several pieces has their sum as a row of its own. */
export class WordVector {
  readonly #rows: Int32Array;
  readonly #start: number;
  /** The sums of the stored numbers, from which a product of the centred ones follows. */
  readonly #leadingTotal: number;
  readonly #total: number;
  /** The square of the centred row's length. */
  readonly #square: number;
  /** How much the word counts in a text's vector: about 0.2 for "the", and over 1 for a telling noun. */
  readonly weight: number;
  /** Whether the key is in the table whole, as some 30,000 common words are. */
  readonly isListed: boolean;
  /** From 0 for the commonest word up, by frequency. For a key of several pieces, the table's size. */
  readonly rank: number;

  constructor(term: Term) {
    const { pieceSum, pieceCount } = tableFile.get();
    const pieces = piecesOf(term);
    const isListed = typeof pieces === "number";
    const length = isListed ? 0 : writeRow(term.key, pieces);
    const rows = isListed ? pieceSum.rows : block;
    const start = isListed ? pieces * COLUMNS : blockEnd - COLUMNS;
    this.#rows = rows;
    this.#start = start;
    this.#leadingTotal = totalOf(rows, start, LEADING_COLUMNS);
    this.#total = totalOf(rows, start, COLUMNS);
    this.#square = centred(dot(rows, start, rows, start, COLUMNS), 2 * this.#total, COLUMNS);
    this.weight = isListed ? Math.sqrt(this.#square) * pieceSum.factorOf(pieces) * SCALE_UNIT : length;
    this.isListed = isListed;
    this.rank = isListed ? pieces : pieceCount;
  }

  /** One number of the unit vector. The first dimensions say most. */
  at(dimension: number): number {
    const stored = (this.#rows[this.#start + (dimension >> 3)] >> (4 * (dimension & 7))) & 15;
    return (stored - MIDDLE) / Math.sqrt(this.#square);
  }

  /** Adds `factor` times the unit vector to `sum`, in as many of the leading dimensions as that has: a multiple of 8. */
  addTo(sum: number[], factor: number): void {
    const scale = factor / Math.sqrt(this.#square);
    for (let at = 0; at < sum.length; at += 8) {
      const packed = this.#rows[this.#start + (at >> 3)];
      for (let i = 0; i < 8; i++) sum[at + i] += (((packed >> (4 * i)) & 15) - MIDDLE) * scale;
    }
  }

  /** With `floor`, it may give 0 for a cosine that is, by the leading dimensions, plainly below that. */
  cosine(other: WordVector, floor = -4): number {
    const own = this.#rows;
    const others = other.#rows;
    const lengths = Math.sqrt(this.#square * other.#square);
    const leading = dot(own, this.#start, others, other.#start, LEADING_COLUMNS);
    const leadingTotals = this.#leadingTotal + other.#leadingTotal;
    if (centred(leading, leadingTotals, LEADING_COLUMNS) < LEADING_SHARE * floor * lengths) return 0;
    const rest = dot(
      own,
      this.#start + LEADING_COLUMNS,
      others,
      other.#start + LEADING_COLUMNS,
      COLUMNS - LEADING_COLUMNS,
    );
    return centred(leading + rest, this.#total + other.#total, COLUMNS) / lengths;
  }
}

/** The product of two rows less `MIDDLE`, from that of the stored numbers and their totals. */
const centred = (product: number, totals: number, columns: number) =>
  product - MIDDLE * totals + 8 * columns * MIDDLE * MIDDLE;

function totalOf(rows: Int32Array, start: number, columns: number): number {
  let total = 0;
  for (let at = start; at < start + columns; at++) {
    total += Math.imul((rows[at] & 0x0f0f0f0f) + ((rows[at] >> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
  }
  return total;
}

/** The innermost loop of a comparison. With the halves of `b` swapped, one multiplication gives two products' sum. */
function dot(a: Int32Array, startA: number, b: Int32Array, startB: number, columns: number): number {
  let product = 0;
  for (let column = 0; column < columns; column++) {
    const x = a[(startA + column) | 0];
    const stored = b[(startB + column) | 0];
    const y = (stored << 16) | (stored >>> 16);
    product = (product + Math.imul(x & NIBBLES, y & NIBBLES)) | 0;
    product = (product + Math.imul((x >> 4) & NIBBLES, (y >> 4) & NIBBLES)) | 0;
    product = (product + Math.imul((x >> 8) & NIBBLES, (y >> 8) & NIBBLES)) | 0;
    product = (product + Math.imul((x >> 12) & NIBBLES, (y >> 12) & NIBBLES)) | 0;
  }
  return product >>> 16;
}

/** The vector of a document's term. */
export const termVector = (term: Term): WordVector => new WordVector(term);

/** Whether a key is in the table whole, as some 30,000 common words are. */
export const isListed = (key: string): boolean => tableFile.get().rowOfPiece(key) >= 0;
