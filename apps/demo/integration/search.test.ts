import { readFile } from "node:fs/promises";
import { readRecords } from "@samesense/formats";
import { findDuplicates, MAX_LIMIT, SearchIndex } from "@samesense/search";
import { describe, expect, it } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { SAMPLE_QUERIES, SAMPLE_RECORDS } from "../src/search/sample.js";
import { axeViolations, settled, valuesIn } from "./site.js";
import {
  actionsOn,
  choose,
  chooseFile,
  closeTo,
  dataFiles,
  dropFiles,
  isFocused,
  isInView,
  MARKUP,
  markupElements,
  useTab,
} from "./tab.js";

const tab = useTab();
const { box, message, press, reload, texts, type } = actionsOn(tab);
const RECORDS = "Or paste records, one a line";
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
      const hits = index.search(query, { limit: MAX_LIMIT }).slice(0, 10);
      expect(hits.length).toBeGreaterThan(0);
      expect(await texts(".hits .prose")).toEqual(hits.map(({ text }) => text));
      expect(await valuesIn(tab.page, ".hits")).toEqual(
        closeTo(hits.flatMap(({ confidence, score }) => [confidence, score])),
      );
      expect(await texts(".hits mark")).toEqual(hits.flatMap(({ highlights }) => highlights.map(({ text }) => text)));
    }
    expect(dataFiles(tab).filter((name) => ["glosses", "soc-pmi", "hindi"].includes(name))).toEqual([]);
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
    expect(await message()).toBe("tickets.csv: Line 2 is not utf-8 text.");
    await choose(tab, "Encoding", "Western European (Excel, Windows)");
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
    expect([columns, rows[0].id]).toEqual([["ID", "Text", "Note", "confidence"], "T4"]);
    await press("Remove");
    expect(await texts(".summary p")).toEqual([`${sample.length} records`]);
  });

  it("takes a dropped file, and lists its columns where it is ambiguous", async () => {
    const csv =
      "left,right\nThe sun is out today.,The rain will not stop.\nWe walked to the park.,We stayed in the house.\n";
    await tab.visit("#search");
    await dropFiles(tab, { "a.csv": csv, "b.csv": csv });
    expect(await tab.page.getByText("Drop one at a time").isVisible()).toBe(true);
    await dropFiles(tab, { "a.csv": csv });
    expect(await texts(".unread fieldset label")).toEqual(["left", "right"]);
    expect((await texts(".file-picker"))[0]).not.toContain("Pass");
    expect(await axeViolations(tab.page)).toEqual([]);
    await tab.page.getByLabel("right").click();
    await settled(tab.page);
    expect(await isFocused(tab, '[data-key="column right"]')).toBe(true);
    await type("Search", "rain");
    expect((await texts(".hits .prose"))[0]).toBe("The rain will not stop.");
    expect((await texts(".hits .fields"))[0]).toBe("leftThe sun is out today.");
  });

  it("lists a workbook's sheets, and reads one with no further download", async () => {
    const sheet = (name, text) => ({ sheet: name, data: [["text"], [text]] });
    const book = await writeExcelFile([
      sheet("Open", "The kettle is broken."),
      sheet("Closed", "The lamp is broken."),
    ]).toBuffer();
    await tab.visit("#search");
    await tab.context.setOffline(true);
    await chooseFile(tab, "book.xlsx", book);
    await choose(tab, "Sheet or list to read", "Closed");
    await type("Search", "broken");
    expect(await texts(".hits .prose")).toEqual(["The lamp is broken."]);
    await choose(tab, "Sheet or list to read", "Open");
    expect(await texts(".hits .prose")).toEqual(["The kettle is broken."]);
  });

  it("says how many rows match, offers the rest, and downloads them all", async () => {
    await tab.visit("#search");
    await chooseFile(tab, "many.txt", `${manyLines(118)}\nViolins have four strings.`);
    await type("Search", "parcel wrong door");
    expect(await texts(".hits [role=status]")).toEqual(["10 of 118 hits, best first"]);
    await press("Show more (108 left)");
    expect(await isFocused(tab, ".hit-list > li:nth-child(11)")).toBe(true);
    expect((await download("Download hits")).trim().split("\n")).toHaveLength(119);
    await press("Remove");
    await press(SAMPLE_QUERIES[0]);
    await press("Show weaker matches");
    const listed = await texts(".hits .prose");
    expect(listed.length).toBeGreaterThan((await texts(".hit-list .prose")).length);
    expect(new Set(listed).size).toBe(listed.length);
  });

  it("keeps pasted records and the query through a reload", async () => {
    await tab.visit("#search");
    await type(RECORDS, "The kettle is broken.");
    await type("Search", "kettle");
    await reload();
    expect([await box("Search").inputValue(), await texts(".hits .prose")]).toEqual([
      "kettle",
      ["The kettle is broken."],
    ]);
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
    await tab.page.getByText("Whole row").click();
    expect(await tab.page.locator(".whole").innerText()).toBe(await box(RECORDS).inputValue());
  });

  it("groups many records only on request, and serves the old file under its own name until a new one is indexed", async () => {
    await tab.visit("#search");
    await chooseFile(tab, "many.txt", manyLines(1001));
    await tab.page.getByRole("button", { name: "Find duplicates" }).waitFor();
    await tab.page.getByLabel("Ignore numbers").check();
    await settled(tab.page);
    expect(await texts(".duplicates [role=status]")).toEqual(["1,000 duplicates in 1 group"]);

    const buffer = Buffer.from(manyLines(100_000));
    await tab.page.getByLabel("Choose a file").setInputFiles({ name: "more.txt", mimeType: "", buffer });
    await tab.page.getByRole("progressbar", { name: "Reading more.txt" }).waitFor();
    expect(await tab.page.getByRole("progressbar").count()).toBe(1);
    expect(await texts(".chosen-file strong, .summary p")).toEqual(["many.txt", "1,001 records"]);
    await press("Cancel");
    await type("Search", "parcel wrong door");
    expect(await texts(".hits [role=status]")).toEqual(["10 of 1,001 hits, best first"]);
    expect(await tab.page.locator(".message, .progress:visible").count()).toBe(0);
  });

  it("says what is wrong with a file where the user is looking, and keeps the one before", async () => {
    await tab.page.setViewportSize({ width: 375, height: 667 });
    await tab.visit("#search");
    await chooseFile(tab, "good.txt", "The kettle is broken.\nThe lamp is new.");
    for (const [name, content, said] of [
      ["cut.json", '[{"text": "A cat', "cut.json"],
      ["empty.csv", "", "empty.csv has no text"],
      ["report.pdf", "%PDF-1.7\n%\n1 0 obj", "PDF"],
      ["huge.txt", 50_000_001, "limit of 50 MB"],
    ]) {
      await tab.page.locator("footer").scrollIntoViewIfNeeded();
      await dropFiles(tab, { [name]: content });
      expect([await message(), await isInView(tab, ".message")]).toEqual([expect.stringContaining(said), true]);
      await type("Search", `broken kettle ${name}`);
      expect((await texts(".hits .prose"))[0]).toBe("The kettle is broken.");
    }
    await press("Dismiss");
    expect(await texts(".chosen-file strong")).toEqual(["good.txt"]);
  });

  it("says what is wrong with a query, and goes on working", async () => {
    await tab.visit("#search");
    await type("Search", "word ".repeat(6000));
    expect(await message()).toContain("limit");
    await type(RECORDS, "");
    await type("Search", "cat");
    expect(await texts(".hits [role=status], .note")).toEqual([
      "No record is close to that.",
      "No two records mean the same.",
    ]);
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
