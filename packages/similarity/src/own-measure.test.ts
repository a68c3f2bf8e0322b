import { greedyAverage } from "@samesense/aggregator";
import { describe, expect, it, vi } from "vitest";
import { compare, diff, findBestMatch, similarity } from "./index.js";

const TABLE = { "cat dog": 0.5, "cat rabbit": 0.25 };
const wordMeasure = (a, b) => TABLE[[a, b].sort().join(" ")];

describe("wordMeasure", () => {
  it("is asked once for each pair of different lemmas, without stop words", () => {
    const measure = vi.fn(() => 0);
    similarity("The cats and the cat slept.", "A dog slept.", { wordMeasure: measure });
    expect(measure.mock.calls.map((pair) => pair.join(" "))).toEqual(["cat dog", "cat sleep", "sleep dog"]);
  });

  it("gives the mean of each word's best score, or another aggregate", () => {
    const texts = ["The cats slept.", "Dogs and rabbits slept."];
    expect(similarity(...texts, { wordMeasure })).toBeCloseTo((0.5 + 1 + 0.5 + 0.25 + 1) / 5);
    expect(similarity(...texts, { wordMeasure, aggregate: greedyAverage })).toBeCloseTo((1 + 0.5) / 2);
    expect(findBestMatch("a cat", ["a rabbit", "a dog", ""], { wordMeasure }).bestMatchIndex).toBe(1);
  });

  it("is behind the alignment and the matrix, but not the verdict", () => {
    const result = compare("a cat", "a dog", { wordMeasure: () => 1, matrix: true });
    expect(result).toMatchObject({ method: "custom", score: 1, isSame: false, matrix: { scores: [[1]] } });
    expect(result.alignment).toMatchObject([{ a: { text: "cat" }, b: { text: "dog" } }]);
  });

  it("yields to the vocabulary, and never sees what is ignored", () => {
    expect(similarity("a cat", "a dog", { wordMeasure, vocabulary: { synonyms: [["cat", "dog"]] } })).toBe(1);
    expect(similarity("12", "a dog", { wordMeasure: () => 1, ignore: ["number"] })).toBe(0);
  });

  it("may be a cosine", () => {
    expect(similarity("a cat", "a dog", { wordMeasure: () => -0.3 })).toBe(0);
    expect(similarity("a cat", "a dog", { wordMeasure: () => 1.0000001 })).toBe(1);
  });

  it.each([
    [{ wordMeasure: () => 80 }, /gave 80 for "cat" and "dog"/],
    [{ wordMeasure: () => Number.NaN }, /gave NaN/],
    [{ wordMeasure: async () => 1 }, /must return a number/],
    [{ wordMeasure, aggregate: () => 0.5 }, /\{ score, pairs \}/],
    [{ wordMeasure, method: "aligned" }, /Leave out "method"/],
    [{ aggregate: greedyAverage }, /needs "wordMeasure"/],
  ])("refuses what cannot work (%#)", (options, message) => {
    expect(() => similarity("a cat", "a dog", options)).toThrow(message);
  });

  it("is no option of diff", () => {
    expect(() => diff("a cat", "a dog", { wordMeasure })).toThrow(/Unknown option/);
  });
});
