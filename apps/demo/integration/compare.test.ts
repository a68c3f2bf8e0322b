import { compare, describeScore, MAX_WORDS, METHODS, similarity } from "@samesense/similarity";
import { explainSocPmi, socPmi } from "@samesense/soc-pmi";
import { trigramSimilarity, trigrams } from "@samesense/trigram";
import { explainWup } from "@samesense/wup";
import { describe, expect, it } from "vitest";
import { EXAMPLES } from "../src/compare/examples.js";
import { settled, valuesIn } from "./site.js";
import { actionsOn, closeTo, dataFiles, holdBack, MARKUP, markupElements, useTab } from "./tab.js";

const tab = useTab();
const { box, message, press, texts, type } = actionsOn(tab);

async function write(a, b) {
  await type("Text A", a);
  await type("Text B", b);
}

async function expectScoresOf(a, b, method = "aligned") {
  const { score, coverage } = compare(a, b, { method });
  expect(await valuesIn(tab.page, ".verdict")).toEqual(closeTo([score, coverage.a, coverage.b]));
  expect(await valuesIn(tab.page, ".methods")).toEqual(closeTo(METHODS.map((method) => similarity(a, b, { method }))));
}

describe("Compare", () => {
  it("gives Node's scores and conflicts for every example", async () => {
    await tab.visit("#compare");
    for (const [name, { a, b }] of Object.entries(EXAMPLES)) {
      await press(name);
      await expectScoresOf(a, b);
      const { score, conflicts } = compare(a, b);
      expect(await texts(".overall strong")).toEqual([describeScore(score, conflicts.length)]);
      expect(await texts(".conflicts q")).toEqual(conflicts.flatMap(({ a, b }) => [a.text, b.text]));
    }
  });

  it.each(METHODS)("draws the alignment and the matrix of %s", async (method) => {
    const [a, b] = ["The dog slept in the garden.", "A cat was sleeping in the yard."];
    await tab.visit("#compare");
    await write(a, b);
    await tab.page.locator(`input[value="${method}"]`).check();
    await settled(tab.page);
    await expectScoresOf(a, b, method);
    const { matrix, alignment, conflicts } = compare(a, b, { method, matrix: true });
    expect(await texts(".lane.a .word")).toEqual(matrix.rows.map(({ text }) => text));
    expect(await texts(".heat-map thead th")).toEqual(matrix.columns.map(({ text }) => text));
    const cells = (await texts(".heat-map tbody td")).map((text) => Number(text) || 0);
    expect(cells).toEqual(matrix.scores.flat().map((score) => expect.closeTo(score, 1.6)));
    expect(await tab.page.locator(".lines path").count()).toBe(alignment.length + conflicts.length);
    expect(await tab.page.locator("td.aligned").count()).toBeGreaterThanOrEqual(alignment.length);
  });

  it("names a conflict in words, on its line too", async () => {
    await tab.visit("#compare");
    await write("Take two tablets.", "Take six tablets.");
    expect(await texts(".conflicts li")).toEqual(["≠ other number two against six"]);
    expect(await texts(".word.conflict")).toEqual(["two", "six"]);
    expect(await texts(".lines text")).toEqual(["≠ other number"]);
  });

  it("explains a word within a conflict by its own partner", async () => {
    await tab.visit("#compare");
    await press("Who did what");
    await tab.page.locator(".lane.a .word.conflict", { hasText: "dog" }).click();
    await settled(tab.page);
    expect(await texts(".pair")).toEqual(["dog and dog"]);
  });

  it("explains a pair chosen by keyboard", async () => {
    await tab.visit("#compare");
    await write("red tiger", "red leopard");
    await tab.page.locator(".heat-map tbody td").first().focus();
    for (const key of ["ArrowDown", "End", "Enter"]) await tab.page.keyboard.press(key);
    await settled(tab.page);
    const pair = ["tiger", "leopard"];
    const wup = explainWup(...pair);
    expect(await valuesIn(tab.page, ".word-pair")).toEqual(
      closeTo([trigramSimilarity(...pair), socPmi(...pair), wup.score]),
    );
    expect(await texts(".grams li")).toEqual(pair.flatMap((word) => trigrams(word)));
    expect((await texts(".neighbours li"))[0]).toBe(explainSocPmi(...pair)[0].word);
    expect(await texts(".word-pair code")).toEqual([wup.ancestor.name, wup.a.name, wup.b.name]);

    await tab.page.locator(".lane.a .word").first().focus();
    for (const key of ["ArrowDown", "Space"]) await tab.page.keyboard.press(key);
    await settled(tab.page);
    expect(await texts(".pair")).toEqual(["red and red"]);
    expect(await tab.page.locator('.evidence :is(td, .word)[tabindex="0"]').count()).toBe(2);
  });

  it("goes through long texts a sentence at a time", async () => {
    await tab.visit("#compare");
    await press("Paragraphs");
    expect(await texts(".lane.b .word")).toContain("library");
    await press("Next part of A");
    expect(await texts(".lane.a .word")).toContain("roof");
    expect(await texts(".heat-map thead th")).toContain("roof");
    await tab.page.locator(".part", { hasText: "According" }).click();
    await settled(tab.page);
    expect(await texts(".heat-map tbody th")).toContain("council");
  });

  it("draws little of very long texts, and scores them by another method only on request", async () => {
    const [a, b] = ["word after word ".repeat(500), "one more word ".repeat(500)];
    await tab.visit("#compare");
    await write(a, b);
    expect(await tab.page.locator(".heat-map tbody td").count()).toBeLessThanOrEqual(32 * 32);
    expect(await valuesIn(tab.page, ".methods")).toEqual(closeTo([similarity(a, b)]));
    await tab.page.locator('input[value="wu-palmer"]').check();
    await settled(tab.page);
    const scores = [similarity(a, b), similarity(a, b, { method: "wu-palmer" })];
    expect(await valuesIn(tab.page, ".methods")).toEqual(closeTo(scores));
  });

  it("restores a comparison from its link, and keeps texts out of the URL until asked", async () => {
    const [a, b] = ["Is 100% + 1 = more? #tag & café 🙂", "Two lines,\nnot one."];
    await tab.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.visit("#compare");
    await write(a, b);
    await tab.page.locator('input[value="wu-palmer"]').check();
    expect(tab.page.url()).toBe(`${tab.url}#compare`);
    await press("Copy link");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    await tab.page.goto("about:blank");
    await tab.visit(new URL(link).hash);
    expect([await box("Text A").inputValue(), await box("Text B").inputValue()]).toEqual([a, b]);
    await expectScoresOf(a, b, "wu-palmer");
    await write(b, a);
    expect(tab.page.url()).toBe(`${tab.url}#compare`);
  });

  it("opens on the example when a link is damaged", async () => {
    await tab.page.goto(`${tab.url}#constructor?method=%E0%A4`);
    await settled(tab.page);
    await expectScoresOf(EXAMPLES.Paraphrase.a, EXAMPLES.Paraphrase.b);
  });

  it("answers by the default method before the larger models arrive", async () => {
    const release = await holdBack(tab, "english");
    await tab.page.goto(tab.url);
    await tab.page.locator(".overall").waitFor();
    expect((await texts(".method-score")).slice(1)).toEqual(["…", "…"]);
    await box("Text B").fill("The doctor bought a car.");
    await box("Text B").fill("Bananas are yellow.");
    await tab.page.locator(".lane.b", { hasText: "Bananas" }).waitFor();
    release();
    await settled(tab.page);
    await expectScoresOf(EXAMPLES.Paraphrase.a, "Bananas are yellow.");
    expect(new Set(dataFiles(tab)).size).toBe(dataFiles(tab).length);
  });

  it("shows progress, and never shows an answer that typing has overtaken", async () => {
    const release = await holdBack(tab, "graph");
    await tab.page.goto(tab.url);
    await tab.page.getByRole("progressbar", { name: "Loading the language models" }).waitFor();
    await tab.page.evaluate(() => {
      window.seen = new Set();
      const note = () => window.seen.add(document.querySelector(".lane.b")?.textContent);
      new MutationObserver(note).observe(document.querySelector(".diagram"), { childList: true });
    });
    await box("Text B").fill("");
    await box("Text B").pressSequentially("A new car");
    release();
    await settled(tab.page);
    expect(await tab.page.evaluate(() => [...window.seen])).toEqual(["BAnewcar"]);
    expect(await tab.page.getByRole("progressbar").count()).toBe(0);
  });

  it("recovers when a download fails", async () => {
    await tab.context.route("**/graph-*.bin", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await tab.visit("#compare");
    expect(await message()).toContain("HTTP 503");
    tab.errors.length = 0;
    await press("Try again");
    await expectScoresOf(EXAMPLES.Paraphrase.a, EXAMPLES.Paraphrase.b);
  });

  it("says so when its worker cannot start", async () => {
    await tab.context.route("**/main-*.js", (route) => route.fulfill({ status: 404 }));
    await tab.visit("#compare");
    expect(await message()).toContain("Reload the page");
    tab.errors.length = 0;
  });

  it("says what is wrong with a text, and goes on working", async () => {
    await tab.visit("#compare");
    await write("word ".repeat(MAX_WORDS + 1), "A cat.");
    expect(await message()).toContain(`the limit is ${MAX_WORDS}`);
    expect(await tab.page.locator(".overall").isVisible()).toBe(false);
    await write("A cat.", "x".repeat(100_001));
    expect(await message()).toContain("Text B has 100001 characters");
    await write(" ", "A cat.");
    expect(await tab.page.getByText("Write something in both boxes").isVisible()).toBe(true);
    await write("?!", "A cat.");
    expect(await tab.page.getByText("no words to pair").isVisible()).toBe(true);
    await write("A kitten.", "A cat.");
    expect(await texts(".message")).toEqual([]);
    await expectScoresOf("A kitten.", "A cat.");
  });

  it("runs under a strict Content-Security-Policy", async () => {
    const response = await tab.page.goto(tab.url);
    await settled(tab.page);
    expect(response.headers()["content-security-policy"]).toBe("default-src 'self'");
  });

  it("keeps markup as text", async () => {
    const long = `${EXAMPLES.Paragraphs.a} ${MARKUP}`;
    await tab.visit(`#compare?${new URLSearchParams({ a: long, b: MARKUP })}`);
    expect(await texts(".part-picker .prose")).toEqual([long, MARKUP]);
    expect(await markupElements(tab)).toBe(0);
  });
});
