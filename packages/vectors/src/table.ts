import { dataFile, readContainer, StringTable } from "@samesense/core";
import { DIMENSIONS, firstSlotOf, TABLE_FORMAT, type TableSections } from "./layout.js";
import { RowSum } from "./row-sum.js";

/** One row for each word piece, and one for each common pair of words. */
class Table {
  readonly pieceSum: RowSum;
  readonly pairSum: RowSum;
  readonly #pieces: StringTable;
  readonly #sections: TableSections;

  constructor(sections: TableSections) {
    this.#pieces = new StringTable("piece", sections);
    this.#sections = sections;
    this.pieceSum = new RowSum(sections.pieceRows, sections.pieceScales, DIMENSIONS);
    this.pairSum = new RowSum(sections.pairRows, sections.pairScales, DIMENSIONS);
  }

  get pieceCount(): number {
    return this.#pieces.size;
  }

  readonly rowOfPiece = (piece: string): number => this.#pieces.indexOf(piece);

  /** The row of a `pairId`, or -1. */
  rowOfPair(id: number): number {
    const { pairIds, pairRowNumbers } = this.#sections;
    for (let slot = firstSlotOf(id, pairIds.length); pairIds[slot] !== 0; slot = (slot + 1) & (pairIds.length - 1)) {
      if (pairIds[slot] === id) return pairRowNumbers[slot];
    }
    return -1;
  }
}

export const tableFile = dataFile(
  "@samesense/vectors/data/english.bin",
  () => new URL("../data/english.bin", import.meta.url),
  (bytes) => new Table(readContainer<null, TableSections>(TABLE_FORMAT, bytes).sections),
);
