import { writeUnits } from "@samesense/formats";
import { TranslationMemory } from "@samesense/translation-memory";
import { describe, expect, it } from "vitest";
import { EXAMPLES, SAMPLE_MEMORY } from "../src/translate/sample.js";
import { settled, valuesIn } from "./site.js";
import { actionsOn, choose, chooseFile, closeTo, dropFiles, isInView, MARKUP, markupElements, useTab } from "./tab.js";

const tab = useTab();
const { box, clipboard, message, press, reload, texts, type } = actionsOn(tab);
const translation = async () => (await texts(".translation")).join(" ");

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
      const reasons = expected.sentences.flatMap(
        ({ suggestion }) => suggestion?.reasons.map((r) => r.message) ?? expect.stringContaining("stays in English"),
      );
      expect(await texts(".result .reasons li")).toEqual(reasons);
      expect(await tab.page.locator(".result .warning").isVisible()).toBe(expected.needsReview);
    }
  });

  it("repairs a name and a number in one sentence", async () => {
    await tab.visit("#translate");
    await press("A name and a number");
    expect(await translation()).toBe("कविता के पास 12 किताबें हैं।");
  });

  it("uses a chosen spelling everywhere, through further typing and a reload", async () => {
    await tab.visit("#translate");
    await type("English", "Vrushab lives in Delhi. Vrushab has 3 books.");
    const button = tab.page.getByRole("group", { name: "Spellings of Vrushab" }).first().getByRole("button").last();
    await button.click();
    const name = await button.textContent();
    const expected = `${name} दिल्ली में रहता है। ${name} के पास 3 किताबें हैं।`;
    expect(await translation()).toBe(expected);
    await box("English").press("End");
    await box("English").pressSequentially(" Vrushab has 7 books.");
    await reload();
    await press("Copy");
    expect(await clipboard()).toBe(`${expected} ${name} के पास 7 किताबें हैं।`);
  });

  it("keeps an edit of the result, and offers each stored translation beside it", async () => {
    await tab.visit("#translate");
    await press("Two translations");
    expect((await texts(".versions button")).sort()).toEqual(["जल्द मिलते हैं।", "जल्दी ही मिलेंगे।"]);
    await tab.page.locator(".translation").fill("फिर मिलेंगे।");
    await type("English", "See you soon.\n\nSave the file");
    await press("Copy");
    expect(await clipboard()).toBe("फिर मिलेंगे।\n\nफ़ाइल सहेजें");
    await press("जल्दी ही मिलेंगे।");
    expect((await texts(".translation"))[0]).toBe("जल्दी ही मिलेंगे।");
    await press("Your edit");
    expect((await texts(".translation"))[0]).toBe("फिर मिलेंगे।");
  });

  it("says what needs review beside the result, and marks a guess unlike a sound repair", async () => {
    await tab.visit("#translate");
    await type("English", "Vrushab has 12 books.");
    expect(await isInView(tab, ".needs-review .reasons")).toBe(true);
    expect(await texts(".translation mark.guess")).toHaveLength(1);
    expect(await texts(".translation mark:not(.guess)")).toEqual(["12"]);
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
    await choose(tab, "Language of the translations", "German, de");
    await expectGerman();

    await dropFiles(tab, { "many.csv": `en,fr,de\n${source},Vous avez 5 messages.,${target}\n` });
    const offered = await tab.page.locator(".unread select").first().locator("option").allTextContents();
    expect(offered).toEqual(["Choose…", "French, fr", "German, de"]);
    await choose(tab, "Language of the translations", "German, de");
    await expectGerman();

    await chooseFile(tab, "de.json", JSON.stringify({ inbox: target }));
    expect(await message()).toContain("has one language");
    const buffer = Buffer.from(JSON.stringify({ inbox: source }));
    await tab.page.getByLabel("The English file").setInputFiles({ name: "en.json", mimeType: "", buffer });
    await settled(tab.page);
    await expectGerman();
  });

  it("says when nothing is close or a file is broken, and goes on working", async () => {
    await tab.visit("#translate");
    await type("English", "Violins have four strings.");
    expect(await texts(".reasons li")).toEqual([expect.stringContaining("Nothing in the memory is close")]);
    await chooseFile(tab, "cut.tmx", '<tmx version="1.4"><body>\n<tu><tuv');
    expect(await message()).toMatch(/cut\.tmx.*line 2/i);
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
