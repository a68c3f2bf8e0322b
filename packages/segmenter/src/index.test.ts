import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as segmenter from "./index.js";

const { isAbbreviation, segment, SentenceStream } = segmenter;
const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
const texts = (text, options?) => segment(text, options).map((sentence) => sentence.text);
// Model-written cases. "¦" marks each boundary.
const marked = fixture("marked.txt").map((line) => line.replaceAll("\\n", "\n").replaceAll("\\r", "\r"));

function streamed(text, sizes) {
  const stream = new SentenceStream();
  const sentences = [];
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const end = at + sizes[turn % sizes.length];
    sentences.push(...stream.push(text.slice(at, end)));
    at = end;
  }
  return [...sentences, ...stream.end()];
}

test("exports", () => {
  expect(Object.keys(segmenter).sort()).toEqual(["SentenceStream", "isAbbreviation", "segment"]);
});

test.each(fixture("segment.jsonl").map((line) => JSON.parse(line)))("$kind", ({ text, sentences }) => {
  expect(texts(text)).toEqual(sentences);
});

test.each(marked)("%j", (line) => {
  expect(texts(line.replaceAll("¦", ""))).toEqual(line.split("¦").map((sentence) => sentence.trim()));
});

test("the user's abbreviations", () => {
  const text = "Ask Insp. Rao and Comdt. Singh. They know.";
  expect(texts(text)).toHaveLength(3);
  expect(texts(text, { abbreviations: ["comdt."] })).toEqual(["Ask Insp. Rao and Comdt. Singh.", "They know."]);
  expect(["Dr", "U.S", "dog", "constructor"].map((word) => isAbbreviation(word))).toEqual([true, true, false, false]);
});

const piece = fc.oneof(
  fc.constantFrom(...marked.map((line) => `${line.replaceAll("¦", "")} `)),
  fc.constantFrom(...'.!?…()"\n\r •a1A😀\ufeff', "\ud83d", ". ", "Dr", "The ", "2. ", " ".repeat(300), ".".repeat(300)),
);
const anyText = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join(""));

test("sentences are trimmed slices that cover the text", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const sentences = segment(text);
      for (const { start, end, text: sentence } of sentences)
        expect(text.slice(start, end).trim() || null).toBe(sentence);
      expect(texts(text).join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
    { numRuns: 300 },
  );
});

test("a stream gives the result of one call", () => {
  fc.assert(
    fc.property(anyText, fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1 }), (text, sizes) => {
      expect(streamed(text, sizes)).toEqual(segment(text));
    }),
    { numRuns: 500 },
  );
});

test("the quick path agrees with the full rules, which a list of abbreviations forces", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(segment(text)).toEqual(segment(text, { abbreviations: ["zzz"] }));
    }),
    { numRuns: 500 },
  );
});

test.each(["the cat sat ", "a😀", "A. "])("an endless run of %j is cut, whole or streamed", (shape) => {
  const text = shape.repeat(250_000 / shape.length);
  const sentences = segment(text);
  expect(sentences).toHaveLength(3);
  expect(sentences.every((sentence) => sentence.text.isWellFormed())).toBe(true);
  expect(streamed(text, [4093])).toEqual(sentences);
});

test("a stream gives sentences before its end, and takes none after it", () => {
  const stream = new SentenceStream();
  expect(stream.push("It works. ".repeat(100)).length).toBeGreaterThan(70);
  stream.end();
  expect(() => stream.push("More.")).toThrow(/has ended/);
});

test("bad input", () => {
  expect(segment(" \r\n")).toEqual([]);
  expect(() => segment(null)).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
  expect(() => segment("a", { abbreviations: "Dr" })).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
});
