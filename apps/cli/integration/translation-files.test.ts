import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TranslationMemory } from "@samesense/translation-memory";
import { beforeAll, describe, expect, test } from "vitest";
import { workspace } from "../test/run.js";

const { succeed, json, write, read, folder } = workspace();

const RUSSIAN = String.raw`msgid ""
msgstr ""
"Language: ru\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

#, c-format
msgid "Deleted %d file"
msgid_plural "Deleted %d files"
msgstr[0] "Удалён %d файл"
msgstr[1] "Удалено %d файла"
msgstr[2] "Удалено %d файлов"

#, c-format
msgid "Cannot open \"%s\"\n"
msgstr "Не удаётся открыть «%s»\n"

msgctxt "verb"
msgid "Open"
msgstr "Открыть"

msgctxt "state"
msgid "Open"
msgstr "Открыто"

msgid "=Sum of <b>all</b> rows & columns,\tin C:\\data"
msgstr "=Сумма <b>всех</b> строк и столбцов,\tв C:\\data"
`;

const TEMPLATE = String.raw`msgid ""
msgstr ""
"Project-Id-Version: example 1.0\n"
"Language: \n"
"Content-Type: text/plain; charset=CHARSET\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

#, c-format
msgid "Deleted %lu file."
msgid_plural "Deleted %lu files."
msgstr[0] ""
msgstr[1] ""

#, c-format
msgid "Cannot open \"%s\""
msgstr ""

#, c-format
msgid "Cannot open \"%s\": %d\n"
msgstr ""

msgctxt "state"
msgid "Open"
msgstr ""
`;

beforeAll(() => {
  succeed(["memory", "import", write("ru.po", RUSSIAN), "-o", "ru.memory"]);
});

describe("msgfmt --check accepts", () => {
  // Fuzzy entries are otherwise not checked, and they are most of what gets filled.
  const check = (file: string) =>
    execFileSync("msgfmt", ["--check", "--use-fuzzy", "-o", "checked.mo", file], { cwd: folder, stdio: "pipe" });

  test("a filled catalogue", () => {
    expect(json(["translate", "-f", "hi.po", "-m", "en-hi.tmx", "-o", "filled.po"])[0].filled).toBe(4);
    check("filled.po");
  });

  test("a template filled with three plural forms, other placeholders and other line ends", () => {
    succeed(["translate", "-f", write("app.pot", TEMPLATE), "-m", "ru.memory", "--min-score", "0", "-o", "app.po"]);
    expect(read("app.po")).toContain('msgstr[2] "Удалено %lu файлов');
    expect(read("app.po")).toContain('msgstr "Открыто"');
    check("app.po");
  });

  test("an exported memory, but not a broken placeholder", () => {
    succeed(["memory", "export", "ru.memory", "-o", "exported.po"]);
    check("exported.po");
    expect(() => check(write("broken.po", RUSSIAN.replace("«%s»", "«%d»")))).toThrow(/format/);
  });
});

const unitsOf = (file: string) => [...TranslationMemory.fromBytes(readFileSync(join(folder, file)))];

test.each([
  ["out.tmx", [], []],
  ["out.xlf", [], []],
  ["out2.xlf", ["--format", "xliff2"], []],
  ["out.po", [], []],
  ["out.csv", [], []],
  ["out.tsv", [], []],
  ["out.xlsx", [], []],
  ["ru.json", ["--source-output", "source.json"], ["--source", "source.json"]],
])("export to %s, then import, loses no unit", (file, exporting, importing) => {
  succeed(["memory", "export", "ru.memory", "-o", file, ...exporting]);
  succeed(["memory", "import", file, "-o", "back.memory", "--replace", ...importing]);
  expect(unitsOf("back.memory")).toHaveLength(5);
  expect(unitsOf("back.memory")).toEqual(unitsOf("ru.memory"));
});
