import { SamesenseError } from "@samesense/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "./fixtures/units.js";
import { openForFilling, readPairs, readRecords, readUnits, writeUnits } from "./index.js";

const JSON_TEXT = '{"a": {"b": "One", "c": ["x"]}, "n_one": "A day", "n_other": "Days"}';
const SAMPLES = {
  "a.csv": async () => 'id,source,target\n1,"a, ""b""\nc",d\n2,e,f\n',
  "a.tsv": async () => 'a\tb\tscore\n"x\ty"\tz\t1\nq\tr\t2\n',
  "a.jsonl": async () => '{"a": "x", "b": {"c": 1}}\n{"a": "y", "text": "z"}\n',
  "de.json": async () => JSON_TEXT,
  "a.xlsx": () => writeUnits([{ source: "a", target: "b" }], { format: "xlsx" }),
  ...Object.fromEntries(
    ["memory.tmx", "app-12.xlf", "app-20.xlf", "app.po", "template.pot"].map((name) => [
      name,
      async () => fixture(name),
    ]),
  ),
};

const splice = fc.tuple(
  fc.nat(),
  fc.constantFrom(0, 1, 1, 5, 30, Infinity),
  fc.array(fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"<>/\\\n\t,[]{}#&'))), { maxLength: 2 }),
);

async function fillAll(bytes, options) {
  const file = await openForFilling(bytes, options);
  const result = file.fill(
    file.pending.map(({ source, plural }) => ({
      targets: Array(plural?.forms ?? 1).fill(plural?.source ?? source),
      needsReview: false,
    })),
  );
  // What was filled must open again.
  await expect(openForFilling(result.bytes, options)).resolves.toBeDefined();
}

test.each(Object.keys(SAMPLES))("a damaged %s gives a result or our own error", async (name) => {
  const original = Buffer.from(await SAMPLES[name]());
  await fc.assert(
    fc.asyncProperty(
      fc.array(splice, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(name, undefined),
      async (splices, name) => {
        const bytes = [...original];
        for (const [at, count, added] of splices) bytes.splice(at % (bytes.length + 1), count, ...added);
        const input = Uint8Array.from(bytes);
        const options = { name, source: JSON_TEXT };
        const results = await Promise.allSettled([
          readRecords(input, { name }),
          readPairs(input, { name }),
          readUnits(input, options),
          fillAll(input, options),
        ]);
        for (const { reason } of results) if (reason && !(reason instanceof SamesenseError)) throw reason;
      },
    ),
    { numRuns: 200 },
  );
});

test("deep nesting is refused", async () => {
  await expect(readRecords("[".repeat(1e6))).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
  await expect(readUnits('{"a":'.repeat(1e5), { source: "{}" })).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
});
