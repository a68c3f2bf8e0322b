import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "./index.js";
import { bandOf, isSavedMemory, MAX_TEXT_LENGTH, runStepsAsync, TranslationMemory } from "./index.js";

function memoryOf(units, targetLanguage = "de", options = {}) {
  const memory = new TranslationMemory({ targetLanguage, ...options });
  memory.addAll(units.map((unit) => (Array.isArray(unit) ? { source: unit[0], target: unit[1] } : unit)));
  return memory;
}

const failure = (code, message = "") => expect.objectContaining({ code, message: expect.stringContaining(message) });

test("exports", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "DEFAULT_MIN_SCORE EXAMPLE_LIMIT MATCH_BANDS MAX_TEXT_LENGTH TranslationMemory assertOneUnit bandOf createMemoryStages isSavedMemory load runSteps runStepsAsync",
  );
});

describe("suggest", () => {
  test("only an identical source scores 1", () => {
    const memory = memoryOf([["Save the file", "Datei speichern"]]);
    const bands = ["Save the file", "save the file", "Save the file ", "_Save the file."].map(
      (text) => memory.suggest(text)[0].band,
    );
    expect(bands).toEqual(["exact", "near", "near", "near"]);
    expect([1, 0.99, 0.8, 0.1, undefined].map(bandOf)).toEqual(["exact", "near", "close", "partial", "none"]);
  });

  test.each(["", "  ", "Bake the bread", "😀", "Do not save the file", "constructor __proto__"])(
    "has nothing for %j",
    (text) => {
      expect(memoryOf([["Save the file", "Datei speichern"]]).suggest(text)).toEqual([]);
    },
  );

  test("texts that are all names are not close", () => {
    expect(memoryOf([["Peter Smith", "Peter Smith"]]).suggest("Maria Lopez")).toEqual([]);
  });

  test("context chooses among targets, or else the commonest comes first and needs review", () => {
    const memory = memoryOf([
      { source: "Open", target: "Offen", context: "state" },
      { source: "Open", target: "Öffnen", context: "menu" },
      { source: "Open", target: "Öffnen", context: "button" },
      { source: "Close", target: "Schließen", context: "menu" },
    ]);
    const summary = (text, context) =>
      memory
        .suggest(text, { context })
        .map(({ translation, reasons }) => [translation, ...reasons.map(({ code }) => code)]);
    expect(summary("Open", "state")[0]).toEqual(["Offen"]);
    expect(summary("Open")).toEqual([
      ["Öffnen", "ambiguous", "context"],
      ["Offen", "ambiguous", "context"],
    ]);
    expect(summary("open")[0]).toEqual(["Öffnen", "ambiguous", "context", "inexact"]);
    expect(summary("Close", "distance")).toEqual([["Schließen", "context"]]);
    expect(summary("Close")).toEqual([["Schließen", "context"]]);
    expect(summary("Close", "menu")).toEqual([["Schließen"]]);
  });

  test("one other target among many repeats is still noticed", () => {
    const repeats = Array.from({ length: 200 }, (_, index) => ({ source: "Open", target: "Öffnen", id: `${index}` }));
    expect(memoryOf(repeats).suggest("Open")).toMatchObject([{ needsReview: false }]);
    expect(memoryOf([...repeats, ["Open", "Offen"]]).suggest("Open")[0]).toMatchObject({
      target: "Öffnen",
      needsReview: true,
    });
  });

  test("finds a long source among many that share all its word pairs", () => {
    const shorter = Array.from({ length: 40 }, (_, index) => [
      [`Copy the selected remote ${index}`, `A ${index}`],
      [`remote folder into the archive ${index}`, `B ${index}`],
    ]).flat();
    const wanted = ["Now copy the selected remote folder into the archive", "Jetzt den Ordner ins Archiv kopieren"];
    const [best] = memoryOf([...shorter, wanted]).suggest("Copy the selected remote folder into the archive", {
      minScore: 0,
    });
    expect(best.source).toBe(wanted[0]);
  });

  test("takes a vocabulary", () => {
    const vocabulary = { synonyms: [["ticket", "incident"]] };
    const memory = memoryOf(
      [
        ["Close the ticket", "Ticket schließen"],
        ["Close the door", "Tür schließen"],
      ],
      "de",
      { vocabulary },
    );
    const [best] = TranslationMemory.fromBytes(memory.toBytes()).suggest("Close the incident");
    expect(best).toMatchObject({ translation: "Ticket schließen", differences: [{ kind: "synonym" }] });
  });

  test("a very long text matches only itself", () => {
    const source = "All work and no play. ".repeat(2000);
    const memory = memoryOf([[source, "Lang."]]);
    expect(memory.suggest(source)).toMatchObject([{ score: 1 }]);
    expect(memory.suggest(`${source}More.`, { minScore: 0 })).toEqual([]);
    expect(() => memory.suggest("a".repeat(MAX_TEXT_LENGTH + 1))).toThrow(failure("INPUT_TOO_LARGE"));
  });
});

test("translate goes sentence by sentence, and leaves in English what it lacks", () => {
  const memory = memoryOf([
    ["You have 5 files.", "Sie haben 5 Dateien."],
    ["Wait. It loads.", "Warten, es lädt."],
  ]);
  const { translation, sentences, needsReview } = memory.translate(" You have 7 files.\n\nBake the bread. ");
  expect(translation).toBe(" Sie haben 7 Dateien.\n\nBake the bread. ");
  expect(sentences.map(({ suggestion }) => suggestion?.band)).toEqual(["near", undefined]);
  expect(needsReview).toBe(true);
  expect(memory.translate("Wait. It loads.")).toMatchObject({ translation: "Warten, es lädt.", needsReview: false });
});

test("lines are translated one by one, and never spliced", () => {
  const memory = memoryOf([
    ["Save the file", "Datei speichern"],
    ["Close 3 windows", "3 Fenster schließen"],
  ]);
  const [source, translation] = ["Save the file\n  Close 4 windows\n", "Datei speichern\n  4 Fenster schließen\n"];
  expect(memory.translate(source).translation).toBe(translation);
  expect(memory.fillUnits([{ source }])).toMatchObject([{ targets: [translation], needsReview: true }]);
  expect(memory.suggest("Save the file\nnow")).toEqual([]);
});

describe("units", () => {
  test("a repeated id replaces only a unit with the same source", () => {
    const memory = memoryOf([
      { id: "1", source: "Open", target: "Auf" },
      { id: "1", source: "Close", target: "Schließen" },
      { id: "1", source: "Open", target: "Öffnen" },
      ["Save", "Speichern"],
      ["Save", "Speichern"],
    ]);
    expect([...memory].map(({ target }) => target)).toEqual(["Schließen", "Öffnen", "Speichern"]);
    expect(() => memory.remove("1")).toThrow(failure("AMBIGUOUS_INPUT", '2 units have the id "1"'));
    expect(
      memory
        .withId("1")
        .map(({ source }) => source)
        .sort(),
    ).toEqual(["Close", "Open"]);
    expect(memory.remove(memory.withId("1")[0])).toBe(true);
    expect([memory.remove("1"), memory.remove("1")]).toEqual([true, false]);
    expect([memory.remove(memory.suggest("Save")[0]), memory.size]).toEqual([true, 0]);
  });

  test("neither the caller's unit nor a result is shared with the memory", () => {
    const unit = { source: "Open", target: "Öffnen", data: { tags: ["a"] } };
    const memory = memoryOf([unit]);
    unit.data.tags.push("b");
    memory.suggest("Open")[0].data.tags.push("c");
    expect(memory.suggest("Open")[0].data).toEqual({ tags: ["a"] });
  });

  test.each([
    [null, "units[1] must be an object"],
    [{ source: "a" }, "units[1].target must be a string"],
    [{ source: "a", target: " " }, "units[1].target is blank"],
    [{ source: "a", target: "b", id: 1 }, "units[1].id"],
    [{ source: "a", target: "b", plural: { source: "c", targets: "d" } }, "units[1].plural.targets"],
    [{ source: "a", target: "b", plural: { source: "c", targets: ["b"], rule: "exit()" } }, "units[1].plural needs"],
    [{ source: "a", target: "b", language: "Hindi" }, "units[1].language"],
    [{ source: "a", target: "b", status: "done" }, "units[1].status"],
    [{ source: "a", target: "b", data: new Map() }, "units[1].data"],
  ])("%j is refused, and nothing is added", (unit, message) => {
    const memory = memoryOf([]);
    expect(() => memory.addAll([{ source: "a", target: "b" }, unit])).toThrow(failure("INVALID_INPUT", message));
    expect(memory.size).toBe(0);
  });

  test("options are checked", () => {
    expect(() => new TranslationMemory()).toThrow(failure("INVALID_OPTION", "targetLanguage"));
    expect(() => new TranslationMemory({ targetLanguage: "Hindi" })).toThrow(failure("INVALID_OPTION"));
    expect(() => new TranslationMemory({ sourceLanguage: "fr", targetLanguage: "hi" })).toThrow(
      failure("UNSUPPORTED_LANGUAGE"),
    );
    expect(() => memoryOf([], "pt_BR").suggest("a", { limit: 0 })).toThrow(failure("INVALID_OPTION", "limit"));
  });
});

describe("saved memories", () => {
  const saved = () => new Uint8Array(readFileSync(new URL("fixtures/memory-format-1.bin", import.meta.url)));

  test("format 1 opens for ever", () => {
    expect(isSavedMemory(saved())).toBe(true);
    const memory = TranslationMemory.fromBytes(saved());
    expect([memory.targetLanguage, memory.size]).toEqual(["hi", 3]);
    expect([...memory][2]).toMatchObject({
      id: "files",
      context: "status",
      data: { line: 7 },
      plural: { source: "%d files" },
    });
    expect(memory.suggest("Sita goes to school")[0].translation).toBe("सीता स्कूल जाती है");
    const [filled] = memory.fillUnits([{ source: "%d file", context: "status", plural: { source: "%d files" } }]);
    expect(filled).toMatchObject({ targets: [...memory][2].plural.targets, needsReview: true });
    expect([memory.remove("files"), memory.size]).toEqual([true, 2]);
  });

  test("format 2 opens for ever", () => {
    const memory = TranslationMemory.fromBytes(readFileSync(new URL("fixtures/memory-format-2.bin", import.meta.url)));
    expect([memory.targetLanguage, ...memory]).toEqual([
      "de",
      { source: "Street", target: "Strasse", language: "de-CH", status: "unfinished", id: "1", data: { line: 7 } },
      {
        source: "%d day",
        target: "%d Tag",
        context: "age",
        plural: { source: "%d days", targets: ["%d Tag", "%d Tage"], rule: "n != 1" },
        flags: ["c-format"],
      },
    ]);
  });

  test("a unit keeps the identity that format 1 gave it in a cluster", () => {
    const plural = { source: "d", targets: ["b", "e"], rule: "n != 1" };
    const units = [
      { source: "a", target: "b", id: "1" },
      { source: "a", target: "b", context: "c", plural },
    ];
    expect(units.map((unit) => memoryOf([]).stages.entryOf(unit).identity)).toEqual([
      "d0e5f5a865c96cf7cbec9486",
      "d9fa8bfd3f303f7f391bdcf0",
    ]);
  });

  test("a cut or altered file is refused", () => {
    const altered = saved();
    altered[altered.length >> 1] ^= 1;
    for (const bytes of [altered, saved().subarray(0, 200), new Uint8Array(0)]) {
      expect(() => TranslationMemory.fromBytes(bytes)).toThrow(failure("CORRUPT_DATA"));
    }
  });
});

describe("properties", () => {
  const WORDS = Object.entries({
    open: "öffnen",
    Delete: "Löschen",
    the: "die",
    file: "Datei",
    files: "Dateien",
    page: "Seite",
    style: "vorlage",
    not: "nicht",
    Anna: "Anna",
    Peter: "Peter",
    5: "5",
    12: "12",
    "%s": "%s",
    "{0}": "{0}",
    "<b>": "<b>",
    "</b>": "</b>",
    _Save: "_Speichern",
    ",": ",",
    ".": ".",
    '"': "„",
    "-": "-",
    "😀": "😀",
    é: "é",
    "a@b.org": "a@b.org",
  });
  const pair = fc
    .tuple(
      fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 7 }),
      fc.constantFrom(" ", " ", ""),
      fc.boolean(),
    )
    .map(([words, joint, isReversed]) => ({
      source: words.map(([english]) => english).join(" "),
      target: (isReversed ? words.toReversed() : words).map(([, german]) => german).join(joint),
    }));
  const query = pair.map(({ source }) => source);
  const units = fc.array(pair, { minLength: 1, maxLength: 120, size: "max" });
  const ALL = { minScore: 0, limit: 4 };

  test("after adds, removes and a save, results equal a fresh memory's", () => {
    const change = fc.tuple(fc.nat(), fc.constantFrom("add", "remove", "remove", "ask"));
    fc.assert(
      fc.property(
        units,
        fc.array(change, { maxLength: 80, size: "max" }),
        fc.array(query, { minLength: 5 }),
        (all, changes, queries) => {
          const memory = memoryOf(all);
          for (const [index, action] of changes) {
            if (action === "ask") memory.suggest(queries[index % queries.length]);
            else memory[action](all[index % all.length]);
          }
          const answers = (each) => queries.map((text) => each.suggest(text, ALL));
          const fresh = answers(memoryOf([...memory].reverse()));
          expect(answers(memory)).toEqual(fresh);
          expect(answers(TranslationMemory.fromBytes(memory.toBytes()))).toEqual(fresh);
        },
      ),
      { numRuns: 25 },
    );
  }, 120_000);

  test("the stages give the same on a plain asynchronous store", async () => {
    await fc.assert(
      fc.asyncProperty(units, query, async (all, text) => {
        const memory = memoryOf(all);
        const entries = [...memory]
          .map((unit) => memory.stages.entryOf(unit))
          .sort((a, b) => (a.order < b.order ? -1 : 1));
        const having = (key) =>
          entries.filter(({ keys, countedKeys }) => keys.includes(key) || countedKeys.includes(key));
        const bestFor = ({ keys, limit }) =>
          entries
            .map(({ unit, keys: own }) => [
              unit,
              keys.reduce((sum, { key, weight }) => sum + own.includes(key) * weight, 0),
            ])
            .filter(([, score]) => score > 0)
            .sort((a, b) => b[1] - a[1])
            .slice(0, limit)
            .map(([unit]) => unit);
        const find = async ({ search, examples, counts }) => ({
          candidates: search && bestFor(search),
          examples: examples.map(having).map((list) => ({
            count: list.length,
            units: list.slice(0, api.EXAMPLE_LIMIT).map(({ unit }) => structuredClone(unit)),
          })),
          counts: counts.map((key) => having(key).length),
        });
        expect(await runStepsAsync(memory.stages.reader().suggest(text, ALL), find)).toEqual(memory.suggest(text, ALL));
      }),
      { numRuns: 25 },
    );
  }, 120_000);

  test("a store may answer a search with the search stage", async () => {
    const { SearchIndex } = await import("@samesense/search");
    const { stages } = memoryOf([]);
    const { identity, searchText, unit } = stages.entryOf({ source: "Choose a folder", target: "Ordner wählen" });
    const index = new SearchIndex(stages.searchOptions);
    index.add({ id: identity, text: searchText, data: unit });
    const find = async ({ search, examples, counts }) => ({
      candidates:
        search &&
        index.retrieve(search.query, { limit: search.limit, expand: search.expand }).map(({ record }) => record.data),
      examples: examples.map((key) =>
        stages.entryOf(unit).keys.includes(key) && key[0] === "s"
          ? { count: 1, units: [unit] }
          : { count: 0, units: [] },
      ),
      counts: counts.map(() => 0),
    });
    expect(await runStepsAsync(stages.reader().suggest("Pick a folder"), find)).toMatchObject([unit]);
  });

  test("spans are true, repairs explain the translation, and nothing doubtful passes as clean", () => {
    const placeholders = (text) => (text.match(/%s|\{0\}|<\/?b>/g) ?? []).sort();
    fc.assert(
      fc.property(
        units,
        fc.array(query, { minLength: 10 }),
        fc.constantFrom("de", "hi", "ja"),
        (all, queries, language) => {
          const memory = memoryOf(all, language);
          for (const text of queries) {
            for (const suggestion of memory.suggest(text, ALL)) {
              const { source, target, translation, repairs, differences, needsReview, score } = suggestion;
              const texts = { query: text, source, target, translation };
              for (const item of [...repairs, ...differences]) {
                for (const side of Object.keys(texts).filter((name) => item[name])) {
                  expect(texts[side].slice(item[side].start, item[side].end)).toBe(item[side].text);
                }
              }
              const undone = repairs.reduceRight(
                (now, { translation: { start, end }, target: old }) => now.slice(0, start) + old.text + now.slice(end),
                translation,
              );
              if (!`${text}${target}`.includes("_")) expect(undone).toBe(target);
              expect(JSON.parse(JSON.stringify(suggestion))).toStrictEqual(suggestion);
              expect(translation.trim()).not.toBe("");
              expect(score === 1).toBe(source === text);
              if (needsReview) continue;
              expect(placeholders(translation)).toEqual(placeholders(text));
              expect(differences.filter(({ status }) => status === "unrepaired")).toEqual([]);
            }
          }
        },
      ),
      { numRuns: 40 },
    );
  }, 120_000);
});
