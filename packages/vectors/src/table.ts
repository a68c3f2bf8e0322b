import { dataFile, readContainer, StringTable } from "@samesense/core";
import { DIMENSIONS, firstSlotOf, PAIR_BITS, PIECE_BITS, TABLE_FORMAT, type TableSections } from "./layout.js";

const PIECE_INTEGERS = (DIMENSIONS * PIECE_BITS) / 32;
const PAIR_INTEGERS = (DIMENSIONS * PAIR_BITS) / 32;

/** One row for each word piece, and one for each common pair of words. */
export class Table {
  readonly #pieces: StringTable;
  readonly #sections: TableSections;

  constructor(sections: TableSections) {
    this.#pieces = new StringTable("piece", sections);
    this.#sections = sections;
  }

  get pieceCount(): number {
    return this.#pieces.size;
  }

  readonly rowOfPiece = (piece: string): number => this.#pieces.indexOf(piece);

  addPiece(sum: Float32Array, row: number): void {
    const { pieceRows, pieceScales } = this.#sections;
    const scale = pieceScales[row];
    for (let at = 0; at < DIMENSIONS; at += 8) {
      const packed = pieceRows[row * PIECE_INTEGERS + (at >> 3)];
      for (let i = 0; i < 8; i++) sum[at + i] += scale * (((packed >> (4 * i)) & 15) - 7.5);
    }
  }

  /** Adds nothing for a pair that has no row. */
  addPair(sum: Float32Array, id: number): void {
    const { pairIds, pairRowNumbers, pairRows, pairScales } = this.#sections;
    let slot = firstSlotOf(id, pairIds.length);
    while (pairIds[slot] !== id) {
      if (pairIds[slot] === 0) return;
      slot = (slot + 1) & (pairIds.length - 1);
    }
    const row = pairRowNumbers[slot];
    const scale = pairScales[row];
    for (let level = 0; level < 4; level++) LEVELS[level] = scale * (level - 1.5);
    for (let at = 0, from = row * PAIR_INTEGERS; at < DIMENSIONS; from++) {
      for (let packed = pairRows[from], end = at + 16; at < end; at += 4, packed >>= 8) {
        sum[at] += LEVELS[packed & 3];
        sum[at + 1] += LEVELS[(packed >> 2) & 3];
        sum[at + 2] += LEVELS[(packed >> 4) & 3];
        sum[at + 3] += LEVELS[(packed >> 6) & 3];
      }
    }
  }
}

const LEVELS = new Float32Array(4);

export const tableFile = dataFile(
  "@samesense/vectors",
  new URL("../data/english.bin", import.meta.url),
  (bytes) => new Table(readContainer<null, TableSections>(TABLE_FORMAT, bytes).sections),
);
