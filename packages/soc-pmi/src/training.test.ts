import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadSocPmi, recommendedSettings, SocPmiTrainer, trainSocPmi } from "./index.js";

const CORPUS = [
  "car engine road wheel",
  "automobile engine factory wheel road",
  "car factory worker steel road car",
  "banana fruit market",
].map((sentence) => sentence.split(" "));

const failsWith = (code) => expect.objectContaining({ code });

/** The formulas as they stand, with no packing and no index. */
function plainRaw(sentences, a, b, { window, delta, gamma, minCount, minPairCount, minPmi }) {
  const tokens = sentences.flat();
  const types = [...new Set(tokens)];
  const count = (word) => tokens.filter((token) => token === word).length;
  if (count(a) < minCount || count(b) < minCount) return undefined;
  const pmi = (x, w) => {
    let together = 0;
    for (const words of sentences) {
      for (const i of words.keys()) {
        for (const j of words.keys())
          if (i !== j && Math.abs(i - j) <= window && words[i] === w && words[j] === x) together++;
      }
    }
    const value = Math.log2((together * tokens.length) / (count(x) * count(w)));
    return count(x) >= minCount && together >= minPairCount && value >= minPmi ? value : 0;
  };
  const side = (w, v) => {
    const beta = Math.max(1, (Math.log(count(w)) ** 2 * Math.log2(types.length)) / delta);
    const ranked = types.filter((x) => pmi(x, w) > 0).sort();
    ranked.sort((x, y) => pmi(y, w) - pmi(x, w) || count(y) - count(x));
    return ranked.slice(0, Math.floor(beta)).reduce((sum, x) => sum + pmi(x, v) ** gamma, 0) / beta;
  };
  return side(a, b) + side(b, a);
}

describe("trainSocPmi", () => {
  test("follows the definition, pruned or not", () => {
    const word = fc.constantFrom(..."bcdefgh", "__proto__", "😀");
    const settings = fc.record({
      window: fc.integer({ min: 1, max: 4 }),
      delta: fc.constantFrom(0.7, 3, 6.5),
      gamma: fc.constantFrom(1, 2.5, 3),
      minCount: fc.integer({ min: 1, max: 3 }),
      minPairCount: fc.integer({ min: 1, max: 2 }),
      minPmi: fc.constantFrom(0, 1.5),
    });
    fc.assert(
      fc.property(fc.array(fc.array(word), { minLength: 3 }), word, word, settings, (random, a, b, options) => {
        // Pairs that survive any of the settings, so that the model is never empty.
        const sentences = [...random, ...Array(4).fill(["x", "y"]), ...Array(4).fill(["z", "w"])];
        const expected = plainRaw(sentences, a, b, options);
        const raw = trainSocPmi(sentences, options).raw(a, b);
        if (expected === undefined) expect(raw).toBeUndefined();
        else expect(raw).toBeCloseTo(expected, 9);
      }),
      { numRuns: 300 },
    );
  });

  test("keeps large counts and distant ids exact", () => {
    const filler = Array.from({ length: 20_000 }, (_, i) => [`filler${i}`]);
    const model = trainSocPmi([...Array(20_000).fill(["sun", "moon"]), ...filler, ["zebra", "zoo"]]);
    expect(model.neighbours("sun")).toEqual([{ word: "moon", pmi: Math.log2(60_002 / 20_000) }]);
    expect(model.neighbours("zebra")).toEqual([{ word: "zoo", pmi: Math.log2(60_002) }]);
  });

  test("reads a generator, and the order of sentences does not matter", () => {
    expect(trainSocPmi(CORPUS.toReversed().values()).toBytes()).toEqual(trainSocPmi(CORPUS).toBytes());
  });

  test("prunes nothing by default, and ignores undefined options", () => {
    const { settings } = trainSocPmi(CORPUS, { window: undefined });
    expect(settings).toEqual({ window: 5, delta: 6.5, gamma: 3, minCount: 1, minPairCount: 1, minPmi: 0 });
  });

  test.each([
    ["INVALID_INPUT", () => trainSocPmi("some text")],
    ["INVALID_INPUT", () => trainSocPmi(["some text"])],
    ["INVALID_INPUT", () => trainSocPmi([["one", 2]])],
    ["INVALID_INPUT", () => recommendedSettings(-1)],
    ["INVALID_OPTION", () => trainSocPmi(CORPUS, { windows: 2 })],
    ["INVALID_OPTION", () => new SocPmiTrainer({ window: 0 })],
    ["NO_UNITS", () => trainSocPmi([])],
    ["NO_UNITS", () => trainSocPmi(CORPUS, { minCount: 50 })],
  ])("gives %s for %s", (code, call) => {
    expect(call).toThrow(failsWith(code));
  });
});

describe("SocPmiTrainer", () => {
  test("turns text into sentences of base forms", () => {
    const fromText = new SocPmiTrainer();
    fromText.addText("The children’s 3 dogs chased mice at www.example.com. Cafés don't sell sugar-free cakes!");
    fromText.addText("");
    const fromWords = new SocPmiTrainer();
    fromWords.add(["child", "dog", "chase", "mouse"]);
    fromWords.add(["cafe", "sell", "sugar", "free", "cake"]);
    expect(fromText.tokenCount).toBe(9);
    expect(fromText.finish().toBytes()).toEqual(fromWords.finish().toBytes());
  });

  test("a few sentences already give a useful model", () => {
    const trainer = new SocPmiTrainer();
    trainer.addText(`The nurse treats patients in the ward. A doctor treats patients at the clinic. Nurses give medicine.
      Doctors prescribe medicine. Pilots fly planes to the airport. A pilot lands the plane on a runway.`);
    const model = trainer.finish();
    expect(model.similarity("nurses", "doctor")).toBeGreaterThan(0.2);
    expect(model.similarity("nurses", "pilot")).toBe(0);
  });

  test("does not file one word under a form of another", () => {
    const trainer = new SocPmiTrainer();
    trainer.addText("She founded a school. He found a coin.");
    const near = trainer.finish().neighbours("found");
    expect(near.map(({ word }) => word)).toEqual(["coin"]);
  });

  test("loses nothing to a bad sentence, and can go on after finishing", () => {
    const trainer = new SocPmiTrainer();
    trainer.add(["red", "wine"]);
    expect(() => trainer.add(["red", null])).toThrow(failsWith("INVALID_INPUT"));
    const first = trainer.finish();
    trainer.add(["red", "rose"]);
    expect([first.frequency("red"), trainer.finish().frequency("red")]).toEqual([1, 2]);
  });

  test("prunes by the size of the corpus, unless told otherwise", () => {
    const trainer = new SocPmiTrainer({ minPmi: 1 });
    for (let i = 0; i < 60_000; i++) trainer.add([`a${i % 100}`, `b${i % 100}`]);
    expect(trainer.finish().settings).toEqual({ ...recommendedSettings(120_000), minPmi: 1 });
    expect(recommendedSettings(120_000).minCount).toBeGreaterThan(recommendedSettings(1000).minCount);
  });
});

test("a saved model opens again, and a damaged one is refused", () => {
  const model = trainSocPmi(CORPUS);
  const bytes = model.toBytes();
  expect(loadSocPmi(bytes.slice().buffer).similarity("car", "wheel")).toBe(model.similarity("car", "wheel"));
  expect(() => loadSocPmi(bytes.subarray(0, 64))).toThrow(failsWith("CORRUPT_DATA"));
  bytes[bytes.length >> 1] ^= 1;
  expect(() => loadSocPmi(bytes)).toThrow(failsWith("CORRUPT_DATA"));
  expect(() => loadSocPmi("model.bin")).toThrow(failsWith("INVALID_INPUT"));
});
