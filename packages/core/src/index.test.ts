import { describe, expect, it, vi } from "vitest";
import * as api from "./index.js";

const { assertOptions, assertText, hashText, memoize, rule } = api;

it("exports its API", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "LOAD_RULES STOP_WORDS SamesenseError StringTable allowedCapacity assertOptions assertText checksum cliticLength compacted dataFile describeValue detached hashText isStopWord lazy limitCaches loadAll mayOpenPhrase memoize numberWords packPhraseFilter packStrings readContainer rule scan scanToSpace shortHash spanOf writeContainer",
  );
});

it("keeps the hash that saved files depend on", () => {
  // FNV-1a of "a" is 0xe40c292c.
  expect(hashText("a")).toBe((0xe40c292c ^ (0xe40c292c >>> 15)) >>> 0);
});

it("keeps a bounded number of results, the lately used among them", () => {
  const compute = vi.fn((key) => key.length);
  const lengthOf = memoize(10, compute);
  lengthOf("old");
  for (let i = 0; i < 100; i++) expect([lengthOf("busy"), lengthOf(`k${i}`)]).toEqual([4, `k${i}`.length]);
  lengthOf("old");
  const callsFor = (key) => compute.mock.calls.filter(([each]) => each === key).length;
  expect([callsFor("busy"), callsFor("old")]).toEqual([1, 2]);
});

it("keeps fewer once caches are limited", () => {
  const compute = vi.fn((key) => key.length);
  const lengthOf = memoize(1000, compute);
  api.limitCaches(10);
  for (const key of ["old", ..."abcdefghijkl", "old"]) lengthOf(key);
  api.limitCaches(Infinity);
  expect(compute).toHaveBeenCalledTimes(14);
});

describe("checks", () => {
  const rules = { limit: rule.integer(1), kinds: rule.listOf(rule.oneOf(["a", "b"])) };

  it.each([
    [{ limt: 1 }, 'Unknown option "limt". Use one of: limit, kinds.'],
    [{ constructor: 1 }, 'Unknown option "constructor"'],
    [{ limit: 0.5 }, 'The option "limit" must be a whole number of at least 1, but is 0.5.'],
    [{ kinds: ["c"] }, 'each item one of "a", "b"'],
    [3, "Options must be an object, but are 3."],
  ])("refuses the options %j", (options, message) => expect(() => assertOptions(options, rules)).toThrow(message));

  it("takes undefined as not given", () => expect(() => assertOptions({ limit: undefined }, rules)).not.toThrow());

  it("refuses what is not text, or is too long", () => {
    expect(() => assertText(null, "query")).toThrow("query must be a string, but is null.");
    expect(() => assertText("abc", "query", 2)).toThrow(expect.objectContaining({ code: "INPUT_TOO_LARGE" }));
  });
});
