import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "./index.js";

const { areaUnderCurve, bestMatchAverage, greedyAverage, pearson, rootMeanSquare, spearman } = api;

// Few distinct values, so that ties are common.
const cell = fc.constantFrom(0, 0.25, 0.5, 0.75, 1);
const matrices = fc
  .integer({ min: 1, max: 8 })
  .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1 }));

test("exports", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "areaUnderCurve bestMatchAverage greedyAverage pearson rootMeanSquare spearman",
  );
});

test("gives the worked example of Kavitha, Rajkumar and Victor", () => {
  expect(rootMeanSquare(0.083, 0.656)).toBeCloseTo(0.467, 2);
  const table = [
    [469, 709, 467, 467, 466, 467, 708, 467],
    [472, 728, 470, 469, 467, 468, 709, 469],
    [468, 709, 467, 467, 466, 466, 708, 467],
    [472, 710, 468, 469, 467, 468, 709, 469],
    [485, 714, 472, 474, 470, 472, 711, 474],
    [470, 710, 467, 468, 467, 467, 709, 468],
    [474, 711, 469, 470, 468, 469, 710, 470],
  ].map((row) => row.map((thousandths) => thousandths / 1000));
  expect(greedyAverage(table, { exactMatches: 3 }).score).toBeCloseTo(0.678, 3);
});

describe("greedyAverage", () => {
  test("agrees with striking the largest cell each time", () => {
    fc.assert(
      fc.property(matrices, (matrix) => {
        let cells = matrix.flatMap((scores, row) => scores.map((score, column) => ({ row, column, score })));
        const taken = [];
        while (cells.length > 0) {
          const best = cells.reduce((a, b) => (b.score > a.score ? b : a));
          taken.push(best);
          cells = cells.filter(({ row, column }) => row !== best.row && column !== best.column);
        }
        expect(greedyAverage(matrix).pairs).toEqual(taken);
      }),
      { numRuns: 500 },
    );
  });

  test("copes with a large matrix whose rows all want the same column", () => {
    const size = 2000;
    const matrix = Array.from({ length: size }, (_, row) => new Float32Array(size).map((_, column) => row + column));
    expect(greedyAverage(matrix).score).toBe(size - 1);
  });

  test("with no cells, only exact matches count", () => {
    expect(greedyAverage([])).toEqual({ score: 0, pairs: [] });
    expect(greedyAverage([[], []], { exactMatches: 2 })).toEqual({ score: 1, pairs: [] });
  });
});

describe("bestMatchAverage", () => {
  test("averages the maxima of rows and columns", () => {
    fc.assert(
      fc.property(matrices, (matrix) => {
        const columns = matrix[0].map((_, column) => matrix.map((row) => row[column]));
        const maxima = [...matrix, ...columns].map((line) => Math.max(...line));
        expect(bestMatchAverage(matrix).score).toBe(maxima.reduce((a, b) => a + b) / maxima.length);
      }),
    );
    expect(bestMatchAverage([[]])).toEqual({ score: 0, pairs: [] });
  });

  test("lists each chosen cell once", () => {
    expect(
      bestMatchAverage([
        [1, 0.2, 0.4],
        [0.1, 0.6, 0.3],
      ]).pairs,
    ).toEqual([
      { row: 0, column: 0, score: 1 },
      { row: 0, column: 2, score: 0.4 },
      { row: 1, column: 1, score: 0.6 },
    ]);
  });
});

describe("statistics", () => {
  test("correlations", () => {
    expect(pearson([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5, 12);
    expect(pearson([1e200, 2e200, 3e200], [3e-200, 2e-200, 1e-200])).toBeCloseTo(-1, 12);
    expect(spearman([1, 2, 2, 90], [1, 2, 3, 4])).toBeCloseTo(Math.sqrt(0.9), 12);
  });

  test("are undefined without variance", () => {
    expect(pearson([0.1, 0.1, 0.1], [1, 2, 3])).toBeUndefined();
    expect(spearman([], [])).toBeUndefined();
    expect(areaUnderCurve([1, 2], [1, 1])).toBeUndefined();
  });

  test("the area under the curve is the share of pairs in order", () => {
    const some = fc.array(cell, { minLength: 1 });
    fc.assert(
      fc.property(some, some, (positives, negatives) => {
        const wins = positives.flatMap((p) => negatives.map((n) => (Math.sign(p - n) + 1) / 2));
        const labels = [...positives.map(() => true), ...negatives.map(() => 0)];
        expect(areaUnderCurve([...positives, ...negatives], labels)).toBe(wins.reduce((a, b) => a + b) / wins.length);
      }),
    );
  });
});

test.each([
  ["a ragged matrix", () => greedyAverage([[1, 2], [1]])],
  ["NaN", () => bestMatchAverage([[Number.NaN]])],
  ["a flat list", () => bestMatchAverage([1, 2])],
  ["no matrix", () => greedyAverage(null)],
  ["a string score", () => rootMeanSquare("1", 1)],
  ["unequal lists", () => pearson([1, 2], [1])],
  ["a graded label", () => areaUnderCurve([1, 2], [0, 3])],
])("refuses %s", (_, call) => {
  expect(call).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});
