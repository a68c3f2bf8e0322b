import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as wordnet from "./index.js";

const { baseForms, linkedSynsets, linkedWords, sensesOf, synsetByName, synsetName, wordAt, wordId } = wordnet;

const anyWord = fc.integer({ min: 0, max: wordnet.wordCount() - 1 });
const anySynset = fc.integer({ min: 0, max: wordnet.synsetCount() - 1 });
const names = (synsets) => [...synsets].map(synsetName);
const linked = (word, kind) => linkedWords(wordId(word), kind).map((link) => wordAt(link.word));

it("exports its public API", () => {
  expect(Object.keys(wordnet).sort()).toEqual(
    `WORD_CLASSES baseForms firstParentOf glossOf hasClass hasWord isPhraseStart isProperName lexicographerFile linkedSynsets
    linkedWords load loadGlosses loadGraph loadWords maxDepth mayBeInflected minDepth parentsOf phraseFilter regularStems senseTagCount sensesOf
    synsetByName synsetClass synsetCount synsetName synsetWords tagCount wordAt wordClassOf wordCount wordId`.split(
      /\s+/,
    ),
  );
});

describe("the word list", () => {
  it("finds every word by its spelling", () => {
    fc.assert(fc.property(anyWord, (id) => wordId(wordAt(id)) === id));
  });

  it.each(["", "zxqvt", "__proto__", "😀", "dogs", "ice_cream"])("does not hold %j", (word) => {
    expect(wordId(word)).toBe(-1);
  });

  it("knows classes, names and the starts of terms", () => {
    expect(wordnet.WORD_CLASSES.filter((each) => wordnet.hasWord("dog", each))).toEqual(["noun", "verb"]);
    expect(["london", "turkey", "zxqvt"].map((word) => wordnet.isProperName(wordId(word)))).toEqual([
      true,
      false,
      false,
    ]);
    expect(["united", "united states of", "unite", "united states of america"].map(wordnet.isPhraseStart)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(["PROPN", "AUX", "ADJ", "ADV", "DET"].map(wordnet.wordClassOf)).toEqual([
      "noun",
      "verb",
      "adjective",
      "adverb",
      undefined,
    ]);
  });

  it("agrees with the graph on classes and tag counts", () => {
    expect(wordnet.senseTagCount(wordId("dog"), synsetByName("dog.n.01"))).toBe(42);
    fc.assert(
      fc.property(anyWord, fc.constantFrom(...wordnet.WORD_CLASSES), (word, wordClass) => {
        const senses = [...sensesOf(word)].filter((synset) => wordnet.synsetClass(synset) === wordClass);
        expect([...sensesOf(word, wordClass)]).toEqual(senses);
        expect(wordnet.hasClass(word, wordClass)).toBe(senses.length > 0);
        const total = senses.reduce((sum, synset) => sum + wordnet.senseTagCount(word, synset), 0);
        expect(wordnet.tagCount(word, wordClass)).toBe(total);
      }),
      { numRuns: 2000 },
    );
  });
});

describe("baseForms", () => {
  it.each([
    ["was", undefined, ["be"]],
    ["Geese", "noun", ["goose"]],
    ["leaves", undefined, ["leave", "leaf"]],
    ["saw", "verb", ["see", "saw"]],
    ["hoping", "verb", ["hope"]],
    ["hopping", "verb", ["hop"]],
    ["singing", "verb", ["sing"]],
    ["panicked", "verb", ["panic"]],
    ["enrolled", "verb", ["enroll"]],
    ["syringes", "noun", ["syringe"]],
    ["seed", "verb", ["seed"]],
    ["boss", "noun", ["boss"]],
    ["corps", "noun", ["corps"]],
    ["owner", undefined, ["owner"]],
    ["happiest", "adjective", ["happy"]],
    ["best", "adverb", ["well", "best"]],
    ["ice creams", undefined, ["ice cream"]],
    ["gave up", "verb", ["give up"]],
    ["mothers-in-law", "noun", ["mother-in-law"]],
    ["attorneys general", "noun", ["attorney general"]],
    ["dogs food", undefined, []],
    ["zxqvts", undefined, []],
    ["", undefined, []],
  ])("%j as %s", (word, wordClass, bases) => {
    expect(baseForms(word, wordClass)).toEqual(bases);
  });

  it("keeps a listed word among its own bases", () => {
    fc.assert(fc.property(anyWord, (id) => baseForms(wordAt(id)).includes(wordAt(id))));
  });

  it("answers at once for a very long input", () => {
    expect(baseForms("dogs ".repeat(200_000))).toEqual([]);
  });
});

describe("the graph", () => {
  it("describes dog.n.01 as NLTK does", () => {
    const dog = synsetByName("dog.n.01");
    expect(sensesOf(wordId("dog"))[0]).toBe(dog);
    expect([...wordnet.synsetWords(dog)].map(wordAt)).toEqual(["dog", "domestic dog", "canis familiaris"]);
    expect(names(wordnet.parentsOf(dog))).toEqual(["canine.n.02", "domestic_animal.n.01"]);
    expect([wordnet.minDepth(dog), wordnet.maxDepth(dog)]).toEqual([8, 13]);
    expect(wordnet.glossOf(dog)).toMatch(/^a member of the genus Canis .*"the dog barked all night"$/);
  });

  it.each([
    ["entity.n.01", "noun.Tops"],
    ["dog.n.01", "noun.animal"],
    ["day.n.01", "noun.time"],
    ["rain.v.01", "verb.weather"],
    ["quickly.r.01", "adv.all"],
  ])("files %s under %s", (name, file) => {
    expect(wordnet.lexicographerFile(synsetByName(name))).toBe(file);
  });

  it("finds every synset by its name", () => {
    fc.assert(
      fc.property(anySynset, (synset) => synsetByName(synsetName(synset)) === synset),
      { numRuns: 2000 },
    );
    expect(["dog.n.00", "dog.n.99", "dog.x.01", "dog", ".n.01"].map(synsetByName)).toEqual([-1, -1, -1, -1, -1]);
  });

  it.each([
    ["einstein.n.01", "hypernym", "physicist.n.01"],
    ["dog.n.01", "hyponym", "puppy.n.01"],
    ["huge.s.01", "similar", "large.a.01"],
    ["hot.a.01", "attribute", "temperature.n.01"],
    ["snore.v.01", "entails", "sleep.v.01"],
    ["kill.v.01", "causes", "die.v.01"],
    ["finger.n.01", "holonym", "hand.n.01"],
    ["hand.n.01", "meronym", "finger.n.01"],
  ])("links %s by %s to %s", (from, kind, to) => {
    expect(names(linkedSynsets(synsetByName(from), kind))).toContain(to);
  });

  it("links words from both ends", () => {
    expect(linked("hot", "antonym")).toContain("cold");
    expect(linked("decide", "derivation")).toContain("decision");
    expect(linked("quick", "pertainym")).toContain("quickly");
    fc.assert(
      fc.property(anyWord, fc.constantFrom("antonym", "derivation", "pertainym"), (word, kind) => {
        for (const { word: other, fromSynset, toSynset } of linkedWords(word, kind)) {
          expect(wordnet.synsetWords(toSynset)).toContain(other);
          expect(linkedWords(other, kind)).toContainEqual({ word, fromSynset: toSynset, toSynset: fromSynset });
        }
      }),
      { numRuns: 2000 },
    );
  });

  it("treats the unknown word as having nothing", () => {
    expect([sensesOf(-1).length, linkedWords(-1, "antonym").length, wordnet.tagCount(-1, "noun")]).toEqual([0, 0, 0]);
  });
});

it.each([
  () => wordId(7),
  () => wordAt(-1),
  () => sensesOf("dog"),
  () => baseForms("dogs", "NOUN"),
  () => synsetName(1.5),
  () => wordnet.glossOf(wordnet.synsetCount()),
  () => linkedSynsets(0, "cousin"),
])("refuses bad input %#", (call) => {
  expect(call).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});
