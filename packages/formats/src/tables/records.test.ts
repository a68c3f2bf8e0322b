import { randomBytes } from "node:crypto";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { describeRow, readPairs, readRecords, streamRecords } from "../index.js";

const texts = async (input, options) => (await readRecords(input, options)).rows.map(({ text }) => text);
const pairs = async (input, options) => (await readPairs(input, options)).rows.map(({ a, b, gold }) => [a, b, gold]);
const TEXTS = ["Hello, café", 'Say "hi"'];

describe("one table, saved in many ways", () => {
  test.each([
    ["a.csv", 'id,text\n1,"Hello, café"\n2,"Say ""hi"""\n'],
    ["a.CSV", 'ID ;Text\r\n1;Hello, café\r\n\r\n;\r\n2;"Say ""hi"""'],
    ["a.csv", 'sep=|\nid|text\r1|Hello, café\n2|Say "hi"\r\n'],
    ["a.csv", 'Questions\nExported,today\n\nid,text,\n1,"Hello, café",\n2,"Say ""hi""",\n'],
    ["a.csv", 'id, text\n1, "Hello, café"\n2, "Say ""hi"""\n'],
    ["a.csv", 'text\nHello, café\nSay "hi"\n'],
    ["a.csv", 'Report\nof today\n\ntext\nHello, café\nSay "hi"\n'],
    ["a.csv", 'Report\n""\ntext\n"Hello, café"\nSay "hi"\n'],
    ["a.csv", 'Hello, café\nSay "hi"\n'],
    ["a.csv", '1,"Hello, café"\n2,Say "hi"\n'],
    ["a.csv", 'number,remark\n1,"Hello, café"\n2,Say "hi"\n'],
    ["a.tsv", 'id\tQuestion\tanswer\n1\t"Hello, café"\tx\n2\t"Say ""hi"""\ty\n'],
    ["a.txt", 'id\ttext\n1\tHello, café\n2\tSay "hi"\n'],
    ["a.txt", 'Hello, café \r\n  \r\nSay "hi"'],
    ["a.json", '["Hello, café", "Say \\"hi\\"",]'],
    ["a.json", '{"total": 2, "items": [{"text": "Hello, café"}, {"n": 1, "text": "Say \\"hi\\""}]}'],
    ["a.json", '[["id", "text"], [1, "Hello, café"], [2, "Say \\"hi\\""]]'],
    ["a.json", '{"text": "Hello, café"}\n\n{"text": "Say \\"hi\\""}\n'],
    [undefined, '{"text": "Hello, café"}\n{"text": "Say \\"hi\\""}'],
    [undefined, 'id,text\n1,"Hello, café"\n2,Say "hi"'],
    [undefined, 'Hello, café\nSay "hi"\n'],
  ])("%s %j", async (name, content) => expect(await texts(content, { name })).toEqual(TEXTS));

  test("lines of text are never taken for a table or JSON", async () => {
    const lines = ["[bug] It crashes", "It needs these:", "title,summary", "and nothing else", "Summary"];
    expect(await texts(lines.join("\n"))).toEqual(lines);
  });
});

describe("rows", () => {
  test("keep their cells, lines and problems", async () => {
    const table = await readRecords(
      'id,text,note\r\n7,"two\r\nlines",a\r\n7,,b\r\n,far too long a text,c\r\n8,x,d,e\r\n',
      { name: "a.csv", maxLength: 12 },
    );
    expect(table.rows.map(({ id, line, cells, problem }) => [id, line, cells[2], problem])).toEqual([
      ["7", 2, "a", undefined],
      ["7#2", 4, "b", "empty"],
      ["row-3", 5, "c", "oversized"],
      ["8", 6, "d,e", undefined],
    ]);
    expect(describeRow(table.rows[1])).toBe('Line 4 has an empty text, and repeats the id "7".');
  });

  test("JSON keeps long numbers, nested keys and any key name", async () => {
    const { columns, rows } = await readRecords(
      '[\n{"id": 12345678901234567890, "__proto__": {"a": [1]}, "text": "x"}]',
    );
    expect(columns).toEqual(["id", "__proto__.a", "text"]);
    expect(rows).toMatchObject([
      { id: "12345678901234567890", line: 2, text: "x", cells: ["12345678901234567890", "[1]", "x"] },
    ]);
  });

  test("arrive before the input ends", async () => {
    async function* endless() {
      yield Buffer.from("id,text\n");
      for (;;) yield Buffer.from('1,"a, b"\n'.repeat(5000));
    }
    const { batches } = await streamRecords(endless());
    expect((await batches.next()).value[0].text).toBe("a, b");
    await batches.return(undefined);
  });

  test("an error closes the stream", async () => {
    let isClosed = false;
    async function* endless() {
      try {
        for (;;) yield Buffer.from("title,body\n".repeat(5000));
      } finally {
        isClosed = true;
      }
    }
    await expect(streamRecords(endless())).rejects.toThrow("--column");
    expect(isClosed).toBe(true);
  });

  test("an unclosed quotation mark does not swallow the rows below", async () => {
    for (const rest of ["3,c\n", '3,"c, d"\n']) {
      await expect(texts(`id,text\n1,a\n2,"b\n${rest}`, { name: "a.csv" })).rejects.toThrow(/Line 3.*--no-quotes/);
    }
    expect(await texts('id,text\n2,"b\n3,c\n', { name: "a.csv", quotes: false })).toEqual(['"b', "c"]);
  });
});

describe("columns", () => {
  const table = "Key,Title,Body\nk1,Lost card,It fell in a lake.\n";

  test("by name in any case, or by number", async () => {
    const { rows } = await readRecords(table, { columns: ["title", "3"], id: "KEY" });
    expect(rows).toMatchObject([{ id: "k1", text: "Lost card\nIt fell in a lake." }]);
  });

  test("what is unclear names the option", async () => {
    await expect(texts(table)).rejects.toMatchObject({
      code: "AMBIGUOUS_INPUT",
      message: expect.stringContaining("--column"),
    });
    await expect(texts(table, { columns: ["nope"] })).rejects.toThrow('"Key", "Title", "Body"');
    const unclear = "Gripe\nThe parcel never came.\nIt was broken inside.\n";
    await expect(texts(unclear, { name: "a.csv" })).rejects.toThrow("--no-header");
    expect(await texts(unclear, { name: "a.csv", header: 1 })).toHaveLength(2);
    expect(await texts(unclear, { name: "a.csv", header: false })).toHaveLength(3);
  });
});

describe("pairs", () => {
  test.each([
    "a\tb\tscore\nOne, two.\tThree.\t4.5\n",
    "Score;Sentence 2;Sentence 1\n4,5;Three.;One, two.\n",
    'id,qid1,qid2,question1,question2,is_duplicate\n0,1,2,"One, two.",Three.,4.5\n',
    "One, two.\tThree.\t4.5\n",
    '{"text_a": "One, two.", "text_b": "Three.", "label": 4.5}',
  ])("%j", async (content) => expect(await pairs(content)).toEqual([["One, two.", "Three.", 4.5]]));

  test("a file without a header loses no row", async () => {
    expect(await pairs("cat,dog\ntext,letter\nleft,hand\n")).toHaveLength(3);
  });

  test("stray quotation marks in TSV are text, however late they come", async () => {
    const lead = `a\tb\n${"x\ty\n".repeat(100_000)}`;
    const opened = await pairs(`${lead}"It starts\there\nand ends"\tthere\n`);
    expect(opened.slice(-2).flat().filter(Boolean)).toEqual(['"It starts', "here", 'and ends"', "there"]);
    expect((await pairs('a\tb\n"Yes."\t"No," he said\n'))[0]).toEqual(['"Yes."', '"No," he said', undefined]);
    expect((await pairs(`${lead}"two\nlines"\t"a ""b"""\n`)).at(-1)).toEqual(["two\nlines", 'a "b"', undefined]);
  });
});

describe("workbooks", () => {
  const data = [["Report"], [], ["id", "text", "price"], [1, TEXTS[0], 0.1], [2, TEXTS[1], true]];
  const notes = { sheet: "Notes", data: [["Made by hand"]] };

  test("the sheet with a known header is read", async () => {
    const book = await writeWorkbook([notes, { sheet: "Data", data }]).toBuffer();
    const table = await readRecords(book);
    expect(table.rows.map(({ line, cells }) => [line, ...cells])).toEqual([
      [4, "1", TEXTS[0], "0.1"],
      [5, "2", TEXTS[1], "TRUE"],
    ]);
    expect(table.notes).toHaveLength(2);
    expect(table.sheets).toEqual({ names: [notes.sheet, "Data"], chosen: "Data" });
    expect(await texts(book, { sheet: "notes" })).toEqual(["Made by hand"]);
  });

  test("two such sheets need a choice", async () => {
    const book = await writeWorkbook([
      { sheet: "A", data },
      { sheet: "B", data },
    ]).toBuffer();
    await expect(texts(book)).rejects.toThrow("--sheet");
    expect(await texts(book, { sheet: 2 })).toEqual(TEXTS);
  });

  test("a small file cannot ask for all memory", async () => {
    const parts = unzipSync(await writeWorkbook([["text"], ["a"]]).toBuffer());
    const path = "xl/worksheets/sheet1.xml";
    const moved = (row, cell) =>
      zipSync({
        ...parts,
        [path]: strToU8(strFromU8(parts[path]).replace('r="2"', `r="${row}"`).replace('r="A2"', `r="${cell}${row}"`)),
      });
    const wide = strToU8(`<worksheet>${'<row><c r="XFD1"><v>1</v></c></row>'.repeat(4000)}</worksheet>`);
    await expect(texts(zipSync({ ...parts, [path]: wide }))).rejects.toThrow("50 million cells");
    await expect(texts(moved(1048576, "XFD"))).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
    await expect(texts(moved(9e9, "A"))).rejects.toMatchObject({ code: "PARSE_ERROR" });
    // Large enough for deflate to reach the size that it then declares.
    const bomb = Buffer.from(zipSync({ ...parts, [path]: randomBytes(400_000) }));
    bomb.writeUInt32LE(300_000_000, bomb.lastIndexOf(path) - 22);
    await expect(texts(bomb)).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
  });
});

test("a first row that may be an unknown header is kept, with a note", async () => {
  const csv = "Product,Vendor\nRed shirt,Acme\nBlue hat,Acme\n";
  const { rows, notes } = await readRecords(csv, { name: "a.csv" });
  expect(rows).toHaveLength(3);
  expect(notes).toEqual([expect.stringMatching(/"Product", "Vendor".*--header 1/)]);
  expect((await readRecords(csv, { name: "a.csv", header: false })).notes).toEqual([]);
});
