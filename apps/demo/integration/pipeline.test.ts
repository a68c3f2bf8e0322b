import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { actionsOn, dataFiles, MARKUP, markupElements, useTab } from "./tab.js";

const tab = useTab();
const { box, message, texts, type } = actionsOn(tab);

/** Runs a step's code, as the page shows it, in Node. */
async function runCode(name, inputs) {
  const [code] = await texts(`.${name} pre`);
  const program = `const { ${Object.keys(inputs)} } = ${JSON.stringify(inputs)};\n${code}\nconsole.log(JSON.stringify(${name}));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" }));
}

describe("Pipeline", () => {
  it("shows at each step what the code beside it gives in Node", async () => {
    await tab.visit("#pipeline");
    const text = await box("Text").inputValue();
    const sentences = await runCode("sentences", { text });
    const entities = await runCode("entities", { text });
    const tokens = await runCode("tokens", { text });
    expect([sentences.length, entities.length > 2]).toEqual([2, true]);
    expect(await texts(".sentences li")).toEqual(sentences.map(({ text }) => text));
    expect(await texts(".entities mark")).toEqual(entities.map(({ text, type }) => text + type));
    expect(await texts(".tokens li")).toEqual(tokens.map(({ text }) => text));
    expect(await texts(".tags small")).toEqual(await runCode("tags", { tokens }));
    expect(await texts(".lemmas li span")).toEqual(await runCode("lemmas", { tokens }));
  });

  it("fetches only the data that it needs", async () => {
    await tab.visit("#pipeline");
    expect(dataFiles(tab)).toContain("tagger");
    expect(dataFiles(tab).filter((name) => ["graph", "glosses", "english", "usage", "hindi"].includes(name))).toEqual(
      [],
    );
  });

  it("shows a long text a page at a time, refuses one too long, and goes on working", async () => {
    await tab.visit("#pipeline");
    await type("Text", "The cat sat down. ".repeat(25));
    expect(await tab.page.locator(".sentences li").count()).toBe(10);
    await tab.page.locator(".sentences .more").click();
    await tab.page.locator(".sentences .more").click();
    expect(await tab.page.locator(".sentences li").count()).toBe(25);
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
