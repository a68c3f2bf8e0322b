import { analyze } from "@samesense/document";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cosine, DIMENSIONS, embed, embedAll } from "./index.js";
import { RowSum } from "./row-sum.js";

const closeness = (a, b) => cosine(embed(a), embed(b));

it("gives a unit vector for any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(Math.hypot(...embed(text))).toBeCloseTo(1, 4);
    }),
  );
});

it.each([
  ["a cheap car", "an inexpensive automobile", "a cheap joke"],
  ["I forgot my password", "I can't log in to my account", "I forgot my umbrella"],
  ["kubectl", "kubectls", "banana"],
])("puts %s nearer %s than %s", (text, near, far) =>
  expect(closeness(text, near)).toBeGreaterThan(closeness(text, far)),
);

it("keeps unrelated texts in other scripts apart", () => {
  expect(Math.abs(closeness("मेरा खाता बंद है", "आज मौसम अच्छा रहेगा"))).toBeLessThan(0.25);
  expect(closeness("मेरा खाता बंद है", "खाता बंद है")).toBeGreaterThan(0.7);
});

it("leaves out a frame and markup, and takes documents and batches", () => {
  const vector = embed("The lift is stuck.");
  expect(embed("Hi, the <b>lift</b> is stuck. Thanks!")).toEqual(vector);
  expect(embedAll(["", analyze("The lift is stuck.")])[1]).toEqual(vector);
});

it.each([4, 2])("adds rows of %i bits as a plain loop does", (bits) => {
  const columns = (DIMENSIONS * bits) / 32;
  const rows = Int32Array.from(fc.sample(fc.integer(), 20 * columns));
  const scales = Float32Array.from({ length: 20 }, (_, row) => (1 + 50 * row) / 4096);
  const rowSum = new RowSum(rows, scales, DIMENSIONS);
  fc.assert(
    fc.property(fc.array(fc.nat(19), { maxLength: 200, size: "max" }), (chosen) => {
      const sum = new Float32Array(DIMENSIONS);
      for (const row of chosen) rowSum.add(row, sum);
      rowSum.flush(sum);
      const levelAt = (row, i) =>
        ((rows[row * columns + ((i * bits) >> 5)] >>> ((i * bits) & 31)) & (2 ** bits - 1)) - (2 ** bits - 1) / 2;
      for (let i = 0; i < DIMENSIONS; i += 3)
        expect(sum[i]).toBeCloseTo(
          chosen.reduce((total, row) => total + scales[row] * levelAt(row, i), 0),
          2,
        );
    }),
    { numRuns: 20 },
  );
});

it.each([
  ["INVALID_INPUT", () => embed(null)],
  ["INVALID_INPUT", () => embedAll("text")],
  ["INVALID_INPUT", () => cosine("a", "b")],
  ["INVALID_INPUT", () => cosine([1], [1, 2])],
  ["INPUT_TOO_LARGE", () => embed("a".repeat(1_000_001))],
])("refuses bad input with %s (%#)", (code, call) => expect(call).toThrow(expect.objectContaining({ code })));
