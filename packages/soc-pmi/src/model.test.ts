import fc from "fast-check";
import { expect, test } from "vitest";
import * as api from "./index.js";

const { defaultSocPmi, explainSocPmi, socPmi } = api;

const WORDS = `car cars automobile road engine banana fruit doctor nurse hospital run ran money bank river music piano
  war peace cold hot water year people the zxqvt constructor 😀`.split(/\s+/);

test("exports", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "SocPmiModel SocPmiTrainer defaultSocPmi explainSocPmi load loadSocPmi recommendedSettings socPmi trainSocPmi",
  );
});

test.each([
  ["car", "automobile", "banana"],
  ["doctor", "nurse", "river"],
  ["piano", "violin", "tax"],
])("%s is close to %s and far from %s", (word, close, far) => {
  expect(socPmi(word, close)).toBeGreaterThan(0.7);
  expect(socPmi(word, far)).toBeLessThan(0.1);
});

test("an unknown word is not the same as an unrelated one", async () => {
  await api.load();
  for (const word of ["zxqvt", "", "😀", "__proto__", "x".repeat(100_000)]) {
    expect([socPmi(word, "dog"), explainSocPmi("dog", word), defaultSocPmi().neighbours(word)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect([socPmi(word, word), defaultSocPmi().frequency(word)]).toEqual([1, 0]);
  }
});

test.each([
  ["Mice", "mouse"],
  ["doctor’s", "doctor"],
  ["cafe\u0301", "cafe"],
  ["ran", "run"],
])("%s falls back to %s", (form, base) => {
  expect(socPmi(form, base)).toBe(1);
  expect(socPmi(form, "house")).toBe(socPmi(base, "house"));
});

test("a matrix of any size holds the same scores as single pairs, either way round", () => {
  const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 50, size: "max" });
  fc.assert(
    fc.property(words, words, (as, bs) => {
      const rows = defaultSocPmi().matrix(as, bs);
      expect(rows.map((row) => [...row])).toEqual(as.map((a) => bs.map((b) => socPmi(b, a) ?? 0)));
    }),
    { numRuns: 40 },
  );
});

test("the explanation adds up to the raw score", () => {
  const shared = explainSocPmi("car", "automobile");
  const contributions = shared.map(({ contribution }) => contribution);
  expect(shared.map(({ word }) => word)).toContain("subcompact");
  expect(contributions).toEqual(contributions.toSorted((a, b) => b - a));
  expect(contributions.reduce((a, b) => a + b)).toBeCloseTo(defaultSocPmi().raw("car", "automobile"), 9);
});

test("refuses bad input", () => {
  const failsWith = (code) => expect.objectContaining({ code });
  expect(() => socPmi(null, null)).toThrow(failsWith("INVALID_INPUT"));
  expect(() => defaultSocPmi().matrix("car", ["bus"])).toThrow(failsWith("INVALID_INPUT"));
  expect(() => defaultSocPmi().matrix(Array(5001).fill("car"), [])).toThrow(failsWith("INPUT_TOO_LARGE"));
});
