import { readFile } from "node:fs/promises";
import { readRecords } from "@samesense/formats";
import { findDuplicates, SearchIndex } from "@samesense/search";
import { describe, expect, it } from "vitest";
import { SAMPLE_QUERIES, SAMPLE_RECORDS } from "../src/search/sample.js";
import { axeViolations, settled, valuesIn } from "./site.js";
import {
  actionsOn,
  chooseFile,
  closeTo,
  dataFiles,
  dropFiles,
  MARKUP,
  markupElements,
  setOption,
  useTab,
} from "./tab.js";

const tab = useTab();
const { message, press, texts, type } = actionsOn(tab);
const RECORDS = "Records, one a line";
const sample = SAMPLE_RECORDS.split("\n").map((text, index) => ({ id: String(index + 1), text }));

async function download(name) {
  const [saved] = await Promise.all([tab.page.waitForEvent("download"), press(name)]);
  return readFile(await saved.path(), "utf8");
}

const manyLines = (count) =>
  Array.from({ length: count }, (_, n) => `Parcel ${n} was left at the wrong door.`).join("\n");

describe("Search", () => {
  it("gives Node's hits and highlights for every example, without the models that it does not need", async () => {
    const index = new SearchIndex();
    index.addAll(sample);
    await tab.visit("#search");
    for (const query of SAMPLE_QUERIES) {
      await press(query);
      const hits = index.search(query);
      expect(hits.length).toBeGreaterThan(0);
      expect(await texts(".hits .prose")).toEqual(hits.map(({ text }) => text));
      expect(await valuesIn(tab.page, ".hits")).toEqual(closeTo(hits.map(({ score }) => score)));
      expect(await texts(".hits mark")).toEqual(hits.flatMap(({ highlights }) => highlights.map(({ text }) => text)));
    }
    expect(dataFiles(tab).filter((name) => ["glosses", "english", "hindi"].includes(name))).toEqual([]);
  });

  it("gives Node's groups, with and without numbers", async () => {
    const idsOf = (options) => findDuplicates(sample, options).flatMap(({ members }) => members.map(({ id }) => id));
    await tab.visit("#search");
    expect(await texts(".groups .record-id")).toEqual(idsOf());
    await tab.page.getByLabel("Ignore numbers").check();
    await settled(tab.page);
    expect(await texts(".groups .record-id")).toEqual(idsOf({ ignore: ["number"] }));
    expect(await texts(".groups .prose")).toContain("Order 77120 never arrived.");
  });

  it("reads a CSV as Excel saves it, and gives every row back with formulas kept as text", async () => {
    const csv =
      "ID;Text;Note\r\nT1;The café is shut.;=1+1\r\nT2;;kept\r\nT3;The café is shut.;x\r\nT4;Send me a bill.;y\r\n";
    await tab.visit("#search");
    await chooseFile(tab, "tickets.csv", Buffer.from(csv, "latin1"));
    expect(await message()).toContain('"encoding"');
    await setOption(tab, "encoding", "windows-1252");
    expect(await texts(".summary :is(p, li)")).toEqual(["3 records, from Text", "Line 3 has an empty text."]);
    expect((await download("Download all rows with their groups")).split("\r\n")).toEqual([
      "\uFEFFID;Text;Note;group;representative;score",
      "T1;The café is shut.;'=1+1;1;T1;1",
      "T2;;kept;;;",
      "T3;The café is shut.;x;1;T1;1",
      "T4;Send me a bill.;y;;;",
      "",
    ]);
    await type("Search", "send a bill");
    const { columns, rows } = await readRecords(await download("Download hits"), { name: "hits.csv" });
    expect([columns, rows[0].id]).toEqual([["ID", "Text", "Note", "score"], "T4"]);
    await press("Remove");
    expect(await texts(".summary p")).toEqual([`${sample.length} records`]);
  });

  it("takes a dropped file, and asks for an option where it is ambiguous", async () => {
    const csv =
      "left,right\nThe sun is out today.,The rain will not stop.\nWe walked to the park.,We stayed in the house.\n";
    await tab.visit("#search");
    await dropFiles(tab, { "a.csv": csv, "b.csv": csv });
    expect(await tab.page.getByText("Drop one at a time").isVisible()).toBe(true);
    await dropFiles(tab, { "a.csv": csv });
    expect(await message()).toMatch(/Pass "columns" with/);
    expect(await axeViolations(tab.page)).toEqual([]);
    await setOption(tab, "columns", "2");
    await type("Search", "rain");
    expect(await texts(".hits .prose")).toEqual(["The rain will not stop."]);
  });

  it("gives JSON back as JSON, with the keys around its records", async () => {
    const items = [
      { id: 1, text: "The café is shut." },
      { id: 2, text: "Send me a bill." },
    ];
    await tab.visit("#search");
    await chooseFile(tab, "tickets.json", Buffer.from(JSON.stringify({ meta: { page: 3 }, items })));
    await type("Search", "send a bill");
    expect(JSON.parse(await download("Download hits"))).toMatchObject({ meta: { page: 3 }, items: [items[1]] });
  });

  // An unzipper could hand a sheet of this size to a blob: worker, which the Content-Security-Policy forbids.
  it("reads a workbook with a large sheet", async () => {
    await tab.visit("#search");
    await chooseFile(tab, "tickets.xlsx", await readFile(new URL("fixtures/tickets.xlsx", import.meta.url)));
    expect(await texts(".summary p, .message")).toEqual(["1,000 records, from text"]);
    await type("Search", "broken kettle");
    expect((await texts(".hits .prose"))[0]).toBe("The kettle is broken.");
  });

  it("shows the passage of a long record", async () => {
    await tab.visit("#search");
    await type(RECORDS, `${"Nothing much happened on that day. ".repeat(200)}Then a volcano erupted.`);
    await type("Search", "the volcano erupted");
    expect((await texts(".hits .prose"))[0]).toMatch(/^… .{0,400}volcano erupted\.$/);
  });

  it("groups many records only on request, and drops a long job for newer records", async () => {
    await tab.visit("#search");
    await chooseFile(tab, "many.txt", manyLines(1001));
    await tab.page.getByRole("button", { name: "Find duplicates" }).waitFor();
    await tab.page.getByLabel("Ignore numbers").check();
    await settled(tab.page);
    expect(await texts(".duplicates [role=status]")).toEqual(["1,000 duplicates in 1 group"]);

    const buffer = Buffer.from(manyLines(100_000));
    await tab.page.getByLabel("Choose a file").setInputFiles({ name: "more.txt", mimeType: "", buffer });
    await tab.page.getByRole("progressbar", { name: "Indexing" }).waitFor();
    await press("Remove");
    expect(await texts(".summary p")).toEqual([`${sample.length} records`]);
    expect(await texts(".message")).toEqual([]);
  });

  it("says what is wrong with a file or a query, and goes on working", async () => {
    await tab.visit("#search");
    await chooseFile(tab, "cut.json", '[{"text": "A cat');
    expect(await message()).toContain("cut.json");
    await dropFiles(tab, { "huge.txt": 50_000_001 });
    expect(await message()).toContain("limit of 50 MB");
    await press("Remove");
    await type("Search", "word ".repeat(6000));
    expect(await message()).toContain("limit");
    await type(RECORDS, "");
    await type("Search", "cat");
    expect(await texts(".note")).toEqual(["No record is close to that.", "No two records mean the same."]);
  });

  it("keeps markup as text", async () => {
    const text = `A broken kettle ${MARKUP}`;
    await tab.visit("#search");
    await chooseFile(tab, "<b>.json", JSON.stringify(["<b>1", "<b>2"].map((id) => ({ id, text }))));
    await type("Search", text);
    expect(await texts(".record .prose")).toEqual(Array(4).fill(text));
    expect(await markupElements(tab)).toBe(0);
  });
});
