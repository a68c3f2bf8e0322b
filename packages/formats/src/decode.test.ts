import fc from "fast-check";
import { expect, test } from "vitest";
import { readJson, readText, streamLines } from "./index.js";

test("a byte-order mark or the option gives the encoding", async () => {
  expect(await readText(Buffer.from("\uFEFFcafé 😀", "utf16le"))).toBe("café 😀");
  expect(await readText(Buffer.from("\uFEFFcafé", "utf16le").swap16())).toBe("café");
  expect(await readText(new Blob(["\uFEFFcafé"]))).toBe("café");
  expect(await readText(Uint8Array.of(0x93, 0xe9, 0x80, 0x94), { encoding: "windows-1252" })).toBe("“é€”");
});

test("other bytes are not guessed at", async () => {
  await expect(readText(Buffer.from("one\ntwo\ncafé au lait", "latin1"), { name: "a.txt" })).rejects.toThrow(
    /^a.txt: Line 3 .*--encoding/,
  );
  await expect(readText(Buffer.from("text", "utf16le"))).rejects.toMatchObject({ code: "AMBIGUOUS_INPUT" });
  await expect(readText(Buffer.from("a"), { encoding: "klingon" })).rejects.toMatchObject({ code: "INVALID_OPTION" });
});

test("lines do not depend on where chunks are cut", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "😀", "\r", "\n"), maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 1, max: 5 }), async (part, size) => {
      // Past the first bytes, which are read together.
      const lead = "x".repeat(1 << 14);
      async function* chunks() {
        yield Buffer.from(lead);
        const bytes = Buffer.from(`${part}end`);
        for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
      }
      const lines = [];
      for await (const batch of streamLines(chunks())) lines.push(...batch);
      expect(lines).toEqual(`${lead}${part}end`.split(/\r\n|\r|\n/));
    }),
  );
});

test("JSON settings may have comments, and errors give the line", async () => {
  expect(await readJson('// mine\n{ "a": [1, 2,], }')).toEqual({ a: [1, 2] });
  await expect(readJson('{\n"a": 1\n"b": 2}', { name: "v.json" })).rejects.toThrow("v.json: Line 3");
  await expect(readJson('{"a": 1,\n"a": 2}')).rejects.toThrow("Line 2");
});

test("the advice on undecodable bytes is one that can work", async () => {
  await expect(readText(Uint8Array.of(0x93, 0x61, 0x94))).rejects.toThrow(/--encoding windows-1252.*"CSV UTF-8"/);
  await expect(readText(Buffer.from("text", "utf16le"))).rejects.toThrow("--encoding utf-16le");
  // The mark outranks the option, so passing that would not help.
  await expect(readText(Uint8Array.of(0xef, 0xbb, 0xbf, 0x61, 0xe9, 0x61))).rejects.toThrow(/mixes encodings\.$/);
});
