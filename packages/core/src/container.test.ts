import fc from "fast-check";
import { expect, it } from "vitest";
import { packStrings, readContainer, StringTable, writeContainer } from "./index.js";

const FORMAT = { magic: "TEST", version: 2, name: "test file", remedy: "Make it again." };
const sections = { bytes: Uint8Array.of(1, 2, 3), none: new Int16Array(0), reals: Float64Array.of(0.1, -2) };
const file = writeContainer(FORMAT, { title: "नमस्ते \ud83d" }, sections);
const withCode = (code) => expect.objectContaining({ name: "SamesenseError", code });

it("gives back what was written, as views of the file", () => {
  const opened = readContainer(FORMAT, file);
  expect(opened).toMatchObject({ meta: { title: "नमस्ते \ud83d" }, sections, version: 2 });
  expect(opened.sections.reals.buffer).toBe(file.buffer);
});

it("opens bytes at any alignment", () => {
  expect(readContainer(FORMAT, Uint8Array.of(0, ...file).subarray(1)).sections).toEqual(sections);
});

it("refuses every cut and every altered byte", () => {
  for (let at = 0; at < file.length; at++) {
    expect(() => readContainer(FORMAT, file.slice(0, at))).toThrow(withCode("CORRUPT_DATA"));
    expect(() => readContainer(FORMAT, file.with(at, file[at] ^ 0x40))).toThrow(withCode("CORRUPT_DATA"));
  }
});

it("opens older versions, and asks for an upgrade on newer ones", () => {
  expect(readContainer({ ...FORMAT, version: 3 }, file).version).toBe(2);
  expect(() => readContainer({ ...FORMAT, version: 1 }, file)).toThrow(withCode("UNSUPPORTED_VERSION"));
  expect(() => readContainer(FORMAT, "model.bin")).toThrow(withCode("INVALID_INPUT"));
});

it("finds strings as an array does", () => {
  const word = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 4 }),
    fc.constantFrom("__proto__", "\ufeffa", "é", "e"),
  );
  fc.assert(
    fc.property(fc.uniqueArray(word), fc.array(word), fc.boolean(), (strings, others, isTagged) => {
      const table = new StringTable("word", packStrings("word", strings, { isTagged }));
      expect(strings.map((_, id) => table.at(id))).toEqual(strings);
      for (const string of [...strings, ...others]) expect(table.indexOf(string)).toBe(strings.indexOf(string));
    }),
  );
});
