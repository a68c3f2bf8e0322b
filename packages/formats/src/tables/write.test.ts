import fc from "fast-check";
import { expect, test } from "vitest";
import { createTableWriter, readRecords, writeWorkbook } from "../index.js";

test("CSV opens in a spreadsheet, with formulas as text", () => {
  const writer = createTableWriter(["text", "score"], { added: ["score"] });
  expect(writer.header).toBe("\uFEFFtext,score,score_2\r\n");
  expect(writer.row(["=1+1", "-2.5"], [-0.5])).toBe("'=1+1,-2.5,-0.5\r\n");
  expect(writer.row(["-2+3", "@a"], ["x;=1"])).toBe(`'-2+3,'@a,"x;=1"\r\n`);
  expect(createTableWriter(["a", "b"], { delimiter: ";" }).row(["1.5", 1.5])).toBe("1.5;1,5\r\n");
});

test("JSON Lines keeps types, and columns that a stream met late", () => {
  const columns = ["__proto__"];
  const writer = createTableWriter(columns, { format: "jsonl", added: ["score"] });
  columns.push("late");
  expect(writer.row(["a", "b"], [0.5])).toBe('{"__proto__":"a","score":0.5,"late":"b"}\n');
});

test.each(["csv", "tsv", "jsonl"])("%s reads back as it was written", async (format) => {
  const cell = fc.string({ unit: fc.constantFrom(..."a1 '\"=-+@,;|\t\r\né😀") });
  await fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.tuple(
          cell.filter((text) => text.trim() !== ""),
          cell,
        ),
        { minLength: 1 },
      ),
      async (rows) => {
        const writer = createTableWriter(["text", "note"], { format });
        const table = await readRecords(writer.header + rows.map((row) => writer.row(row)).join(""), { format });
        expect(table.rows.map(({ cells }) => cells)).toEqual(rows);
      },
    ),
    { numRuns: 500 },
  );
});

test("a workbook keeps every text as it is, and refuses what Excel cannot hold", async () => {
  const texts = ["=1+1", "constructor", "bell\u0007", "two\r\nlines", "_x0041_", " 007 ", "😀"];
  const { rows } = await readRecords(await writeWorkbook([["text", "score"], ...texts.map((text) => [text, 0.5])]));
  expect(rows.map(({ cells }) => cells)).toEqual(texts.map((text) => [text, "0.5"]));
  await expect(writeWorkbook([["text"], ["a".repeat(40_000)]])).rejects.toThrow(/Row 2 .*CSV/);
  await expect(writeWorkbook(["text"])).rejects.toMatchObject({ code: "INVALID_INPUT" });
});

test("a JSON record is written back with its types, nesting and long numbers", async () => {
  const record = '{"text": "Hi",\n  "n": 12345678901234567890,\n  "meta": {"tags": ["a"], "seen": null}}';
  const { columns, rows } = await readRecords(`[${record}, {"text": "Bye", /* odd */ "n": 1}]`);
  const writer = createTableWriter(columns, { format: "jsonl", added: ["score"] });
  const [first, second] = rows.map(({ cells, json }) => writer.row(cells, [0.5], json));
  expect(first).toBe('{"text": "Hi","n": 12345678901234567890,"meta": {"tags": ["a"], "seen": null},"score":0.5}\n');
  expect(JSON.parse(second)).toMatchObject({ text: "Bye", n: "1", score: 0.5 });
});
