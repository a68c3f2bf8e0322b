import { describe, expect, test } from "vitest";
import { openForFilling, readReview, readUnits, reviewCsv, writeUnits } from "../index.js";

const sure = (...targets) => ({ targets, needsReview: false });
const textOf = (result) => Buffer.from(result.bytes ?? result).toString();
const po = (header, body = 'msgid "File"\nmsgstr "X"\n') => `msgid ""\nmsgstr "${header}\\n"\n\n${body}`;

test("an XLIFF unit's name is a context that says it is only a name", async () => {
  const unit = (attributes) => `<unit ${attributes}><segment><source>Share</source></segment></unit>`;
  const file = await openForFilling(
    `<xliff srcLang="en" trgLang="de"><file>${unit('id="1" name="btn.share"')}${unit('id="2"')}</file></xliff>`,
  );
  expect(file.pending.map(({ context, isContextName }) => [context, isContextName])).toEqual([
    ["btn.share", true],
    [undefined, undefined],
  ]);
});

describe("locales", () => {
  test("another script is no match, and another region is noted", async () => {
    await expect(readUnits(po("Language: sr"), { targetLanguage: "sr@latin" })).rejects.toMatchObject({
      code: "NO_UNITS",
    });
    expect((await readUnits(po("Language: pt_PT"), { targetLanguage: "pt-br" })).units[0].language).toBe("pt-PT");
    expect((await readUnits("en,de-CH\nStreet,Strasse\n", { targetLanguage: "de" })).units[0].language).toBe("de-CH");
    expect((await readUnits(po("Language: fur"))).targetLanguage).toBe("fur");
  });

  test("a TMX with two scripts needs a choice", async () => {
    const tuv = (language) => `<tuv xml:lang="${language}"><seg>${language}</seg></tuv>`;
    const tmx = `<tmx><tu>${["en", "zh-Hans", "zh-Hant"].map(tuv).join("")}</tu></tmx>`;
    await expect(readUnits(tmx)).rejects.toMatchObject({
      code: "AMBIGUOUS_INPUT",
      choice: { option: "targetLanguage", candidates: ["en", "zh-Hans", "zh-Hant"] },
    });
    expect((await readUnits(tmx, { targetLanguage: "zh_TW" })).units).toEqual([{ source: "en", target: "zh-Hant" }]);
  });

  test.each([
    ["es-419.json", "es-419"],
    ["src/fil.json", "fil"],
    ["locales/pt-br/app.json", "pt-br"],
    ["de/hr.json", "de"],
    ["ts/de.json", "de", "ts/en.json"],
    ["kde/de.json", "de"],
    ["l10n/app_pt_BR.arb", "pt_BR"],
    ["sr@latin.json", "sr@latin"],
    ["bin/no-data.json", undefined],
  ])("%s is in %s", async (name, language, sourceName) => {
    expect((await readUnits('{"a": "X"}', { name, sourceName, source: '{"a": "A"}' })).targetLanguage).toBe(language);
  });

  test("an export names its language as the format does", async () => {
    const units = [{ source: "a", target: "b" }];
    expect(textOf(await writeUnits(units, { format: "tmx", targetLanguage: "sr@latin" }))).toContain('"sr-Latn"');
    expect(textOf(await writeUnits(units, { format: "po", targetLanguage: "sr-Latn" }))).toContain(
      "Language: sr@latin",
    );
  });
});

describe("plurals", () => {
  const source = '{"file": "{{count}} file", "file_other": "{{count}} files", "role": "Role", "role_other": "Other"}';
  const exported = async (targets, scheme, options) => {
    const units = [{ source: "a", target: targets[0], plural: { source: "as", targets, ...scheme } }];
    const bytes = await writeUnits(units, options);
    const english = await writeUnits(units, { ...options, side: "source" });
    expect((await readUnits(bytes, { ...options, source: english })).units).toEqual(units);
    return textOf(bytes);
  };

  test("a bare key beside _other is the singular", async () => {
    const file = await openForFilling("{}", { name: "de.json", source });
    const { bytes } = file.fill([sure("{{count}} Datei", "{{count}} Dateien"), sure("Rolle"), sure("Andere")]);
    expect(Object.keys(JSON.parse(textOf(bytes)))).toEqual(["file", "file_other", "role", "role_other"]);
    expect((await readUnits(bytes, { name: "de.json", source })).units[0].plural.categories).toEqual(["one", "other"]);
  });

  test("an export puts each form where its counts are", async () => {
    const french = await exported(
      ["un", "de", "deux"],
      { categories: ["one", "many", "other"] },
      { format: "po", targetLanguage: "fr" },
    );
    expect(french).toContain('msgstr[0] "un"\nmsgstr[1] "deux"\n');
    const rule = "n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2";
    const latvian = ["fails", "faili", "failu"];
    expect(await exported(latvian, { rule }, { format: "po", targetLanguage: "lv" })).toContain(`plural=(${rule});`);
    expect(await exported(latvian, { rule }, { format: "i18next", targetLanguage: "lv" })).toMatch(
      /_zero": "failu".*_one": "fails"/s,
    );
    const categories = ["zero", "one", "two", "few", "many", "other"];
    expect(await exported(categories, { categories }, { format: "po", targetLanguage: "cy" })).toContain(
      'msgstr[4] "many"',
    );
    expect(await exported(categories, { categories }, { format: "tmx", targetLanguage: "ar" })).toContain(
      "<seg>one</seg>",
    );
  });
});

test("ARB's metadata is no text", async () => {
  const source = '{"@@locale": "en", "save": "Save", "@save": {"description": "A button"}}';
  const file = await openForFilling('{"@@locale": "de"}', { name: "messages.arb", source });
  expect([file.format, file.targetLanguage, file.pending.length, file.skipped.length]).toEqual(["arb", "de", 1, 1]);
});

describe("XLIFF", () => {
  const xliff = (unit) => `<xliff srcLang="en" trgLang="de"><file><unit id="u">${unit}</unit></file></xliff>`;

  test.each([
    ["initial", "unfinished"],
    ["needs-review-l10n", "unfinished"],
    ["needs-adaptation", "unfinished"],
    ["needs-l10n", "unfinished"],
    ["signed-off", undefined],
  ])("the state %s", async (state, status) => {
    const { units } = await readUnits(
      xliff(`<segment><source>a</source><target state="${state}">b</target></segment>`),
    );
    expect(units[0].status).toBe(status);
  });

  test.each([
    ['<mrk id="m" translate="no">', "</mrk>"],
    ['<mrk mtype="protected">', "</mrk>"],
    ['<sm id="m" translate="no"/>', '<em startRef="m"/>'],
  ])("the text in %s stays", async (open, close) => {
    const file = await openForFilling(xliff(`<segment><source>Open ${open}Mail${close}</source></segment>`));
    const [kept, changed] = ["Mail", "Post"].map((word) => file.fill([sure(`<g id="1">${word}</g> öffnen`)]));
    for (const result of [kept, changed])
      expect(textOf(result)).toContain(`<target>${open}Mail${close} öffnen</target>`);
    expect([kept, changed].map(({ filled }) => filled[0].needsReview)).toEqual([false, true]);
  });
});

describe("PO", () => {
  test("a filled template is no longer fuzzy, and a fuzzy entry shows where it came from", async () => {
    const template = `#, fuzzy\n${po("Content-Type: text/plain; charset=UTF-8", '#, c-format\n#| msgid "Old"\nmsgid "%d files"\nmsgstr ""\n')}`;
    const file = await openForFilling(template, { targetLanguage: "fa" });
    const text = textOf(
      file.fill([{ targets: ["%Id پرونده"], needsReview: true, from: { source: "%d\nfiles", context: "bar" } }]),
    );
    expect(text).toMatch(/^msgid ""\n.*\n"Language: fa\\n"\n/);
    expect(text).toContain(
      '#, fuzzy, c-format\n#| msgctxt "bar"\n#| msgid ""\n#| "%d\\n"\n#| "files"\nmsgid "%d files"',
    );
  });

  test("an export keeps format flags, and marks what is doubtful until someone takes the mark away", async () => {
    const unit = { source: "%s", target: "%s!", flags: ["c-format"] };
    const text = textOf(await writeUnits([{ ...unit, language: "pt-PT" }], { format: "po", targetLanguage: "pt_BR" }));
    expect(text).toContain("#, fuzzy, c-format\n");
    expect((await readUnits(text.replace(" fuzzy,", ""))).units).toEqual([unit]);
  });
});

describe("a review file", () => {
  const [a, b] = ["a", "b"].map((id) => ({ entry: { line: 1, id, source: id.toUpperCase() }, targets: [`=${id}`] }));
  const edited = reviewCsv([a, b]).replace("'=a", "mine");

  test.each([",", ";"])("gives the rows that were changed, saved with %j", async (delimiter) => {
    const review = await readReview(edited.replaceAll(",", delimiter));
    expect([a, b].map(({ entry }) => review.answerTo(entry))).toEqual([sure("mine"), undefined]);
    expect(review.answerTo({ ...a.entry, source: "Changed" })).toBeUndefined();
  });

  test("keeps a person's rows and columns until they are done", async () => {
    const review = await readReview(edited.replace("check", "check,notes").replace(/(=b,,\w+)/, "$1,ask Anna"));
    expect(review.update([], [])).toMatch(/notes.*mine.*ask Anna/s);
    expect(review.update([], [a.entry, b.entry])).toBeUndefined();
  });

  test("of the first release, keeps every row until it is approved", async () => {
    const review = await readReview("key,count,source,suggestion\r\na,,A,mine\r\n");
    expect(review.answerTo(a.entry)).toBeUndefined();
    const approved = review.update([a], []).replace("mine,", "mine,x");
    expect((await readReview(approved)).answerTo(a.entry)).toEqual(sure("mine"));
  });

  test("starts from nothing", async () => {
    expect((await readReview("")).update([a], [])).toBe(reviewCsv([a]));
  });

  test("another table is refused", async () => {
    await expect(readReview("name,price\ntea,3\n")).rejects.toThrow("no review file");
  });
});
