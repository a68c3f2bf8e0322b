import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workspace } from "../../test/run.js";

const { succeed, fail, json, write, read, folder } = workspace();

describe("index and search", () => {
  test("search straight over a file marks the words, and shows the other columns", () => {
    const { stdout } = succeed(["search", "I forgot my password", "faq.csv", "-n", "1"]);
    expect(stdout).toMatch(/^0\.\d{3} {2}password {2}How do .*\*password\*\?\n +answer: Choose “Forgot/);
  });

  test("a saved index answers as its files do, and a damaged one is refused", () => {
    write("docs/refunds.md", "We pay your money back within a month.");
    const files = ["faq.csv", "docs"];
    expect(succeed(["index", ...files, "-o", "all.index"]).stderr).toBe(
      'faq.csv: Reading "question" as the text, not "answer". Pass --column to choose.\nIndexed 7 records in all.index.\n',
    );
    const hits = json(["search", "money back", "all.index"]);
    expect(hits.map(({ id }) => id)).toEqual(expect.arrayContaining(["refund", "refunds.md"]));
    expect(hits).toEqual(json(["search", "money back", ...files]));
    expect(fail(["search", "money", "all.index", "--ignore", "number"])).toContain("fixed in a saved index");
    const cut = write("cut.index", readFileSync(`${folder}/all.index`).subarray(0, 200));
    expect(fail(["search", "money", "--index", cut])).toMatch(/cut\.index: .*damaged/);
  });

  test("index replaces only an index, and only with something", () => {
    expect(fail(["index", "-o", "faq.csv", "tickets.csv"])).toContain("is no samesense index");
    expect(fail(["index", "-", "-o", "empty.index"])).toContain("no text in standard input");
  });

  test("leaves alone an index whose latest writes are in a server's journal", () => {
    succeed(["index", "faq.csv", "-o", "served.index"]);
    write("served.index.journal", "");
    expect(fail(["index", "tickets.csv", "-o", "served.index"])).toContain("A server has served.index open");
  });

  test("a folder's documents are cut at their headings, and the files left out are named", () => {
    write("site/handbook.md", read("handbook.md"));
    write("site/pets.HTML", "<h1>Pets</h1><h2>Dogs</h2><p>Keep your <b>dog</b> on a lead.</p>");
    write("site/old/plan.pdf", "%PDF");
    expect(succeed(["index", "site", "-o", "site.index"]).stderr).toMatch(/Left out.*: old\/plan\.pdf\.\nIndexed 2 /);
    expect(succeed(["search", "dog", "site.index", "-n", "1"]).stdout).toMatch(
      /^[\d.]+ {2}pets\.HTML › Pets › Dogs\n +… Keep your \*dog\* on a lead\./,
    );
    const hits = json(["search", "tell my manager", "site.index", "--passages", "2", "--min-confidence", "0"]);
    expect(hits.filter(({ format }) => format === "markdown")).toHaveLength(2);
  });

  test("a document that is named alone is one record, with several hits", () => {
    const hits = json(["search", "doctor's note", "handbook.md", "--min-confidence", "0"]);
    expect(hits[0]).toMatchObject({ id: "handbook.md", passage: { headings: ["Handbook", "Time off", "Sickness"] } });
    expect(hits.length).toBeGreaterThan(1);
    expect(json(["search", "doctor's note", "handbook.md", "--input-format", "text"])[0].id).toMatch(/^\d+$/);
  });

  test.each([
    [["team=a, b"], "1"],
    [["team=c", "team=../d"], "23"],
    [["price=9..20"], "12"],
    [["price=10..", "day=..2025-02-15"], "2"],
  ])("filters by %j", (filters, ids) => {
    const rows = ['1,"a, b",9.5,2025-01-01', "2,c,20,2025-02-01", "3,../d,100,2025-03-01"];
    const input = `id,team,price,day,text\n${rows.map((row) => `${row},A red lamp\n`).join("")}`;
    const hits = json(["search", "red lamp", "-", ...filters.flatMap((each) => ["--filter", each])], { input });
    expect(hits.map(({ id }) => id).join("")).toBe(ids);
  });

  test("says what is wrong with a filter", () => {
    const args = ["search", "order", "tickets.csv", "--filter"];
    expect(fail([...args, "tema=billing"])).toContain('field "tema" to filter on. Use one of: team');
    expect(fail([...args, "price>=5"])).toContain("price=10..20");
    expect(fail([...args, "price=9..1"])).toContain("lower end");
    expect(fail([...args, "price=1..9", "--filter", "price=5"])).toContain("one range");
  });

  test("keeps rows that repeat an id", () => {
    const { stdout, stderr } = succeed(["search", "cat", "-"], { input: "id,text\n7,A black cat\n7,A white cat\n" });
    expect(stdout.match(/\*cat\*/g)).toHaveLength(2);
    expect(stderr).toContain('Line 3 repeats the id "7"');
  });
});

describe("dedupe", () => {
  test("gives JSON records back as they were", () => {
    const line = '{"text":"Reset my password","votes":5,"group":{"tags":["a"],"open":true}}\n';
    const file = write("posts.jsonl", line + line);
    expect(succeed(["dedupe", file, "--unique"]).stdout).toBe(line);
    expect(json(["dedupe", file])[0]).toMatchObject({ ...JSON.parse(line), samesense_group: 1 });
  });

  test("writes a workbook or a JSON array when the output's name asks for one", () => {
    const file = write("codes.csv", "id,text,count\n007,=Reset my password,12\n008,=Reset my password,1.50\n");
    succeed(["dedupe", file, "-o", "out.xlsx"]);
    succeed(["dedupe", "out.xlsx", "--unique", "-o", "out.json"]);
    expect(JSON.parse(read("out.json"))).toEqual([
      { id: "007", text: "=Reset my password", count: "12", group: "1", representative: "007", score: "1" },
    ]);
    succeed(["dedupe", file, "-o", "out.json"]);
    expect(JSON.parse(read("out.json"))[1]).toMatchObject({ count: "1.50", group: 1 });
    expect(fail(["dedupe", file, "-o", "out.xls"])).toContain(".xlsx");
  });

  test("gives every row back, and keeps conflicting texts apart", () => {
    const rows = json(["dedupe", "tickets.csv", "--ignore", "number", "--threshold", "0.88"]);
    expect(rows.map(({ representative }) => representative)).toEqual(["T1", "T2", "T1", "T2", null, null, null]);
    expect(rows[0]).toMatchObject({ team: "support", group: 1, score: 1 });
  });

  test("groups by the verdict, at any length, unless it is told to go by the score", () => {
    const long = Array.from({ length: 700 }, (_, day) => `On day ${day} the ship sailed along the coast.`).join(" ");
    const texts = [long, `${long} Thanks.`, `${long} Then it sank.`];
    const file = write("logs.jsonl", texts.map((text) => JSON.stringify({ text })).join("\n"));
    expect(json(["dedupe", file]).map(({ group }) => group)).toEqual([1, 1, null]);
    const input = "The old ship sailed along the rocky coast.\nThe old ship sailed along the rocky coast. It sank.\n";
    expect(succeed(["dedupe", "-", "--unique"], { input }).stdout).toBe(input);
    expect(succeed(["dedupe", "-", "--threshold", "0.5"], { input }).stderr).toContain("1 duplicate");
  });

  test("writes a spreadsheet's own dialect, blank rows and formulas included", () => {
    const file = write("semi.csv", "text;n\n=Hello there;1\n;2\n=Hello there;3\n");
    expect(succeed(["dedupe", file, "-o", "out.csv"]).stderr).toContain("Line 3 has an empty text");
    expect(read("out.csv")).toBe(
      "\uFEFFtext;n;row;group;representative;score\r\n'=Hello there;1;1;1;1;1\r\n;2;2;;;\r\n'=Hello there;3;3;1;1;1\r\n",
    );
  });

  test("--unique gives a list back as a list, on any number of threads", () => {
    const input = 'Say "hi" to the cat\nBuy a violin\nSay "hi" to the cat\n';
    expect(succeed(["dedupe", "-", "--unique", "--threads", "2"], { input }).stdout).toBe(
      'Say "hi" to the cat\nBuy a violin\n',
    );
  });
});

describe("match", () => {
  test("gives each left row its best right row, the same on a worker", () => {
    const args = ["match", "tickets.csv", "faq.csv", "--min-score", "0.35"];
    const rows = json(args);
    expect(rows).toHaveLength(7);
    expect(rows[1]).toMatchObject({ id: "T2", match_id: null, score: null });
    expect(rows[6]).toMatchObject({ id: "T7", match_id: "password" });
    expect(json([...args, "--threads", "2"])).toEqual(rows);
  });

  test("the verdict follows the confidence, which --min-confidence cuts at", () => {
    const args = ["match", "tickets.csv", "faq.csv", "--min-confidence"];
    const rows = json([...args, "0"]);
    expect(Object.keys(rows[0]).slice(-4)).toEqual(["score", "verdict", "conflicts", "confidence"]);
    const sure = rows.filter(({ confidence }) => confidence >= 0.8);
    expect(sure.map(({ id }) => id)).toContain("T7");
    for (const { verdict } of sure) expect(verdict).toMatch(/^(?:very likely match|same meaning)/);
    expect(rows[1].verdict).not.toMatch(/very likely|same/);
    expect(json([...args, "0.8"]).filter(({ match_id }) => match_id)).toEqual(sure);
  });

  test("takes other columns on the right, and reports conflicts", () => {
    const right = write("right.csv", "old,new\nViolins are loud,The door is not open\n");
    const [row] = json(["match", "-", right, "--right-column", "new"], { input: "The door is open\n" });
    expect(row).toMatchObject({ match_old: "Violins are loud", conflicts: expect.stringContaining("negation") });
  });
});
