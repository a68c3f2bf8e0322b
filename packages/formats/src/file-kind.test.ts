import { writeContainer } from "@samesense/core";
import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readRecords, readText, readUnits } from "./index.js";

const bytesOf = (text: string) => Buffer.from(text, "latin1");
const WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml";
const saved = writeContainer({ magic: "SSIX", version: 1 }, {}, { terms: new Uint8Array(999).fill(200) });

test.each([
  ["a PDF document", bytesOf("%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n")],
  ["a picture (.png)", bytesOf(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR${"\0".repeat(17)}\0\0\0\0IDAT\0\0\0\0`)],
  ["a picture (.jpg)", bytesOf("\xff\xd8\xff\xe0\0\x10JFIF\0\x01")],
  ["a formatted document (.rtf)", bytesOf("{\\rtf1\\ansi Hello}")],
  [
    "a formatted document (.docx)",
    zipSync({
      "[Content_Types].xml": strToU8(`<Types><Override PartName="/word/document.xml" ContentType="${WORD}"/></Types>`),
      "word/document.xml": strToU8("<document/>"),
    }),
  ],
  ["an old Office file", bytesOf("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0")],
  ["an archive (.gz)", gzipSync(strToU8("text"))],
  ["a saved samesense index, memory or model, not text", saved],
  ["whose start is damaged", saved.slice().fill(0, 0, 4)],
  ["its start is damaged", saved.slice().fill(0, 0, 512)],
])("%s is named as that", async (kind, bytes) => {
  for (const read of [readText, readRecords, readUnits]) {
    await expect(read(bytes, { name: "a.csv" })).rejects.toThrow(kind);
  }
});

test("an encoding does not make a picture text, nor its first letters a text a picture", async () => {
  const encoding = "windows-1252";
  await expect(readText(bytesOf("GIF89a\x01\0\x01\0"), { encoding })).rejects.toThrow("a picture");
  await expect(readText(bytesOf("A caf\xe9\0\0\0"))).rejects.toThrow("--encoding");
  expect(await readText(bytesOf("BMW caf\xe9"), { encoding })).toBe("BMW café");
  expect(await readText(Buffer.from("BMW, GIF", "utf16le"), { encoding: "utf-16le" })).toBe("BMW, GIF");
});
