import {
  baseForms,
  linkedSynsets,
  maxDepth,
  minDepth,
  parentsOf,
  sensesOf,
  synsetByName,
  synsetClass,
  synsetCount,
  synsetName,
  WORD_CLASSES,
  wordAt,
  wordCount,
  wordId,
} from "@samesense/wordnet";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as api from "./index.js";

const { explainWup, synsetWup, wup } = api;

const ROOT = -1;

function distancesUp(synset) {
  const distances = new Map([[synset, 0]]);
  for (const [at, distance] of distances) {
    for (const parent of parentsOf(at)) if (!distances.has(parent)) distances.set(parent, distance + 1);
  }
  return distances.set(ROOT, Math.max(...distances.values()) + 1);
}

function pathLength(from, to) {
  if (to === ROOT) return distancesUp(from).get(ROOT);
  const up = distancesUp(from);
  return Math.min(...[...distancesUp(to)].map(([at, distance]) => distance + (up.get(at) ?? Infinity)));
}

/** The definition, one step at a time, in one direction. */
function slowWup(a, b) {
  const needsRoot = synsetClass(a) === "verb" || synsetClass(b) === "verb";
  const aboveB = distancesUp(b);
  const common = [...distancesUp(a).keys()].filter((at) => aboveB.has(at) && (at !== ROOT || needsRoot));
  const depthOf = (at) => (at === ROOT ? 0 : minDepth(at));
  const nameOf = (at) => (at === ROOT ? "" : synsetName(at));
  const deepest = common.filter((at) => depthOf(at) === Math.max(...common.map(depthOf)));
  const subsumer = deepest.includes(a) ? a : deepest.sort((x, y) => (nameOf(x) < nameOf(y) ? -1 : 1))[0];
  const depth = subsumer === ROOT ? 1 : maxDepth(subsumer) + 1;
  return (2 * depth) / (2 * depth + pathLength(a, subsumer) + pathLength(b, subsumer));
}

const anySynset = fc.integer({ min: 0, max: synsetCount() - 1 });
const nounOrVerb = anySynset.filter((synset) => ["noun", "verb"].includes(synsetClass(synset)));
const walk = (start, steps) =>
  steps.reduce((at, step) => {
    const next = step % 2 === 0 ? parentsOf(at) : linkedSynsets(at, "hyponym");
    return next[(step >> 1) % next.length] ?? at;
  }, start);
const nearPair = fc.tuple(nounOrVerb, fc.array(fc.nat(999), { maxLength: 8 })).map(([a, steps]) => [a, walk(a, steps)]);

it("exports its public API", () => {
  expect(Object.keys(api).sort()).toEqual(["explainWup", "load", "loadGlosses", "synsetWup", "wup"]);
});

describe("between senses", () => {
  it.each([
    ["dog.n.01", "cat.n.01", 6 / 7],
    ["football.n.01", "track.n.11", 0.8],
    ["seton.n.01", "nanak.n.01", 0.6],
    ["scientific_research.n.01", "somali_peninsula.n.01", 0.125],
  ])("gives NLTK's score for %s and %s", (a, b, score) => {
    expect(wup(a, b)).toBeCloseTo(score, 10);
  });

  it("equals the slow definition, in its better direction", () => {
    fc.assert(
      fc.property(fc.oneof(nearPair, fc.tuple(nounOrVerb, nounOrVerb)), ([a, b]) => {
        expect(synsetWup(a, b)).toBe(a === b ? 1 : Math.max(slowWup(a, b), slowWup(b, a)));
      }),
      { numRuns: 5000 },
    );
  });

  it("is symmetric, within range and explained, in every class", () => {
    fc.assert(
      fc.property(anySynset, fc.integer({ min: 0, max: 5 }), (a, gap) => {
        const b = (a + gap) % synsetCount();
        const score = synsetWup(a, b);
        expect(score).toBe(synsetWup(b, a));
        expect(score >= 0 && score <= 1 && (score === 1) === (a === b)).toBe(true);
        const explanation = explainWup(synsetName(a), synsetName(b));
        expect(explanation.score).toBe(score);
        for (const { name, path } of [explanation.a, explanation.b]) {
          expect(path[0]).toBe(name);
          if (explanation.ancestor) expect(path.at(-1)).toBe(explanation.ancestor.name);
        }
      }),
      { numRuns: 2000 },
    );
  });
});

describe("between words", () => {
  it("takes the closest senses of any inflection or spelling", () => {
    expect(wup("banana", "fruit")).toBeGreaterThan(wup("banana", "monkey"));
    expect(wup("Geese", "ducks")).toBe(wup("goose", "duck"));
    expect([wup("car", "automobile"), wup("café", "coffeehouse"), wup("ice-creams", "ice cream")]).toEqual([1, 1, 1]);
  });

  it("finds the same best pair as trying them all", () => {
    const words = Array.from({ length: wordCount() }, (_, id) => id).filter(
      (id) => sensesOf(id).length > 3 && !wordAt(id).includes("-"),
    );
    const anyWord = fc.nat(words.length - 1).map((index) => wordAt(words[index]));
    const allSenses = (word) =>
      WORD_CLASSES.flatMap((each) => baseForms(word, each).flatMap((base) => [...sensesOf(wordId(base), each)]));
    fc.assert(
      fc.property(anyWord, anyWord, (a, b) => {
        expect(wup(a, b)).toBe(Math.max(...allSenses(a).flatMap((x) => allSenses(b).map((y) => synsetWup(x, y)))));
      }),
      { numRuns: 5000 },
    );
  });

  it("tells unknown from unrelated", () => {
    expect(["zxqvt", "", "😀", "__proto__", "dog.n.99"].map((word) => wup(word, "dog"))).toEqual(
      Array(5).fill(undefined),
    );
    expect(wup("\u0301\u0323".repeat(200_000), "dog")).toBeUndefined();
    expect(wup("zxqvt", "Zxqvt")).toBe(1);
    expect(wup("happy", "wooden")).toBe(0);
  });

  it("scores adjectives and adverbs by their links", () => {
    expect([wup("big", "huge"), wup("happy", "happiness"), wup("hot", "cold", { pos: "ADJ" })]).toEqual([
      0.8, 0.8, 0.5,
    ]);
    expect(wup("enormously", "huge")).toBeGreaterThan(0);
  });

  it("keeps to the part of speech asked for", () => {
    expect(wup("book", "reserve", { pos: "VERB" })).toBe(1);
    expect(wup("book", "reserve", { pos: "noun" })).toBeLessThan(1);
    expect(explainWup("book", "reserve", { pos: ["NOUN", "verb"] })).toMatchObject({
      a: { name: expect.stringContaining(".n.") },
      b: { name: expect.stringContaining(".v.") },
      ancestor: null,
    });
    expect([wup("banana", "eat", { pos: "VERB" }), wup("a", "dog", { pos: ["DET", undefined] })]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it("explains a score", () => {
    expect(explainWup("dogs", "cats")).toMatchObject({
      a: { name: "dog.n.01", path: ["dog.n.01", "canine.n.02", "carnivore.n.01"] },
      b: { name: "cat.n.01", path: ["cat.n.01", "feline.n.01", "carnivore.n.01"] },
      ancestor: { name: "carnivore.n.01", gloss: expect.stringContaining("flesh-eating mammal") },
    });
    expect(explainWup("zxqvt", "zxqvt")).toBeUndefined();
  });
});

it.each([
  [() => wup("dog", 7), "INVALID_INPUT"],
  [() => synsetWup(synsetByName("zxqvt.n.01"), 0), "INVALID_INPUT"],
  [() => wup("dog", "cat", { pos: "n" }), "INVALID_OPTION"],
  [() => wup("dog", "cat", { pos: ["noun"] }), "INVALID_OPTION"],
  [() => explainWup("dog", "cat", { depth: 1 }), "INVALID_OPTION"],
])("refuses bad input %#", (call, code) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
