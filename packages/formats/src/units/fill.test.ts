import { describe, expect, test } from "vitest";
import { fixture } from "../fixtures/units.js";
import { openForFilling, readUnits, reviewCsv } from "../index.js";

const sure = (...targets) => ({ targets, needsReview: false });
const unsure = (...targets) => ({ targets, needsReview: true });
const textOf = ({ bytes }) => Buffer.from(bytes).toString();

describe("PO", () => {
  const po = fixture("app.po");

  test.each(["\n", "\r\n"])("only the answers and marks are added, with line ends %j", async (lineEnd) => {
    const file = await openForFilling(Buffer.from(po.replaceAll("\n", lineEnd)));
    expect(file.pending).toMatchObject([
      { line: 25, source: "Done\n", language: "ru" },
      { line: 29, source: "One file", plural: { source: "%d files", forms: 3, samples: [1, 2, 5] } },
    ]);
    const expected = po
      .replace("#| msgid", "#, fuzzy\n#| msgid")
      .replace('"Done\\n"\nmsgstr ""', '"Done\\n"\nmsgstr "Всё\\n"')
      .replace("#, c-format", "#, fuzzy, c-format")
      .replace('msgstr[0] ""\nmsgstr[1] ""', 'msgstr[0] "Один"\nmsgstr[1] "%d а"\nmsgstr[2] "%d б"');
    expect(textOf(file.fill([unsure("Всё"), unsure("Один", "%d а", "%d б")]))).toBe(expected.replaceAll("\n", lineEnd));
  });

  test.each([
    [["%d", "%d"], "plural forms"],
    [["%d", "%s", "%d"], "placeholders"],
    [["%d", "none", "%d"], "placeholders"],
    [["%d", "%d", "%d\0"], "control"],
  ])("%j is refused", async (targets, reason) => {
    const result = (await openForFilling(po)).fill([undefined, unsure(...targets)]);
    expect(result.refused).toMatchObject([{ index: 1, reason: expect.stringContaining(reason) }]);
    expect(textOf(result)).toBe(po);
  });

  test("the encoding stays, and what it cannot hold is refused", async () => {
    const latin = '# é\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\n\nmsgid "a"\nmsgstr ""\n';
    const file = await openForFilling(Buffer.from(latin, "latin1"));
    expect(Buffer.from(file.fill([sure("ü")]).bytes).toString("latin1")).toBe(latin.replace(/""\n$/, '"ü"\n'));
    for (const text of ["€", "क"]) expect(file.fill([sure(text)]).refused[0].reason).toContain("encoding");
  });

  test("a lost placeholder is never written as usable", async () => {
    const result = (await openForFilling('msgid "Hi {name}"\nmsgstr ""\n')).fill([sure("Hallo")]);
    expect(textOf(result)).toContain('#, fuzzy\nmsgid "Hi {name}"');
  });

  test("a template gets its language's header", async () => {
    const file = await openForFilling(fixture("template.pot"), { targetLanguage: "pl" });
    expect(textOf(file.fill([sure("%d a", "%d b", "%d ć")]))).toMatch(
      /Language: pl.*charset=UTF-8.*nplurals=3; plural=\(n==1/s,
    );
    expect((await openForFilling(fixture("template.pot"))).unfillable).toHaveLength(1);
  });

  test("a formula is never run as code", async () => {
    const file = await openForFilling(po.replace("n==1", "process.exit()"));
    expect(file.pending[1].plural).toEqual({
      source: "%d files",
      forms: 3,
      samples: [undefined, undefined, undefined],
    });
  });

  test("another language than the file's is an error", async () => {
    await expect(openForFilling(po, { targetLanguage: "hi" })).rejects.toThrow('"ru"');
  });
});

describe("XLIFF", () => {
  const xliff = fixture("app-12.xlf");
  const answer = '<g id="1"><x id="2"/></g> & du!';

  test("1.2 gets its own codes back, in UTF-16 with CRLF", async () => {
    const encode = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
    const file = await openForFilling(encode(xliff));
    expect(file.pending.map(({ source }) => source)).toEqual(['Hi <g id="1"><x id="2"/></g>!', "Save"]);
    const { bytes } = file.fill([sure(answer), unsure("Sichern")]);
    const expected = xliff
      .replace(
        "!</source>",
        `!</source>\n        <target state="translated"><g id='b' ctype="bold"><ph id="NAME">{0}</ph></g> &amp; du!</target>`,
      )
      .replace('approved="yes"', 'approved="no"')
      .replace("state='new'>Save", 'state="needs-review-translation" state-qualifier="x-samesense-suggestion">Sichern');
    expect(Buffer.from(bytes)).toEqual(encode(expected));
    expect((await readUnits(bytes)).units.map(({ id }) => id)).toEqual(["done", "coded"]);
  });

  test.each(["Hi", '</g><x id="2"/><g id="1">', `${answer}<x id="3"/>`, `${answer}\x07`])(
    "%j is refused",
    async (text) => {
      expect((await openForFilling(xliff)).fill([sure(text), undefined]).refused).toHaveLength(1);
    },
  );

  test("what the encoding lacks becomes a character reference", async () => {
    const file = await openForFilling(Buffer.from(xliff.replace("UTF-8", "ISO-8859-1"), "latin1"));
    expect(Buffer.from(file.fill([undefined, sure("é€😀")]).bytes).toString("latin1")).toContain(">é&#8364;&#128512;<");
  });

  test("a target mirrors a segmented source", async () => {
    const mark = (text) => `<mrk mtype="seg" mid="1">${text}</mrk>`;
    const file = await openForFilling(
      `<xliff><file><trans-unit id="1"><source>Go</source><seg-source>${mark("Go")}</seg-source></trans-unit></file></xliff>`,
    );
    expect(textOf(file.fill([sure("Los")]))).toContain(
      `</seg-source><target state="translated">${mark("Los")}</target>`,
    );
  });

  test("2.0 gets a state and its target language", async () => {
    const file = await openForFilling(fixture("app-20.xlf"), { targetLanguage: "de" });
    const expected = fixture("app-20.xlf")
      .replace('srcLang="en"', 'srcLang="en" trgLang="de"')
      .replace('id="b"', 'id="b" state="initial" subState="samesense:needs-review"')
      .replace("<target/>", '<target><pc id="p" dataRefStart="d">Jetzt</pc> zwei</target>');
    expect(textOf(file.fill([unsure('<g id="1">Jetzt</g> zwei')]))).toBe(expected);
  });
});

describe("i18next", () => {
  const source = JSON.stringify({
    a: { b: "B", c: "C" },
    d: { e: "Hi {{name}}" },
    f: "F",
    n_one: "One",
    n_other: "Many",
  });

  test("sure answers are spliced in, and the rest go to review", async () => {
    const file = await openForFilling('{\r\n\t"a": {\r\n\t\t"b": ""\r\n\t},\r\n\t"n_one": "mine"\r\n}', {
      name: "cs.json",
      source,
    });
    const result = file.fill([sure("b"), sure('"c"'), sure("Ahoj {{name}}"), unsure("=f"), sure("1", "2", "3", "4")]);
    expect(textOf(result).replaceAll("\r\n", "|")).toBe(
      '{|\t"a": {|\t\t"b": "b",|\t\t"c": "\\"c\\""|\t},|\t"n_one": "mine",|\t"d": {|\t\t"e": "Ahoj {{name}}"|\t},|\t"n_few": "2",|\t"n_many": "3",|\t"n_other": "4"|}',
    );
    expect(reviewCsv(result.review)).toMatch(
      /^\uFEFFkey,count,source,suggestion,approved,check\r\nf,,F,'=f,,k\w+\r\n$/,
    );
  });

  test.each(["", "{}"])("the target may start as %j", async (target) => {
    const file = await openForFilling(target, { name: "ja.json", source });
    const result = file.fill([sure("b"), undefined, sure("no name"), undefined, sure("n")]);
    expect(JSON.parse(textOf(result))).toEqual({ a: { b: "b" }, n_other: "n" });
    expect(result.review).toHaveLength(1);
  });
});
