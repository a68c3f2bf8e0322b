import { expect, it } from "vitest";
import { mayOpenPhrase, packPhraseFilter, shortHash } from "./index.js";

const phrases = Array.from({ length: 1000 }, (_, n) => `first${n} second${n}-half-way third`);
const filter = packPhraseFilter([...phrases, "single"]);
const passes = (first, second) => mayOpenPhrase(filter, shortHash(first), shortHash(second));

it("passes the opening of every phrase, cut at any hyphen", () => {
  for (const ending of ["", "-half", "-half-way"]) {
    expect(phrases.every((_, n) => passes(`first${n}`, `second${n}${ending}`))).toBe(true);
  }
});

it("stops nearly all other pairs", () => {
  expect(phrases.filter((_, n) => passes(`second${n}`, `first${n}`)).length).toBeLessThan(100);
});
