import { execFileSync, spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, oddUnits } from "../src/fixtures/units.js";
import { openForFilling, writeUnits } from "../src/index.js";

// Needs Debian's gettext and translate-toolkit.
function msgfmt(input) {
  const { status, stderr, error } = spawnSync("msgfmt", ["--check", "--use-fuzzy", "-o", "/dev/null", "-"], { input });
  if (error) throw error;
  return status === 0 ? "" : stderr.toString();
}

function readWithToolkit(module, input) {
  const script = `import sys, json
from translate.storage import ${module}
store = ${module}.${module}file.parsestring(sys.stdin.buffer.read())
print(json.dumps([[unit.source, unit.target] for unit in store.units]))`;
  return JSON.parse(execFileSync("/usr/bin/python3", ["-c", script], { input }).toString());
}

const answerAll = (file, needsReview) =>
  file.fill(
    file.pending.map(({ plural }) => ({ targets: plural ? Array(plural.forms).fill("%d फ़ाइल") : ["हाँ"], needsReview })),
  );

test.each(["hi", "ru", "ar", "ja", "cs", "ro", "lt", "sl"])(
  "a template filled for %s passes msgfmt",
  async (targetLanguage) => {
    const pot = fixture("template.pot");
    for (const text of [pot, pot.replace(/"Plural.*\n/, ""), pot.slice(pot.indexOf("#, c-format"))]) {
      const { bytes, filled } = answerAll(await openForFilling(text, { targetLanguage }), false);
      expect([filled.length, msgfmt(bytes)]).toEqual([1, ""]);
    }
  },
);

test.each([
  ["c-format", ["%s", "%d", "%1$s", "%2$d", "%%", "%", "%5.2f", "%*d", "%lu"]],
  ["python-format", ["%s", "%d", "%(a)s", "%(b)d", "%%", "%", "%1$s"]],
  ["python-brace-format", ["{a}", "{0}", "{b:>3}", "{{", "}}", "{", "}"]],
  ["php-format", ["%s", "%d", "%1$s", "%2$d", "%%", "%"]],
  ["javascript-format", ["%s", "%d", "%1$s", "%2$d", "%%", "%"]],
  ["qt-format", ["%1", "%2", "%L1", "%"]],
  ["sh-format", ["$a", "$b", "$"]],
])("whatever the answers, a filled file with %s passes msgfmt", async (flag, directives) => {
  const text = fc.string({
    unit: fc.constantFrom(...directives, "x", " ", "\n", '"', "\\"),
    minLength: 1,
    maxLength: 3,
  });
  const cases = fc.sample(fc.tuple(text, fc.option(text), fc.array(text, { minLength: 3, maxLength: 3 })), 6000);
  const entries = cases.map(([source, plural], index) => {
    const forms = plural ? `msgid_plural ${JSON.stringify(source)}\nmsgstr[0] ""\nmsgstr[1] ""` : 'msgstr ""';
    return `\n#, ${flag}\nmsgctxt "${index}"\nmsgid ${JSON.stringify(source)}\n${forms}\n`;
  });
  const plurals = cases.map(
    ([source], index) =>
      `\n#, ${flag}\nmsgctxt "p${index}"\nmsgid "one"\nmsgid_plural ${JSON.stringify(`${source}.`)}\nmsgstr[0] ""\n`,
  );
  const file = await openForFilling(fixture("template.pot") + entries.join("") + plurals.join(""), {
    targetLanguage: "de",
  });
  const { bytes, filled, refused } = file.fill(
    file.pending.map(({ context, source, plural }) => {
      const [, , [answer]] = cases[Number(context?.replace("p", "") ?? 0)];
      return { targets: plural ? [answer, plural.source] : [answer], needsReview: source.length % 2 === 0 };
    }),
  );
  expect(Math.min(filled.length, refused.length)).toBeGreaterThan(100);
  expect(msgfmt(bytes)).toBe("");
});

test("exported PO passes msgfmt", async () => {
  const plural = { source: "days", targets: ["a", "b"] };
  const units = [
    { source: "day", target: "a", plural },
    { source: "day", target: 'b"\\', id: "7" },
    { source: "day", target: "c" },
  ];
  expect(msgfmt(await writeUnits(units, { format: "po", targetLanguage: "ru" }))).toBe("");
});

test.each(["tmx", "xliff"])("translate-toolkit reads our %s", async (format) => {
  const units = [
    { source: ' A & <b>\n"c" ', target: "क <ख>", context: "menu" },
    { source: 'A <g id="1">b</g><x id="2"/>', target: '<g id="1">c</g> d' },
  ];
  const odd = fc.sample(oddUnits, 100).flat();
  const read = readWithToolkit(format, await writeUnits([...units, ...odd], { format, targetLanguage: "hi" }));
  expect(read.slice(0, 2)).toEqual([
    [units[0].source, units[0].target],
    ["A b", "c d"],
  ]);
  expect(read).toHaveLength(2 + odd.length);
});

test("translate-toolkit reads filled XLIFF", async () => {
  const { bytes } = answerAll(await openForFilling(fixture("app-12.xlf")), true);
  expect(readWithToolkit("xliff", bytes)).toContainEqual(["Save", "हाँ"]);
});
