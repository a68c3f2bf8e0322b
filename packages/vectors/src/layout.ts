import type { ContainerFormat, StringTableSections } from "@samesense/core";

export const DIMENSIONS = 256;

export const TABLE_FORMAT: ContainerFormat = {
  magic: "SSVE",
  version: 1,
  name: "table of vectors",
  remedy: "Reinstall @samesense/vectors.",
};

export const PIECE_BITS = 4;
export const PAIR_BITS = 2;

/**
 * Rows are packed into 32-bit integers, lowest bits first. With `n` bits, a stored `k` stands for
 * `(k - (2^n - 1) / 2) * scale`.
 */
export type TableSections = StringTableSections<"piece"> & {
  pieceRows: Int32Array;
  pieceScales: Float32Array;
  /** An open hash table of `pairId`s, with 0 where it is empty. A pair's row is at the same place in `pairRowNumbers`. */
  pairIds: Int32Array;
  pairRowNumbers: Uint32Array;
  pairRows: Int32Array;
  pairScales: Float32Array;
};

/** Stands for the word before a sentence's first. */
export const SENTENCE_START = 1;

/** Identifies two neighbouring words by their terms' ids. Never 0. */
export const pairId = (first: number, second: number) =>
  (Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b)) | 1;

export const firstSlotOf = (id: number, slotCount: number) => (id >>> 8) & (slotCount - 1);
