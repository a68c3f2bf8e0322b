import { scan } from "@samesense/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixture, oddUnits } from "../fixtures/units.js";
import { describeSkipped, readUnits, streamUnits, writeUnits } from "../index.js";

const tmx = fixture("memory.tmx");

describe("TMX", () => {
  test("languages, codes and what is skipped", async () => {
    expect(await readUnits(Buffer.from(`\uFEFF${tmx}`, "utf16le"), { targetLanguage: "de" })).toEqual({
      sourceLanguage: "EN-US",
      targetLanguage: "de",
      units: [
        { id: "first", source: "Hello", target: "Grüß dich" },
        {
          source: 'A <g id="1">red</g> <g id="2">car</g><x id="3"/>',
          target: 'Ein <g id="2">Auto</g> in <g id="1">Rot</g><x id="3"/>',
        },
      ],
      skipped: [
        { line: 15, reason: "no-text", source: '<x id="1"/>' },
        { line: 16, reason: "no-source" },
      ],
    });
    expect((await readUnits(tmx, { targetLanguage: "de_at" })).units[0].target).toBe("Servus");
  });

  test("a missing or unclear language names those found", async () => {
    await expect(readUnits(tmx, { targetLanguage: "hi" })).rejects.toMatchObject({
      code: "NO_UNITS",
      message: expect.stringContaining('"de-AT"'),
    });
    await expect(readUnits(tmx.replace("de-AT", "fr"))).rejects.toThrow(/"fr".*--target-language/);
  });

  test("overlapping pairs stand alone", async () => {
    const seg = '<seg><bpt i="1"/>a<bpt i="2"/>b<ept i="1"/>c<ept i="2"/></seg>';
    const { units } = await readUnits(`<tmx><tu><tuv lang="en">${seg}</tuv><tuv lang="de">${seg}</tuv></tu></tmx>`);
    expect(units[0].target).toBe('<x id="1"/>a<x id="2"/>b<x id="3"/>c<x id="4"/>');
  });

  test("entities are not expanded, and errors give the line", async () => {
    for (const value of ['"boom"', 'SYSTEM "memory.tmx"']) {
      const text = tmx.replace('SYSTEM "tmx14.dtd"', `[<!ENTITY e ${value}>]`).replace("Hello", "&e;");
      await expect(readUnits(text, { name: "m.tmx" })).rejects.toThrow(/^m.tmx: Line 8: .*never expanded/);
    }
    await expect(readUnits(`<tmx><tu>${"<hi>".repeat(1e5)}`)).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
  });

  test("units arrive before the file ends", async () => {
    async function* endless() {
      yield Buffer.from("<tmx><body>");
      for (;;) yield Buffer.from('<tu><tuv lang="en"><seg>a</seg></tuv><tuv lang="de"><seg>b</seg></tuv></tu>');
    }
    for await (const { units } of streamUnits(endless()))
      if (units.length > 0) return expect(units[0]).toEqual({ source: "a", target: "b" });
  });
});

test("XLIFF 1.2, in its declared encoding and in either direction", async () => {
  const bytes = Buffer.from(fixture("app-12.xlf").replace("UTF-8", "ISO-8859-1"), "latin1");
  const { units, skipped } = await readUnits(bytes);
  expect(units).toEqual([
    { id: "done", context: "menu", source: "Open & close", target: "Öffnen & schließen", status: "unfinished" },
  ]);
  expect(describeSkipped(skipped)).toBe("2 untranslated, 1 not-translatable");
  expect((await readUnits(bytes, { sourceLanguage: "de", targetLanguage: "en" })).units[0].target).toBe("Open & close");
  await expect(readUnits(bytes, { targetLanguage: "fr" })).rejects.toThrow('Languages found: "en", "de"');
});

test("each inline code is one lexeme to the scanner", async () => {
  const { source } = (await readUnits(tmx)).units[1];
  const tags = scan(source).filter(({ kind }) => kind === "tag");
  expect(tags.map(({ start, end }) => source.slice(start, end))).toEqual(source.match(/<[^>]*>/g));
});

test("XLIFF 2", async () => {
  expect((await readUnits(fixture("app-20.xlf"))).units).toEqual([
    { id: "u/a", source: '<g id="1">One</g>\x07', target: '<g id="1">Eins</g>' },
  ]);
});

test("PO", async () => {
  const { units, skipped, targetLanguage } = await readUnits(fixture("app.po"));
  expect(units).toEqual([
    { context: "menu", source: "__proto__", target: 'Первый "A"\n' },
    {
      source: "%d day",
      target: "%d день",
      plural: {
        source: "%d days",
        targets: ["%d день", "%d дня", "%d дней"],
        rule: "n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2",
      },
    },
    { source: "Last", target: "Конец" },
  ]);
  expect([targetLanguage, describeSkipped(skipped)]).toEqual(["ru", "1 fuzzy, 2 untranslated, 1 obsolete"]);
  await expect(readUnits(fixture("app.po").replace('"Close"', '"Cl"ose"'))).rejects.toThrow("Line 20");
});

test("i18next", async () => {
  const source =
    '{"menu": {"open": "Open", "shut": "Shut"}, "day_one": "A day", "day_other": "{{count}} days", "tips": ["Hi"]}';
  const target =
    '{"menu.open": "Abrir", "day_one": "Un día", "day_other": "{{count}} días", "tips": ["Hola"], "old": "x"}';
  const file = await readUnits(target, { name: "locales/es/app.json", source });
  expect(file.units.map(({ id, target }) => [id, target])).toEqual([
    ["menu.open", "Abrir"],
    ["day", "Un día"],
    ["tips.0", "Hola"],
  ]);
  expect([file.targetLanguage, describeSkipped(file.skipped)]).toEqual(["es", "1 untranslated, 1 no-source"]);
  await expect(readUnits(target)).rejects.toThrow("--source");
});

test.each([
  ["Text,Text\nNo,Nein\n", 2],
  ["to\tzu\nNo\tNein\n", 2],
  ["Target;Source\nNein;No\n", 1],
  ["key,English,Français,Deutsch\nno,No,Non,Nein\n", 1],
  ["id,de-DE,en-US\n1,Nein,No\n2,Ja,Yes,please\n", 1],
])("the table %j", async (content, count) => {
  const { units } = await readUnits(content, { targetLanguage: "de" });
  expect([units.length, units.at(-1)]).toMatchObject([count, { source: "No", target: "Nein" }]);
});

test.each(["tmx", "xliff", "xliff2", "po", "i18next", "csv", "tsv", "xlsx"])(
  "export to %s loses nothing",
  async (format) => {
    await fc.assert(
      fc.asyncProperty(oddUnits, fc.constantFrom("ru", "ja", "pt_BR", "id", "xx"), async (units, targetLanguage) => {
        const options = { format, targetLanguage };
        const source = await writeUnits(units, { ...options, side: "source" });
        expect((await readUnits(await writeUnits(units, options), { ...options, source })).units).toEqual(units);
      }),
      { numRuns: format === "xlsx" ? 60 : 300 },
    );
  },
);

test("an exported PO target has its source's outer line breaks, as msgfmt demands, and comes back as it was", async () => {
  const units = [
    { source: "Hello\n", target: "Hallo" },
    { source: "Bye", target: "\nTschüss\n" },
  ];
  const po = new TextDecoder().decode(await writeUnits(units, { format: "po", targetLanguage: "de" }));
  expect(po).toMatch(/^msgstr (?:""\n)?"Hallo\\n"$/m);
  expect(po).toContain('msgstr "Tschüss"');
  expect((await readUnits(po)).units).toEqual(units);
});
