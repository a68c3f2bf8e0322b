import { assertOptions, rule } from "@samesense/core";
import { type Aggregate, checkedWidth, type Matrix, type Pair } from "./matrix.js";

export interface GreedyOptions {
  /** Words that both texts share and that were left out of the matrix; each counts as a pair scoring 1. Default 0. */
  exactMatches?: number;
}

const RULES = { exactMatches: rule.integer(0) };

/**
 * Takes the largest cell and strikes its row and column until none is left, then averages those cells with the exact
 * matches. `pairs` are in the order taken; ties go to the first row, then the first column.
 */
export function greedyAverage(matrix: Matrix, options?: GreedyOptions): Aggregate {
  assertOptions(options, RULES);
  const exactMatches = options?.exactMatches ?? 0;
  const pairs = greedyPairs(matrix).sort((a, b) => b.score - a.score || a.row - b.row);
  const count = exactMatches + pairs.length;
  return { score: count === 0 ? 0 : pairs.reduce((sum, { score }) => sum + score, exactMatches) / count, pairs };
}

// A cell that leads both its row and its column is taken whatever happens elsewhere. Following row → best column →
// best row climbs to such a cell, and the path behind stays valid once it is struck (a nearest-neighbour chain). That
// makes a few scans for each line, with no sorting and no copy of the matrix.
function greedyPairs(matrix: Matrix): Pair[] {
  const freeColumns = Array.from({ length: checkedWidth(matrix) }, (_, column) => column);
  const isRowTaken = new Uint8Array(matrix.length);
  const pairCount = Math.min(matrix.length, freeColumns.length);
  const pairs: Pair[] = [];
  const chain: number[] = [];
  while (pairs.length < pairCount) {
    const row = chain.pop() ?? isRowTaken.indexOf(0);
    const place = bestPlace(matrix[row], freeColumns);
    const column = freeColumns[place];
    const rival = bestRow(matrix, column, isRowTaken);
    if (rival === row) {
      pairs.push({ row, column, score: matrix[row][column] });
      isRowTaken[row] = 1;
      freeColumns.splice(place, 1);
    } else {
      chain.push(row, rival);
    }
  }
  return pairs;
}

function bestPlace(cells: ArrayLike<number>, columns: readonly number[]): number {
  let best = 0;
  for (let place = 1; place < columns.length; place++) if (cells[columns[place]] > cells[columns[best]]) best = place;
  return best;
}

function bestRow(matrix: Matrix, column: number, isTaken: Uint8Array): number {
  let best = -1;
  let bestScore = -Infinity;
  for (let row = 0; row < matrix.length; row++) {
    if (isTaken[row] === 0 && matrix[row][column] > bestScore) {
      best = row;
      bestScore = matrix[row][column];
    }
  }
  return best;
}
