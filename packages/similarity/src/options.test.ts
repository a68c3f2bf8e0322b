import { describe, expect, it } from "vitest";
import * as api from "./index.js";

const { analyze, compare, createComparer, describeScore, findBestMatch, similarity } = api;
const kindsOf = (a, b, options?) => compare(a, b, options).conflicts.map(({ kind }) => kind);

it("exports its API", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "CONFLICT_KINDS IGNORABLE MAX_CHARACTERS MAX_DIFF_CHARACTERS MAX_DIFF_WORDS MAX_WORDS METHODS MIN_SAMENESS Model SCORE_BANDS analyze checkAnswer compare compareTwoStrings createComparer describeComparison describeScore diff findBestMatch load modelFingerprint openAligned openVerdict similarity",
  );
});

describe("vocabulary", () => {
  const vocabulary = {
    synonyms: [
      ["ticket", "support case"],
      ["freeze", "put on hold"],
    ],
    antonyms: [["freeze", "thaw out"]],
    phrases: ["credit note"],
    names: ["basic", "plus"],
    abbreviations: { PO: "purchase order", IT: "help desk" },
  };

  it("matches synonyms and abbreviations in any inflection", () => {
    expect(similarity("Close my tickets.", "Close my support cases.", { vocabulary })).toBeGreaterThan(0.95);
    expect(similarity("Send the POs.", "Send the purchase orders.", { vocabulary })).toBeGreaterThan(0.95);
  });

  it("extends antonyms to their synonyms", () => {
    expect(kindsOf("Put on hold my account.", "Thaw out my account.", { vocabulary })).toEqual(["antonym"]);
  });

  it("matches a phrase only as a whole", () => {
    const texts = ["I need a credit note.", "I need a note on credit."];
    expect(similarity(...texts, { vocabulary })).toBeLessThan(similarity(...texts) - 0.1);
  });

  it("tells the user's names apart", () => {
    expect(kindsOf("i want the basic plan", "i want the plus plan", { vocabulary })).toEqual(["name"]);
  });

  it("does not take a pronoun for an abbreviation", () => {
    expect(similarity("Call IT.", "Call the help desk.", { vocabulary })).toBeGreaterThan(0.9);
    expect(similarity("Call it.", "Call the help desk.", { vocabulary })).toBeLessThan(0.7);
  });

  it("sees a change between calls", () => {
    const own = { synonyms: [["zorb", "quib"]] };
    const before = similarity("a zorb", "a flem", { vocabulary: own });
    own.synonyms[0].push("flem");
    expect(similarity("a zorb", "a flem", { vocabulary: own })).toBeGreaterThan(before + 0.3);
  });

  it("applies to an analysis that was made without it", () => {
    const texts = ["Close my ticket.", "Close my support case."];
    expect(similarity(analyze(texts[0]), analyze(texts[1]), { vocabulary })).toBe(similarity(...texts, { vocabulary }));
  });

  it("widens a search", () => {
    const comparer = createComparer({ vocabulary });
    const keysFor = (text) => comparer.relatedKeys(comparer.analyze(text), 0).map(({ key }) => key);
    expect(keysFor("ticket")).toContain("support case");
    expect(keysFor("physician")).toContain("doctor");
    expect(keysFor("pasword")).toContain("password");
  });
});

describe("ignore", () => {
  it.each([
    ["number", "Order 48213 never arrived.", "Order 977 never arrived."],
    ["number", "It shipped on 3 May 2024 for $20.", "It shipped on 12 June 2025 for $7.50."],
    ["name", "Ram goes to school.", "Priya Nair goes to school."],
    ["name", "Sign in as a@example.org", "Sign in as b@example.com"],
    ["placeholder", "Could not open %s", "Could not open {0}"],
  ])("hides a %s in %s", (kind, a, b) => {
    const { score, conflicts } = compare(a, b, { ignore: [kind] });
    expect(score).toBeGreaterThan(0.99);
    expect(conflicts).toEqual([]);
  });

  it("still finds other conflicts", () => {
    expect(kindsOf("Order 1 never arrived.", "Order 2 arrived.", { ignore: ["number"] })).toEqual(["negation"]);
  });
});

it("finds the best match in string-similarity's shape", () => {
  const candidates = ["Rain fell all day.", "The physician purchased an automobile."];
  const ratings = candidates.map((target) => ({ target, rating: similarity("doctor buys car", target) }));
  expect(findBestMatch("doctor buys car", candidates)).toEqual({ ratings, bestMatch: ratings[1], bestMatchIndex: 1 });
});

it("accepts an analysis that went through JSON", () => {
  expect(similarity(JSON.parse(JSON.stringify(analyze("A big dog."))), "A large dog.")).toBe(
    similarity("A big dog.", "A large dog."),
  );
});

it("never calls texts in conflict the same", () => {
  expect([describeScore(0.9), describeScore(0.9, 1), describeScore(0.01, 1)]).toEqual([
    "very close",
    "alike, but in conflict",
    "in conflict",
  ]);
});

it.each([
  ["INVALID_INPUT", () => compare(null, "a")],
  ["INVALID_INPUT", () => similarity("a", 5)],
  ["INVALID_INPUT", () => findBestMatch("a", [])],
  ["INVALID_INPUT", () => findBestMatch("a", ["b", undefined])],
  ["INVALID_OPTION", () => compare("a", "b", { method: "cosine" })],
  ["INVALID_OPTION", () => compare("a", "b", { vocab: {} })],
  ["INVALID_OPTION", () => compare("a", "b", { ignore: ["color"] })],
  ["INVALID_OPTION", () => compare("a", "b", { vocabulary: { synonyms: ["a", "b"] } })],
  ["INVALID_OPTION", () => compare("a", "b", { vocabulary: { phrases: ["..."] } })],
  ["INVALID_OPTION", () => compare("a", "b", { socPmi: {} })],
  ["INPUT_TOO_LARGE", () => analyze("a".repeat(100_001))],
])("refuses bad input with %s (%#)", (code, call) => {
  expect(call).toThrow(expect.objectContaining({ name: "SamesenseError", code }));
});

it("leaves a document's words fit for JSON after comparing it", () => {
  const document = analyze("A man buys a car.");
  compare(document, "A woman rents a truck.");
  expect(JSON.parse(JSON.stringify(document.words))[2].term).toEqual({ key: "buy", category: 1 });
});
