import fc from "fast-check";
import { expect, test } from "vitest";
import * as api from "./index.js";

const { trigrams, trigramSimilarity, trigramDice } = api;

test("exports", () => {
  expect(Object.keys(api).sort()).toEqual(["trigramDice", "trigramSimilarity", "trigrams"]);
});

test("gives the paper's worked examples", () => {
  expect(trigrams("eloquent")).toEqual(["elo", "loq", "oqu", "que", "uen", "ent"]);
  expect(trigramSimilarity("grandiloquent", "eloquent")).toBe(0.125);
  expect(trigramSimilarity("fatherhood", "gifts")).toBeCloseTo(0.083, 3);
});

test("a short word is its own gram", () => {
  expect(trigrams("go")).toEqual(["go"]);
  expect(trigramSimilarity("go", "up")).toBe(1 / 3);
});

test("counts code points, each gram once", () => {
  expect(trigrams("a😀b😀")).toEqual(["a😀b", "😀b😀"]);
  expect(trigrams("e\u0301te")).toEqual(["e\u0301t", "\u0301te"]);
  expect(trigrams("banana")).toEqual(["ban", "ana", "nan"]);
});

test("empty words", () => {
  expect(trigrams("")).toEqual([]);
  expect([trigramSimilarity("", ""), trigramDice("", ""), trigramDice("", "a")]).toEqual([1, 1, 0]);
});

test("padding lets short words match in part", () => {
  expect(trigramDice("cat", "car")).toBe(0.5);
});

test("agrees with plain set arithmetic", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c", "😀", "𠀀"), minLength: 1, maxLength: 90 });
  const counts = (a, b) => {
    const [x, y] = [trigrams(a), trigrams(b)];
    return [x.length + y.length, x.filter((gram) => y.includes(gram)).length];
  };
  fc.assert(
    fc.property(word, word, (a, b) => {
      const [total, shared] = counts(a, b);
      expect(trigramSimilarity(a, b)).toBe(1 / (1 + total - 2 * shared));
      const [paddedTotal, paddedShared] = counts(`  ${a} `, `  ${b} `);
      expect(trigramDice(a, b)).toBe((2 * paddedShared) / paddedTotal);
    }),
  );
});

test("refuses bad input", () => {
  expect(() => trigramDice("a", 1)).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
  expect(() => trigrams("a".repeat(1_000_001))).toThrow(expect.objectContaining({ code: "INPUT_TOO_LARGE" }));
});
