import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { actionsOn, dataFiles, isFocused, MARKUP, markupElements, useTab } from "./tab.js";

const tab = useTab();
const { box, clipboard, message, press, reload, texts, type } = actionsOn(tab);

const PRINT_JSON = "data:text/javascript,const{log}=console;console.log=(value)=>log(JSON.stringify(value))";

/** Runs what is on the clipboard in Node, as it is, and gives what it prints. */
async function runCopied() {
  const flags = ["--import", PRINT_JSON, "--input-type=module", "-e", await clipboard()];
  return execFileSync(process.execPath, flags, { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe("Pipeline", () => {
  it("shows at each step what its copied code gives in Node, alone or with the others", async () => {
    await tab.visit("#pipeline");
    await type(
      "Text",
      `Dr. Priya Rao said "C:\\ is full" on 3 May 2024.\nShe paid $1,200. ${"It rained on and on. ".repeat(8)}`,
    );
    const results = [];
    for (const button of await tab.page.locator(".step .code button").all()) {
      await button.click();
      await expect.poll(() => button.textContent()).toBe("Copied");
      results.push(...(await runCopied()));
    }
    const [sentences, entities, tokens, tags, lemmas] = results;
    expect(entities.length).toBeGreaterThan(2);
    expect(await texts(".sentences li")).toEqual(sentences.map(({ text }) => text));
    expect(await texts(".entities mark")).toEqual(entities.map(({ text, type }) => text + type));
    expect(await texts(".tokens li")).toEqual(tokens.map(({ text }) => text));
    expect(await texts(".tags small")).toEqual(tags);
    expect(await texts(".lemmas li span")).toEqual(lemmas);
    await press("Copy all steps as one program");
    expect(await runCopied()).toEqual(results);
  });

  it("keeps a typed text", async () => {
    await tab.visit("#pipeline");
    await type("Text", "Mine.");
    await press("News");
    await reload();
    await press("Your text");
    expect(await box("Text").inputValue()).toBe("Mine.");
  });

  it("fetches only the data that it needs", async () => {
    await tab.visit("#pipeline");
    expect(dataFiles(tab)).toContain("tagger");
    expect(
      dataFiles(tab).filter((name) => ["graph", "glosses", "english", "soc-pmi", "usage", "hindi"].includes(name)),
    ).toEqual([]);
  });

  it("shows a long text a page at a time, refuses one too long, and goes on working", async () => {
    await tab.visit("#pipeline");
    await type("Text", "The cat sat down. ".repeat(25));
    expect(await tab.page.locator(".sentences li").count()).toBe(10);
    await tab.page.locator(".sentences .more").click();
    await tab.page.locator(".sentences .more").click();
    expect(await tab.page.locator(".sentences li").count()).toBe(25);
    expect(await isFocused(tab, ".sentences li:nth-child(21)")).toBe(true);
    await type("Text", "word ".repeat(20_001));
    expect(await message()).toContain("the limit is 100000");
    await type("Text", "");
    expect(await texts(".output")).toEqual(Array(5).fill("None found."));
  });

  it("keeps markup as text", async () => {
    await tab.visit("#pipeline");
    await type("Text", `Ask ann@example.com ${MARKUP}`);
    expect((await texts(".sentences li")).join(" ")).toContain(MARKUP);
    expect(await markupElements(tab)).toBe(0);
  });
});
