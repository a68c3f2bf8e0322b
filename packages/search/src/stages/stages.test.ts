import fc from "fast-check";
import { expect, test } from "vitest";
import { createStages, resolveSearchOptions, SearchIndex } from "../index.js";

const piece = fc.oneof(
  fc.constantFrom("The cat sat. ", "word ", "\n", "\n\n", "a,b,", "😀", "\ud800", "https://example.com/a?b=c ", " "),
  fc.string({ unit: "binary" }),
);
const text = fc
  .array(fc.tuple(piece, fc.constantFrom(1, 1, 5, 150)), { maxLength: 8 })
  .map((parts) => parts.map(([part, count]) => part.repeat(count)).join(""));

test("passages are short, in order, and leave out white space alone; any engine can store their terms", () => {
  const stages = createStages({ vocabulary: { phrases: ["cat sat"] } });
  fc.assert(
    fc.property(text, (source) => {
      let covered = 0;
      for (const { start, end, terms } of stages.passagesOf(source)) {
        expect(start).toBeGreaterThanOrEqual(covered);
        expect(source.slice(covered, start).trim()).toBe("");
        expect(end - start).toBeLessThanOrEqual(400);
        expect(source.codePointAt(end - 1)).toBeLessThanOrEqual(0xffff);
        expect(new Set(terms).size).toBe(terms.length);
        for (const term of terms) expect(term).toMatch(/^[^\s\p{Cc}\p{Cs}]{1,48}$/u);
        covered = end;
      }
      expect(source.slice(covered).trim()).toBe("");
    }),
  );
});

test("a plan has one group for each distinct word, with that word heaviest", () => {
  const plan = createStages().planQuery("cars and cars");
  expect(plan.map(([{ term }]) => term)).toEqual(["car", "and"]);
  expect(plan[0].find(({ term }) => term === "automobile").weight).toBeLessThan(plan[0][0].weight);
  expect(createStages().planQuery("car", { expand: false })).toEqual([[{ term: "car", weight: 1 }]]);
});

test("a long query's plan stays within OpenSearch's 1,024 clauses", () => {
  const words = "big small car house run walk buy sell happy sad quick slow eat drink road water fire cold hot work";
  const codes = Array.from({ length: 3000 }, (_, code) => `q${code}`).join(" ");
  const plan = createStages().planQuery(`${words} ${codes}`);
  expect(plan.length).toBeGreaterThan(100);
  expect(plan.length + plan.flat().length).toBeLessThanOrEqual(1024);
});

test("the stages, around any retrieval, give the index's own hits", () => {
  const index = new SearchIndex();
  const texts = ["I lost my card.", "My card was stolen.", "Order a new card.", "I lost my card.", "I lost my way."];
  index.addAll(texts.map((each, position) => ({ id: String(position), text: each })));
  const candidates = index.candidates("lost card");
  const hits = createStages().rerank("lost card", JSON.parse(JSON.stringify(candidates.reverse())));
  expect(hits.length).toBeGreaterThan(2);
  expect(hits).toEqual(index.search("lost card"));
  const byWords = index.retrieve("lost card", { limit: resolveSearchOptions().candidateCount });
  expect(createStages().rerank("lost card", byWords)[0].id).toBe(hits[0].id);
});

test("the fingerprint follows what the options mean", () => {
  const fingerprintOf = (options) => createStages(options).fingerprint();
  expect(fingerprintOf({ ignore: [] })).toBe(fingerprintOf());
  expect(fingerprintOf({ ignore: ["name", "number"] })).toBe(fingerprintOf({ ignore: ["number", "name"] }));
  expect(fingerprintOf({ ignore: ["name"] })).not.toBe(fingerprintOf());
  expect(fingerprintOf({ vocabulary: { phrases: ["credit note"] } })).not.toBe(fingerprintOf());
});
