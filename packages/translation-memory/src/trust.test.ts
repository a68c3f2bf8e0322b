import { describe, expect, test } from "vitest";
import { TranslationMemory } from "./index.js";

function memoryOf(targetLanguage, ...units) {
  const memory = new TranslationMemory({ targetLanguage });
  memory.addAll(units);
  return memory;
}

const summary = (suggestions) =>
  suggestions.map(({ translation, reasons }) => [translation, ...reasons.map(({ code }) => code)]);

test("only the same source is final, with at most its values replaced", () => {
  const progress = [];
  const memory = memoryOf("ru", { source: "Page 5", target: "Страница 5" });
  const sources = ["Page 5", "Page 7", "page 5", "Page 5.", "Bake bread"];
  const filled = memory.fillUnits(
    sources.map((source) => ({ source })),
    { onProgress: ({ done }) => progress.push(done) },
  );
  expect(filled.map((each) => each?.needsReview)).toEqual([false, false, true, true, undefined]);
  expect(filled[1]).toMatchObject({ targets: ["Страница 7"], isClean: true, band: "near", from: { source: "Page 5" } });
  expect(progress).toEqual([1, 2, 3, 4, 5]);
});

test("a unit for the very locale and context outranks the others, which need review", () => {
  const memory = memoryOf(
    "de",
    { source: "Home", target: "Pos1", context: "keyboard label" },
    { source: "Home", target: "Daheim", language: "de-AT" },
    { source: "Home", target: "Heim", status: "unfinished" },
    { source: "Home", target: "Start" },
  );
  expect(summary(memory.suggest("Home", { limit: 4 }))).toEqual([
    ["Start"],
    ["Pos1", "context"],
    ["Daheim", "locale"],
    ["Heim", "unfinished"],
  ]);
  expect(summary(memory.suggest("Home", { limit: 2, language: "de_AT" }))).toEqual([["Daheim"], ["Start", "locale"]]);
  expect(summary(memory.suggest("Home", { limit: 1, context: "sport" }))[0]).toContain("context");
});

test("another script is never offered", () => {
  const memory = memoryOf("uz@cyrillic", { source: "Print", target: "Чоп этиш" });
  expect(memory.fillUnits(["Print", "Print…"].map((source) => ({ source, language: "uz" })))).toEqual([
    undefined,
    undefined,
  ]);
  expect(memory.suggest("Print", { language: "uz-Cyrl" })).toMatchObject([{ needsReview: false }]);
});

test("the context's own unit is found among very many others", () => {
  const others = Array.from({ length: 100 }, (_, index) => ({
    source: "Open",
    target: "Offen",
    context: `state ${index}`,
  }));
  const memory = memoryOf("de", ...others, { source: "Open", target: "Öffnen" });
  expect(summary(memory.suggest("Open"))).toEqual([["Öffnen"], ["Offen", "context"]]);
});

describe("importUnits", () => {
  const [wrong, right] = ["Konto anlegen", "Konto löschen"].map((target) => ({ source: "Delete account", target }));

  test("a later version of a file corrects the earlier one, which is kept", () => {
    const memory = memoryOf("de", wrong);
    expect(memory.importUnits([right])).toEqual([
      { source: wrong.source, before: wrong.target, after: right.target, status: "corrected" },
    ]);
    expect(memory.importUnits([right])).toEqual([]);
    expect(summary(memory.suggest(wrong.source))).toEqual([[right.target], [wrong.target, "corrected"]]);
    memory.importUnits([wrong]);
    expect(summary(memory.suggest(wrong.source))[0]).toEqual([wrong.target]);
  });

  test("an unrelated file comes first, but settles nothing", () => {
    const memory = memoryOf("de", wrong);
    const others = ["Tea", "Milk"].map((source) => ({ source, target: "Getränk" }));
    expect(memory.importUnits([right, ...others])).toMatchObject([{ status: "older" }]);
    expect(summary(memory.suggest(wrong.source))).toEqual([
      [right.target, "ambiguous"],
      [wrong.target, "ambiguous"],
    ]);
  });

  test("an unfinished unit corrects nothing", () => {
    expect(memoryOf("de", right).importUnits([{ ...wrong, status: "unfinished" }])).toEqual([]);
  });
});

test("a resource's name chooses among translations, but does not stop one that has no context", () => {
  const memory = memoryOf(
    "de",
    { source: "Home", target: "Start" },
    { source: "Home", target: "Pos1", context: "key_home" },
    { source: "End", target: "Ende", context: "key_end" },
  );
  const named = (source, context) => ({ source, context, isContextName: true });
  const entries = [
    named("Home", "key_home"),
    named("Home", "nav_home"),
    named("End", "trip_end"),
    { source: "Home", context: "nav" },
  ];
  expect(memory.fillUnits(entries).map(({ targets, needsReview }) => [...targets, needsReview])).toEqual([
    ["Pos1", false],
    ["Start", false],
    ["Ende", true],
    [expect.any(String), true],
  ]);
});

describe("plurals", () => {
  const plural = (targets, scheme, source = "%d file") => ({
    source,
    target: targets[0],
    plural: { source: "%d files", targets, ...scheme },
  });
  const wanted = (scheme, source = "%d file") => ({ source, plural: { source: "%d files", ...scheme } });
  const RUSSIAN = ["%d файл", "%d файла", "%d файлов"];
  const categories = ["one", "few", "many"];

  test("every form is given or none, each repaired", () => {
    const filled = memoryOf("ru", plural(RUSSIAN, { categories }), { source: "Page", target: "Страница" }).fillUnits([
      wanted({ forms: 3 }),
      { source: "{n} file", plural: { source: "{n} files", categories: [...categories, "other"] } },
      { source: "Page", plural: { source: "Pages", forms: 3 } },
    ]);
    expect(filled).toMatchObject([
      { targets: RUSSIAN, needsReview: false, from: { source: "%d file", plural: "%d files" } },
      { targets: ["{n} файл", "{n} файла", "{n} файлов", "{n} файлов"], needsReview: false },
      undefined,
    ]);
  });

  test.each([
    ["is lost", plural(RUSSIAN, {})],
    ["has too few forms", plural(RUSSIAN.slice(0, 2), { rule: "n != 1" })],
  ])("a rule that %s means review", (_, unit) => {
    expect(memoryOf("ru", unit).fillUnits([wanted({ categories })])[0].needsReview).toBe(true);
  });

  test("a form that spells out one is not final for zero", () => {
    const memory = memoryOf("fr", plural(["Un fichier", "%d fichiers"], { rule: "n != 1" }, "One file"));
    const filled = memory.fillUnits(["n != 1", "n > 1"].map((rule) => wanted({ rule, forms: 2 }, "One file")));
    expect(filled.map(({ needsReview }) => needsReview)).toEqual([false, true]);
  });

  test("the singular gets the form for one, and the plural its own, in a near match too", () => {
    const targets = ["لا ملفات", "ملف واحد", "ملفان", "%d ملفات", "%d ملفًا", "%d ملف"];
    const memory = memoryOf(
      "ar",
      plural(targets, { categories: ["zero", "one", "two", "few", "many", "other"] }, "One file"),
    );
    expect(summary(memory.suggest("One file"))[0]).toEqual(["ملف واحد"]);
    expect(summary(memory.suggest("{n} files"))[0]).toEqual(["{n} ملفًا", "plural"]);
  });

  test.each([{}, { id: "files" }])("a match on the plural's text removes its unit %j", (fields) => {
    const unit = { ...plural(RUSSIAN, { categories }), ...fields };
    for (const find of [
      (memory) => memory.suggest("%d files")[0],
      (memory) => memory.suggest("{n} files")[0],
      (memory) => memory.fillUnits([wanted({ forms: 3 })])[0].suggestions[2],
    ]) {
      const memory = memoryOf("ru", unit, plural(RUSSIAN, { categories }, "One file"));
      expect([memory.remove(find(memory)), memory.size]).toEqual([true, 1]);
    }
  });

  test("two ordinary units may give two forms, for review", () => {
    const memory = memoryOf(
      "de",
      { source: "%d file", target: "%d Datei" },
      { source: "%d files", target: "%d Dateien" },
    );
    const [filled] = memory.fillUnits([wanted({ forms: 2, samples: [1, 2] })]);
    expect(filled).toMatchObject({ targets: ["%d Datei", "%d Dateien"], needsReview: true, isClean: false });
  });
});
