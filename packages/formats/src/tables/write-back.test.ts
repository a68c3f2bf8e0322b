import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readElsewhere from "read-excel-file/node";
import { expect, test } from "vitest";
import writeElsewhere from "write-excel-file/node";
import { readPairs, readRecords, writeBack } from "../index.js";

async function back(input, options?, readOptions?) {
  const table = await readRecords(input, readOptions);
  const pieces = [];
  for await (const piece of writeBack(table, [table.rows.map((row) => [row, options?.added ? [0.5] : []])], options))
    pieces.push(piece);
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
}

function edited(book, path, from, to) {
  const parts = unzipSync(book);
  expect(strFromU8(parts[path])).toMatch(from);
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(from, to)) });
}

const SHOWN = [
  [2134, "00000", "02134"],
  [17, '"INV-"0000', "INV-0017"],
  [1, "[h]:mm", "24:00"],
  [45352.586805555555, "dd/mm/yyyy hh:mm", "01/03/2024 14:05"],
  [0.125, "0.0%", "12.5%"],
  [1234.5, '"$"#,##0.00_)', "$1,234.50"],
  [5550100123, "(000) 000-0000", "(555) 010-0123"],
  [0.1 + 0.2, undefined, "0.3"],
  [123456789012, undefined, "123456789012"],
  [7, ";;;", "7"],
  [7, "bad[", "7"],
  ["42", undefined, "42"],
  [true, undefined, "TRUE"],
];
const bookOf = (values) =>
  writeElsewhere([["text", "value"], ...values.map(([value, format]) => ["a", { value, format }])]).toBuffer();
const valuesOf = async (book) => (await readRecords(book)).rows.map(({ cells }) => cells[1]);
const SHEET = "xl/worksheets/sheet1.xml";
const withCell = async (cell) => edited(await bookOf([[1]]), SHEET, /<c r="B2".*?<\/c>/, cell);

test("a workbook's cells read as Excel shows them", async () => {
  expect(await valuesOf(await bookOf(SHOWN))).toEqual(SHOWN.map(([, , shown]) => shown));
});

test.each([
  ['<c r="B2" t="e"><f>NA()</f><v>#N/A</v></c>', "#N/A"],
  ['<c t="str"><f>A2</f><v>a_x000D_b</v></c>', "a\rb"],
  ['<c r="B2" t="inlineStr"><is><r><t>bold </t></r><r><t>plain</t></r><rPh><t>guide</t></rPh></is></c>', "bold plain"],
  ['<c r="B2" t="d"><v>2024-03-01T14:05:00</v></c>', "2024-03-01 14:05"],
  ['<c r="B2"><v>12345678901234567890</v></c>', "12345678901234567890"],
])("%s reads, and comes back, as %j", async (cell, shown) => {
  const book = await withCell(cell);
  expect([await valuesOf(book), await valuesOf(await back(book))]).toEqual([[shown], [shown]]);
});

test("a formula without a saved result is reported", async () => {
  expect((await readRecords(await withCell('<c r="B2"><f>1+1</f></c>'))).notes.join()).toContain("no saved result");
});

test("dates that count from 1904 stay the same days, and durations the same length", async () => {
  const values = [
    [43890, "yyyy-mm-dd"],
    [1.25, "[h]:mm"],
  ];
  const book = edited(await bookOf(values), "xl/workbook.xml", /<sheets>/, '<workbookPr date1904="1"/>$&');
  expect(await valuesOf(await back(book))).toEqual(["2024-03-01", "30:00"]);
});

test("from workbook to workbook, a cell keeps its type and format", async () => {
  const book = await bookOf(SHOWN);
  const written = await back(book, { added: ["score"] });
  const storedIn = async (bytes) => (await readRecords(bytes)).rows.map(({ stored }) => stored[1]);
  expect(await storedIn(written)).toEqual(await storedIn(book));
  const [[before], [after]] = await Promise.all([book, written].map((bytes) => readElsewhere(bytes)));
  expect(after.data).toEqual(before.data.map((row, index) => [...row, index === 0 ? "score" : 0.5]));
});

test("a gold score has the digits that its format hides", async () => {
  const book = await writeElsewhere([
    ["a", "b", "score"],
    ["x", "y", { value: 4.567, format: "0.0" }],
  ]).toBuffer();
  expect((await readPairs(book)).rows).toMatchObject([{ cells: ["x", "y", "4.6"], gold: 4.567 }]);
});

test("CSV guards what a spreadsheet would run, and leaves figures alone", async () => {
  const harmless = ["+44 20 7946 0001", "-5%", "+1 (555) 010-0123", "-$5.00", "-1 234.5 €", "-2.5e-3", "-", "--"];
  const risky = ["=1+1", "=5", "-2+3", "+A1", "-E1", "-1*SUM(A:A)", "@1", "- milk"];
  const written = await back(["text", ...harmless, ...risky].join("\n"), { bom: false }, { name: "a.csv" });
  expect(String(written).trim().split("\r\n")).toEqual(["text", ...harmless, ...risky.map((text) => `'${text}`)]);
});

test.each([
  (items) => ({ meta: { page: 3, links: [{ rel: "next" }] }, items, total: 1 }),
  (items) => ({ errors: [], data: { cursor: null, items } }),
  (items) => items,
])("JSON comes back with the keys around its records: %#", async (documentOf) => {
  const written = await back(JSON.stringify(documentOf([{ text: "Hi" }])), { added: ["score"] });
  expect(JSON.parse(written)).toEqual(documentOf([{ text: "Hi", score: 0.5 }]));
});

test("a JSON list of plain values stays one, unless it gains results", async () => {
  const list = '["Say \\"hi\\"", null, 7]';
  expect(JSON.parse(await back(list))).toEqual(JSON.parse(list));
  expect(JSON.parse(await back(list, { added: ["score"] }))[0]).toEqual({ text: 'Say "hi"', score: 0.5 });
});
