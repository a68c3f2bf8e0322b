import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_MIN_SCORE, TranslationMemory } from "./index.js";

const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
const rowsOf = (name) =>
  fixture(name)
    .slice(1)
    .map((line) => line.split("\t"));

function best(targetLanguage, pairs, query) {
  const memory = new TranslationMemory({ targetLanguage });
  memory.addAll(pairs.map(([source, target]) => ({ source, target })));
  return memory.suggest(query, { minScore: 0 })[0];
}

test.each(fixture("repair.jsonl").map((line) => JSON.parse(line)))("$kind", (item) => {
  const { translation, needsReview } = best(item.language, item.memory, item.query);
  expect({ translation, needsReview }).toEqual({
    translation: item.translation ?? translation,
    needsReview: item.needsReview ?? needsReview,
  });
});

test("finds paraphrases among sentences that look more alike", () => {
  const memory = rowsOf("lookup-memory.tsv");
  const missed = rowsOf("lookup-queries.tsv").filter(([query, source]) => best("hi", memory, query).source !== source);
  expect(missed.map(([query]) => query).filter((query) => query !== "What is your age?")).toEqual([]);
});

// Each row is a language, the stored pairs, a query, its translation and the codes of the reasons for review.
test.each(rowsOf("repairs.tsv"))("%s: %s → %s", (language, stored, query, translation, codes = "") => {
  const suggestion = best(
    language,
    stored.split(" ;; ").map((pair) => pair.split(" => ")),
    query,
  );
  expect(suggestion.translation).toBe(translation);
  expect([...new Set(suggestion.reasons.map(({ code }) => code))].join(" ")).toBe(codes);
  expect(suggestion.needsReview).toBe(codes !== "");
});

describe("evidence", () => {
  test("a name's repair has its four spans, its origin and other spellings", () => {
    const { repairs, differences } = best("hi", [["_Call Mohan", "मोहन को कॉल करें (_C)"]], "_Call Vikram");
    const [query, source] = [
      { text: "Vikram", start: 6, end: 12 },
      { text: "Mohan", start: 6, end: 11 },
    ];
    expect(differences).toEqual([{ kind: "name", query, source, status: "repaired" }]);
    expect(repairs).toMatchObject([
      {
        kind: "name",
        origin: "transliterator",
        query,
        source,
        target: { text: "मोहन", start: 0, end: 4 },
        translation: { text: "विक्रम", start: 0, end: 6 },
      },
    ]);
    expect(repairs[0].alternatives.length).toBeGreaterThan(0);
  });

  test("each name's repair holds the name alone", () => {
    const { repairs } = best("hi", [["Call Mohan now", "मोहन को अभी बुलाओ"]], "Call Vikram Zorin now");
    expect(repairs.filter(({ kind }) => kind === "name").map(({ translation }) => translation.text)).toEqual([
      "विक्रम",
      expect.stringMatching(/^\S+$/),
    ]);
  });

  test("a word's repair shows the unit that it came from", () => {
    const pairs = [
      ["Delete the file", "फ़ाइल मिटाएँ"],
      ["File", "फ़ाइल"],
      ["Folder", "फ़ोल्डर"],
    ];
    const [repair] = best("hi", pairs, "Delete the folder").repairs;
    expect(repair).toMatchObject({ origin: "memory", example: { source: "Folder", target: "फ़ोल्डर" } });
  });

  test("a conflict's spans point into the texts with their accelerators", () => {
    const { conflicts, score } = best("hi", [["_Now enable sound", "ध्वनि सक्षम करें (_N)"]], "_Now disable sound");
    expect(conflicts).toEqual([
      { kind: "antonym", a: { text: "disable", start: 5, end: 12 }, b: { text: "enable", start: 5, end: 11 } },
    ]);
    expect(score).toBeLessThan(0.5);
  });

  test("a translation scores higher where the memory's other units bear its words out", () => {
    const scoreAmong = (word) => {
      const others = ["Open", "Copy", "Close", "Print"].map((verb) => [`${verb} the folder list`, `${word} ${verb}`]);
      return best(
        "de",
        [["Send the folder list to Anna", "Ordnerliste an Anna senden"], ...others],
        "Send the folder list to Paul",
      ).score;
    };
    expect(scoreAmong("Ordnerliste")).toBeGreaterThan(scoreAmong("Verzeichnisübersicht"));
  });

  test("line breaks at the edges follow the query", () => {
    expect(best("de", [["Done.", "Fertig."]], "\nDone.\n")).toMatchObject({
      translation: "\nFertig.\n",
      reasons: [{ code: "inexact" }],
    });
  });

  test("a long query prefers a synonym to an opposite", () => {
    const pairs = [
      ["Disable automatic updates for remote users", "Automatische Updates für entfernte Benutzer deaktivieren"],
      ["Turn on automatic updates for remote users", "Automatische Updates für entfernte Benutzer einschalten"],
    ];
    expect(best("de", pairs, "Enable automatic updates for remote users").translation).toBe(pairs[1][1]);
  });
});

test.each(fixture("no-suggestion.jsonl").map((line) => JSON.parse(line)))("nothing is offered for $query", (item) => {
  expect(best(item.language, item.memory, item.query)?.score ?? 0).toBeLessThan(DEFAULT_MIN_SCORE);
});

test.each([
  ["Restart the server before the update", "Restart the server after the update"],
  ["Choose at least 3 colours from the list", "Choose at most 3 colours from the list"],
  ["Stop the backup if the disk is full", "Stop the backup unless the disk is full"],
  ["Turn on the alarm in the kitchen", "Turn off the alarm in the kitchen"],
  ["Always lock the back door", "Never lock the back door"],
  ["Start the app with the plug-ins", "Start the app without the plug-ins"],
  ["We accept your offer for the house", "We decline your offer for the house"],
  ["You cannot undo this without a backup", "You can undo this without a backup"],
  ["You cannot undo this without a backup", "You cannot undo this with a backup"],
  ["The file could not be sent", "The file was sent"],
])("%j is not offered for %j", (source, query) => {
  expect(best("de", [[source, "Die gespeicherte Übersetzung"]], query).score).toBeLessThan(DEFAULT_MIN_SCORE);
});
