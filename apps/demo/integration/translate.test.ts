import { writeUnits } from "@samesense/formats";
import { TranslationMemory } from "@samesense/translation-memory";
import { describe, expect, it } from "vitest";
import { EXAMPLES, SAMPLE_MEMORY } from "../src/translate/sample.js";
import { settled, valuesIn } from "./site.js";
import { actionsOn, chooseFile, closeTo, dropFiles, MARKUP, markupElements, setOption, useTab } from "./tab.js";

const tab = useTab();
const { message, press, texts, type } = actionsOn(tab);
const translation = () => tab.page.locator(".translation").textContent();

const GERMAN = [{ id: "inbox", source: "You have 5 new messages.", target: "Sie haben 5 neue Nachrichten." }];

async function expectGerman() {
  await type("English", "You have 12 new messages.");
  expect(await translation()).toBe("Sie haben 12 neue Nachrichten.");
}

describe("Translate", () => {
  it("opens on the paper's example, with its stored pair and its repair", async () => {
    await tab.visit("#translate");
    expect(await translation()).toBe("राज स्कूल जाता है");
    expect(await texts(".sentence dd")).toEqual(["Raj goes to school", "Ram goes to school", "राम स्कूल जाता है"]);
    expect(await texts(".sentence dd :is(ins, del)")).toEqual(["Raj", "Ram", "राम"]);
    expect(await texts(".changes .prose")).toEqual(["राम → राज"]);
  });

  it("gives Node's translations, scores and reasons for every example", async () => {
    const memory = new TranslationMemory({ targetLanguage: "hi" });
    memory.addAll(SAMPLE_MEMORY.units);
    await tab.visit("#translate");
    for (const [name, text] of Object.entries(EXAMPLES)) {
      await press(name);
      const expected = memory.translate(text);
      const suggestions = expected.sentences.flatMap(({ suggestion }) => suggestion ?? []);
      expect(await translation()).toBe(expected.translation);
      expect(await valuesIn(tab.page, ".sentence")).toEqual(closeTo(suggestions.map(({ score }) => score)));
      expect(await texts(".reasons li")).toEqual(suggestions.flatMap(({ reasons }) => reasons.map((r) => r.message)));
      expect(await tab.page.locator(".result .warning").isVisible()).toBe(expected.needsReview);
    }
  });

  it("puts the chosen spelling of each name in the translation, and copies it", async () => {
    await tab.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.visit("#translate");
    await type("English", "Priya lives in Jaipur.");
    const chosen = [];
    for (const name of ["Priya", "Jaipur"]) {
      const button = tab.page
        .getByRole("group", { name: `Spellings of ${name}` })
        .getByRole("button")
        .last();
      await button.click();
      chosen.push(await button.textContent());
    }
    expect(await texts('.spellings [aria-pressed="true"]')).toEqual(chosen);
    await press("Copy");
    expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(`${chosen.join(" ")} में रहती है।`);
  });

  it("reads TMX, XLIFF and PO", async () => {
    await tab.visit("#translate");
    for (const name of ["memory.tmx", "memory.xlf", "memory.po"]) {
      await chooseFile(tab, name, await writeUnits(GERMAN, { name, sourceLanguage: "en", targetLanguage: "de" }));
      expect(await texts(".summary .hint")).toEqual(["1 pair, English to German."]);
      await expectGerman();
      await press("Remove");
    }
  });

  it("asks for the language of a table, and for i18next's English file", async () => {
    const [{ source, target }] = GERMAN;
    await tab.visit("#translate");
    await dropFiles(tab, { "pairs.csv": `source,target\n${source},${target}\n` });
    expect(await message()).toContain('"targetLanguage"');
    await setOption(tab, "targetLanguage", "de_AT");
    await expectGerman();

    await chooseFile(tab, "de.json", JSON.stringify({ inbox: target }));
    expect(await message()).toContain('"source"');
    const buffer = Buffer.from(JSON.stringify({ inbox: source }));
    await tab.page.locator('input[name="source"]').setInputFiles({ name: "en.json", mimeType: "", buffer });
    await settled(tab.page);
    await expectGerman();
  });

  it("says when nothing is close or a file is broken, and goes on working", async () => {
    await tab.visit("#translate");
    await type("English", "Violins have four strings.");
    expect(await texts(".note")).toEqual(["Nothing in the memory is close to that."]);
    await chooseFile(tab, "cut.tmx", '<tmx version="1.4"><body>\n<tu><tuv');
    expect(await message()).toMatch(/cut\.tmx.*line 2/i);
    await press("Remove");
    await press("An address");
    expect(await translation()).toBe("sample@sample.com के रूप में साइन इन करें");
  });

  it("keeps markup as text", async () => {
    await tab.visit("#translate");
    await chooseFile(tab, "de.tsv", `en\tde\nOpen ${MARKUP}\tÖffne ${MARKUP}\n`);
    await type("English", `Open ${MARKUP}`);
    expect(await translation()).toBe(`Öffne ${MARKUP}`);
    expect(await markupElements(tab)).toBe(0);
  });
});
