import { assertNumbers, invalid } from "./numbers.js";

/** Rows of equal length, each an array or a typed array of finite scores. */
export type Matrix = readonly ArrayLike<number>[];

export interface Pair {
  row: number;
  column: number;
  score: number;
}

export interface Aggregate {
  /** 0 when there is nothing to average; within 0 to 1 when the cells are. */
  score: number;
  pairs: Pair[];
}

/** Checks every cell, and returns the number of columns. */
export function checkedWidth(matrix: Matrix): number {
  if (!Array.isArray(matrix)) throw invalid("matrix", "an array of rows", matrix);
  for (let row = 0; row < matrix.length; row++) assertNumbers(matrix[row], `matrix[${row}]`, matrix[0]?.length);
  return matrix[0]?.length ?? 0;
}
