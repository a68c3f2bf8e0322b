import { rootMeanSquare } from "@samesense/aggregator";
import { socPmi } from "@samesense/soc-pmi";
import { trigramSimilarity } from "@samesense/trigram";
import { wup } from "@samesense/wup";
import { describe, expect, it } from "vitest";
import { compare } from "./index.js";

const textsOf = (spans) => spans.map(({ text }) => text);

describe("trigram-pmi", () => {
  const options = { method: "trigram-pmi", matrix: true };

  it("reads the paper's Father's Day texts as the paper does", () => {
    const a = `"Father's Day" is a celebration honouring fathers and celebrating fatherhood! Paternal bonds and the influence of fathers in society.`;
    const b = `"Father's Day" is celebration is to honour and respect fathers. On this day people buy gifts for their fathers for treat them to special things.`;
    const { alignment, matrix, score } = compare(a, b, options);
    const shared = alignment.filter(({ relation }) => relation === "same");
    expect(shared.map((pair) => pair.a.text)).toEqual(["Father's", "Day", "celebration"]);
    expect([matrix.rows.length, matrix.columns.length]).toEqual([3 + 7, 3 + 8]);
    expect(score).toBeCloseTo(alignment.reduce((sum, pair) => sum + pair.score, 0) / 10, 10);
  });

  it("joins the two word measures by root mean square", () => {
    const cell = rootMeanSquare(trigramSimilarity("car", "automobile"), socPmi("car", "automobile"));
    expect(compare("the red car", "a red automobile", options).score).toBeCloseTo((1 + cell) / 2, 10);
  });

  it("returns the words dropped, the shared words, and each pick in order with its two measures", () => {
    const { steps, score } = compare("The red car hit a red zorb.", "A red automobile struck the wall.", options);
    expect(steps.dropped.a.map(({ text, reason }) => `${text} ${reason}`)).toEqual([
      "The stop-word",
      "a stop-word",
      "red repeat",
    ]);
    expect(steps.shared.map(({ a }) => a.key)).toEqual(["red"]);
    const scores = steps.picks.map((pick) => pick.score);
    expect(scores).toEqual(scores.toSorted((x, y) => y - x));
    for (const pick of steps.picks) expect(pick.score).toBeCloseTo(rootMeanSquare(pick.trigram, pick.socPmi ?? 0), 10);
    expect(steps.picks.at(-1)).not.toHaveProperty("socPmi");
    expect([steps.count, steps.sum / steps.count]).toEqual([4, expect.closeTo(score, 10)]);
  });

  it("gives 1 when one text's words are all in the other", () => {
    expect(compare("red car", "a red car hit the wall", options).score).toBe(1);
  });
});

describe("wu-palmer", () => {
  const options = { method: "wu-palmer", matrix: true };

  it("averages each word's best match", () => {
    const best = wup("dog", "cat", { pos: "noun" });
    expect(compare("The dogs slept.", "A cat sleeps.", options).score).toBeCloseTo((2 + 2 * best) / 4, 10);
  });

  it("returns each row's and column's maximum, and the lemma and class behind every cell", () => {
    const { steps, matrix, score } = compare("The boy goes to school.", "A girl walked to her old school.", options);
    const { a, b } = steps.words;
    expect(a[1]).toMatchObject({ text: "goes", key: "go", wordClass: "verb" });
    expect(matrix.scores).toEqual(a.map((x) => b.map((y) => wup(x.key, y.key, { pos: [x.wordClass, y.wordClass] }))));
    expect(steps.rowMaxima.map((cell) => cell.score)).toEqual(matrix.scores.map((row) => Math.max(...row)));
    expect(steps.columnMaxima.map((cell) => cell.score)).toEqual(
      b.map((_, j) => Math.max(...matrix.scores.map((row) => row[j]))),
    );
    expect(steps.sum / steps.count).toBeCloseTo(score, 10);
  });

  it("takes an entity as one word", () => {
    const { matrix } = compare("Priya Nair goes to school.", "She toured the United States of America.", options);
    expect(textsOf(matrix.rows)).toEqual(["Priya Nair", "goes", "school"]);
    expect(textsOf(matrix.columns)).toEqual(["toured", "United States of America"]);
  });
});

describe.each(["aligned", "trigram-pmi", "wu-palmer"])("%s", (method) => {
  it("has steps only if it is published, and they are plain data", () => {
    for (const other of ["A zorb barked.", "?!"]) {
      const { steps } = compare("The dog slept.", other, { method });
      if (method === "aligned") expect(steps).toBeUndefined();
      else expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps);
    }
  });

  it("keeps a text of stop words alone", () => {
    expect(compare("Who is it?", "who is it", { method }).score).toBeGreaterThan(0.95);
  });

  // Only `aligned` reads an emoji as a word.
  it.each(["", " ", "?!", method === "aligned" ? "…" : "🎉"])("scores %j 0 against any text but itself", (wordless) => {
    for (const other of ["a dog", "...", `${wordless} `]) expect(compare(wordless, other, { method }).score).toBe(0);
    expect(compare(wordless, wordless, { method }).score).toBe(1);
  });

  it("uses a vocabulary and ignores what it is told to", () => {
    const vocabulary = { synonyms: [["zorb", "flux valve"]] };
    expect(compare("The zorb leaks.", "The flux valve leaks.", { method, vocabulary }).score).toBeGreaterThan(0.95);
    expect(compare("Order 48213 is late.", "Order 977 is late.", { method, ignore: ["number"] }).score).toBeGreaterThan(
      0.99,
    );
  });

  it("takes 2,000 words a side, and refuses far more", () => {
    const long = (count, noun) => Array.from({ length: count / 5 }, (_, i) => `The ${noun} ate ${i} figs.`).join(" ");
    expect(compare(long(2000, "fox"), long(2000, "owl"), { method }).alignment.length).toBeGreaterThan(300);
    expect(() => compare(long(6000, "fox"), "a", { method })).toThrow(
      expect.objectContaining({ code: "INPUT_TOO_LARGE" }),
    );
  });
});
