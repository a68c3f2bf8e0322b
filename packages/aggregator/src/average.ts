import { type Aggregate, checkedWidth, type Matrix, type Pair } from "./matrix.js";
import { assertNumber } from "./numbers.js";

/** `sqrt((a² + b²) / 2)`: a mean of two scores that leans to the higher. */
export function rootMeanSquare(a: number, b: number): number {
  assertNumber(a, "a");
  assertNumber(b, "b");
  return Math.sqrt((a * a + b * b) / 2);
}

/**
 * `(Σ row maxima + Σ column maxima) / (rows + columns)`. `pairs` holds each of those cells once, by row and then
 * column; of equal cells the first is the maximum.
 */
export function bestMatchAverage(matrix: Matrix): Aggregate {
  const width = checkedWidth(matrix);
  if (width === 0) return { score: 0, pairs: [] };
  const ofColumns = Array.from(matrix[0], (score, column): Pair => ({ row: 0, column, score }));
  const ofRows = matrix.map((cells, row): Pair => {
    let best = 0;
    for (let column = 0; column < width; column++) {
      const score = cells[column];
      if (score > cells[best]) best = column;
      const leader = ofColumns[column];
      if (score > leader.score) {
        leader.row = row;
        leader.score = score;
      }
    }
    return { row, column: best, score: cells[best] };
  });
  const total = (pairs: Pair[]) => pairs.reduce((sum, { score }) => sum + score, 0);
  const pairs = ofRows.concat(ofColumns.filter(({ row, column }) => ofRows[row].column !== column));
  return {
    score: (total(ofRows) + total(ofColumns)) / (matrix.length + width),
    pairs: pairs.sort((a, b) => a.row - b.row || a.column - b.column),
  };
}
