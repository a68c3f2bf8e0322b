import fc from "fast-check";
import { expect, test } from "vitest";
import { Ngram } from "./ngram.js";

const UNIT_COUNT = 5;
const discounts = [0.8, 1.3, 1.8];

/** Kneser-Ney by searching the words for each n-gram. Units are digits, and 0 is a word's edge. */
function plainProbability(words, order, history, unit) {
  const text = `0${words.join("0")}0`;
  const digits = [..."01234"];
  const occurrences = (gram) =>
    gram.slice(1, -1).includes("0") ? 0 : [...text].filter((_, at) => text.startsWith(gram, at)).length;
  const count = (gram) =>
    (gram.length < order && digits.filter((d) => occurrences(d + gram)).length) || occurrences(gram);
  const discounted = (gram) => count(gram) && count(gram) - discounts[Math.min(count(gram), 3) - 1];
  let probability = 1 / UNIT_COUNT;
  for (let length = 0; length < order && length <= history.length; length++) {
    const context = history.slice(history.length - length);
    const total = digits.reduce((sum, d) => sum + count(context + d), 0);
    if (total === 0) break;
    const kept = digits.reduce((sum, d) => sum + discounted(context + d), 0);
    probability = (discounted(context + unit) + (total - kept) * probability) / total;
  }
  return probability;
}

test("the trie agrees with counting by hand", () => {
  const word = fc.stringMatching(/^[1-4]{1,6}$/);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), word, fc.integer({ min: 2, max: 5 }), (words, query, order) => {
      const model = new Ngram(Uint16Array.from(`0${words.join("0")}0`), UNIT_COUNT, { order, discounts });
      const logs = [...`${query}0`].map((unit, i) =>
        Math.log(plainProbability(words, order, `0${query.slice(0, i)}`, unit)),
      );
      expect(model.score([...query].map(Number))).toBeCloseTo(
        logs.reduce((a, b) => a + b),
        4,
      );
    }),
  );
});
