import { readFileSync } from "node:fs";
import { readContainer, writeContainer } from "@samesense/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "./index.js";
import { FORMAT } from "./layout.js";

const { supportsLanguage, transliterate } = api;
const spellings = (text, limit) => transliterate(text, { language: "hi", limit });
const best = (text) => spellings(text)[0].text;
const failsWith = (code) => expect.objectContaining({ code });

test("exports", () => {
  expect(Object.keys(api).sort()).toEqual(["knownSpelling", "load", "supportsLanguage", "transliterate"]);
});

test.each([
  ["a listed name", "Sita", "सीता"],
  ["a listed place", "Pune", "पुणे"],
  ["an irregular listed place", "Lucknow", "लखनऊ"],
  ["an unlisted name", "Raj", "राज"],
  ["an unlisted place", "Jaipur", "जयपुर"],
  ["a word that objects have", "constructor", "कंस्ट्रक्टर"],
  ["several words", "Ram  Mohan-Vijay", "राम  मोहन-विजय"],
  ["capitals", "RAJ", "राज"],
  ["a short name among capitals", "OM PRAKASH", "ओम प्रकाश"],
  ["an initialism", "BBC", "बीबीसी"],
  ["an initialism with vowels", "USA", "यूएसए"],
  ["an acronym", "NASA", "नासा"],
  ["initials", "J. K. Rao", "जे. के. राव"],
  ["a title", "Dr. Rao", "डॉ. राव"],
  ["an inner capital", "RamMohan", "राममोहन"],
  ["digits", "R2D2", "आर2डी2"],
  ["an ordinal", "3rd", "3rd"],
  ["IAST", "Kṛṣṇa", "कृष्ण"],
  ["combining marks", "Si\u0304ta\u0304", "सीता"],
  ["wide letters", "Ｒａｊ", "राज"],
  ["a soft hyphen", "Mo\u00adhan", "मोहन"],
  ["other scripts and emoji", "राम 😀 Ram", "राम 😀 राम"],
  ["nothing", "", ""],
])("%s: %s", (_, text, expected) => {
  expect(best(text)).toBe(expected);
});

test("offers both readings of short capitals", () => {
  expect(spellings("ALI").map(({ text }) => text)).toEqual(expect.arrayContaining(["अली", "एएलआई"]));
});

test("is surer of a listed name than of a strange one", () => {
  expect(spellings("Mohan")[0].confidence).toBeGreaterThan(0.8);
  expect(spellings("Featherstonehaugh")[0].confidence).toBeLessThan(0.3);
});

test("gives distinct, well-formed spellings in order, whose confidences add up to at most 1", () => {
  const text = fc.stringMatching(/^[A-Za-z]{1,14}( [A-Za-z]{1,6})?$/);
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 30 }), (latin, limit) => {
      const results = spellings(latin, limit);
      const confidences = results.map(({ confidence }) => confidence);
      expect(results.length).toBeGreaterThan(0);
      expect(results.length).toBeLessThanOrEqual(limit);
      expect(new Set(results.map((result) => result.text)).size).toBe(results.length);
      expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
      expect(confidences.reduce((a, b) => a + b)).toBeLessThanOrEqual(1 + 1e-9);
      for (const result of results) {
        expect(result.text).toMatch(/^\p{sc=Devanagari}+( \p{sc=Devanagari}+)?$/u);
        expect(result.text).not.toMatch(/(^| )\p{M}|[\u093e-\u094d]{2}/u);
      }
    }),
  );
});

test("any text gives a result", () => {
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), (text) => spellings(text)[0].confidence >= 0));
  expect(best("ramesh".repeat(166)).length).toBeGreaterThan(500);
});

test("changing a result does not change the next", () => {
  spellings("Ram")[0].text = "changed";
  expect(best("Ram")).toBe("राम");
});

describe("languages", () => {
  const bytes = readFileSync(new URL("../data/hindi.bin", import.meta.url));

  test.each(["hi", "HI", "hi-IN", "hi_IN", "hi_IN.UTF-8", "hi-Deva"])("%s is Hindi", (language) => {
    expect(supportsLanguage(language)).toBe(true);
    expect(transliterate("Ram", { language })[0].text).toBe("राम");
  });

  test.each(["mr", "hi-Latn", "hil", "", "not a code"])("%j is not", (language) => {
    expect(supportsLanguage(language)).toBe(false);
    expect(() => transliterate("Ram", { language })).toThrow(failsWith("UNSUPPORTED_LANGUAGE"));
  });

  test("a user's model serves its own language alone", () => {
    const { meta, sections } = readContainer(FORMAT, bytes);
    const model = writeContainer(
      FORMAT,
      { ...meta, language: "mr", letterNames: meta.letterNames.with(25, "झेड") },
      sections,
    );
    expect(transliterate("Z", { language: "mr-IN", model })[0].text).toBe("झेड");
    expect(() => transliterate("Z", { language: "hi", model })).toThrow(failsWith("UNSUPPORTED_LANGUAGE"));
    expect(() => transliterate("Z", { model: model.subarray(0, 800) })).toThrow(failsWith("CORRUPT_DATA"));
  });

  test("the model is under 1 MB", async () => {
    await api.load();
    expect(bytes.length).toBeLessThan(1e6);
  });
});

test.each([
  ["INVALID_INPUT", "a number", () => spellings(7)],
  ["INPUT_TOO_LARGE", "a long text", () => spellings("a".repeat(1001))],
  ["INVALID_OPTION", "no language", () => transliterate("Ram")],
  ["INVALID_OPTION", "a limit of 0", () => spellings("Ram", 0)],
  ["INVALID_OPTION", "a path as the model", () => transliterate("Ram", { model: "hindi.bin" })],
])("gives %s for %s", (code, _, call) => {
  expect(call).toThrow(failsWith(code));
});

test.each([
  ["Anita Gupta, Chennai", "अनीता गुप्ता, चेन्नई"],
  ["from New Delhi, Tamil Nadu!", expect.stringMatching(/ नई दिल्ली, तमिलनाडु!$/)],
  ["KERALA", "केरल"],
  ["WhatsApp", "व्हाट्सऐप"],
])("%s has its usual spelling", (text, spelling) => {
  expect(transliterate(text, { language: "hi" })[0].text).toEqual(spelling);
});
