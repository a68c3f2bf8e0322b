import { readFileSync } from "node:fs";
import { trainSocPmi } from "@samesense/soc-pmi";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze, compare, createComparer, similarity } from "./index.js";

// Both files are model-written and model-labelled.
const cases = ["ranking", "more-ranking"].flatMap((name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);
const CONFLICT_OF_KIND = {
  negation: "negation",
  "contraction-negation": "negation",
  antonym: "antonym",
  "different-number": "number",
  "number-spelled-out": "number",
  "different-name": "name",
  "swapped-roles": "role",
};

const conflictsOf = (a, b, options?) =>
  compare(a, b, options).conflicts.map(({ kind, a, b }) => [kind, a.text, b.text]);
const linksOf = (a, b, options?) =>
  compare(a, b, options)
    .alignment.filter(({ relation }) => relation !== "same")
    .map(({ a, b, relation }) => [a.text, b.text, relation]);

describe("paraphrases and look-alikes", () => {
  it.each(cases)("$kind: $anchor", ({ kind, anchor, closer, farther }) => {
    const paraphrase = compare(anchor, closer);
    const lookAlike = compare(anchor, farther);
    expect(paraphrase.score).toBeGreaterThan(lookAlike.score);
    expect(paraphrase.conflicts).toEqual([]);
    const isAboutTime = /before|Tuesday/.test(anchor) && kind !== "negation";
    expect(lookAlike.isSame).toBe(false);
    // Only what the name finder sees in both texts is sure to be labelled a name.
    const isUnnamed = kind === "different-name" && [anchor, farther].some((text) => analyze(text).names.length === 0);
    if (kind in CONFLICT_OF_KIND && !isUnnamed)
      expect(lookAlike.conflicts.map((each) => each.kind)).toContain(isAboutTime ? "time" : CONFLICT_OF_KIND[kind]);
  });
});

describe("alignment", () => {
  it.each([
    ["Turn on alerts.", "Enable alerts.", ["Turn on", "Enable", "synonym"]],
    ["I cannot log in.", "I cannot login.", ["log in", "login", "spelling"]],
    ["The UN met.", "The United Nations met.", ["UN", "United Nations", "abbreviation"]],
    ["They decide today.", "Their decision is today.", ["decide", "decision", "derived"]],
    ["I lost my pasword.", "I lost my password.", ["pasword", "password", "spelling"]],
    ["It is not correct.", "It is incorrect.", ["not correct", "incorrect", "negated-antonym"]],
  ])("%s", (a, b, link) => expect(linksOf(a, b)).toContainEqual(link));

  it("takes no known word for a typo", () => {
    const { alignment, unmatched } = compare("I lost my passport.", "I lost my password.");
    expect(alignment.map(({ relation }) => relation)).not.toContain("spelling");
    expect(unmatched.a.map(({ text }) => text)).toEqual(["passport"]);
  });

  it("gives every pair's score on request", () => {
    const { rows, columns, scores } = compare("a big sofa", "large couch", { matrix: true }).matrix;
    expect([rows.length, columns.length]).toEqual([3, 2]);
    expect(scores[2][1]).toBeGreaterThan(0.8);
    expect(scores[2][0]).toBeLessThan(0.3);
  });

  it("learns a field's own words from a user's SOC-PMI model", () => {
    const lines = ["zorb valve pipe leak", "quib valve pipe leak", "cake flour oven sugar", "rain cloud wind storm"];
    const socPmi = trainSocPmi(
      lines.flatMap((line) => Array(5).fill(line.split(" "))),
      { minCount: 1 },
    );
    expect(similarity("the zorb broke", "the quib broke", { socPmi })).toBeGreaterThan(
      similarity("the zorb broke", "the quib broke"),
    );
  });
});

describe("conflicts", () => {
  it.each([
    ["The soup contains nuts.", "The soup contains no nuts.", ["negation", "nuts", "no nuts"]],
    ["I can't come.", "I can come.", ["negation", "can't come", "come"]],
    ["Take 5 mg daily.", "Take 5 g daily.", ["number", "5 mg", "5 g"]],
    ["Ask Anita Rao.", "Ask Sunita Rao.", ["name", "Anita Rao", "Sunita Rao"]],
    ["Fly from Leeds to York.", "Fly from York to Leeds.", ["role", "Leeds to York", "York to Leeds"]],
  ])("names the spans in %s", (a, b, conflict) => expect(conflictsOf(a, b)).toEqual([conflict]));

  it.each([
    ["The shop is not open on Sundays.", "Our cat has five kittens."],
    ["Ravi scored 3 goals.", "Nadia baked 12 loaves."],
    ["It is not only cheap but fast.", "It is cheap and fast."],
    ["Tell me whether or not it works.", "Tell me whether it works."],
    ["I don't think it will rain.", "I think it will not rain."],
  ])("finds none in %s", (a, b) => expect(conflictsOf(a, b)).toEqual([]));

  const PARAGRAPH = [
    "The trial followed 240 adults in Nairobi for two years.",
    "Half of them walked every morning.",
    "Walking lowered their blood pressure.",
    "The nurses interviewed the patients each month.",
    "The effect was strongest in winter, and it lasted after the trial.",
  ].join(" ");

  it.each([
    ["negation", "Walking lowered", "Walking did not lower"],
    ["antonym", "lowered", "raised"],
    ["number", "240", "420"],
    ["name", "Nairobi", "Kampala"],
    ["role", "nurses interviewed the patients", "patients interviewed the nurses"],
  ])("finds a %s inside a paragraph", (kind, from, to) => {
    const { conflicts, score } = compare(PARAGRAPH, PARAGRAPH.replace(from, to));
    expect(conflicts.map((conflict) => conflict.kind)).toEqual([kind]);
    expect(score).toBeLessThan(similarity(PARAGRAPH, PARAGRAPH.replace("followed", "tracked")));
  });

  it("is not misled by the order of sentences", () => {
    const { score, conflicts } = compare(
      PARAGRAPH,
      PARAGRAPH.split(/(?<=\.) /)
        .reverse()
        .join(" "),
    );
    expect(score).toBeGreaterThan(0.95);
    expect(conflicts).toEqual([]);
  });
});

describe("coverage", () => {
  const reference = "Plants make sugar from sunlight.";
  const answer = "Plants use sunlight to make sugar.";

  it("is not lowered by what an answer adds", () => {
    const padded = compare(
      reference,
      `I am not sure about Mars. ${answer} My bike has 21 gears. Owls never hunt at noon.`,
    );
    expect(padded.coverage.a).toBeGreaterThan(compare(reference, answer).coverage.a - 0.02);
    expect(padded.coverage.b).toBeLessThan(0.5);
    expect(padded.conflicts).toEqual([]);
  });

  it("fails a negated answer", () => {
    expect(compare(reference, answer).coverage.a).toBeGreaterThan(0.85);
    expect(compare(reference, "Plants do not make sugar from sunlight. My bike is red.").coverage.a).toBeLessThan(0.4);
  });
});

describe("properties", () => {
  const pieces = cases.flatMap(({ anchor, farther }) => `${anchor} ${farther}`.split(" "));
  const text = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((words) => words.join(" ")),
    fc.constantFrom(...cases.flatMap(({ anchor, closer, farther }) => [anchor, closer, farther])),
    fc.string({ unit: "binary", maxLength: 20 }),
  );
  const options = fc.constantFrom(
    {},
    { method: "trigram-pmi" },
    { method: "wu-palmer" },
    { ignore: ["name", "number"] },
  );

  it("scores from 0 to 1, alike through every call, with spans that slice the texts", () => {
    fc.assert(
      fc.property(text, text, options, (a, b, chosen) => {
        const result = compare(a, b, chosen);
        for (const value of [result.score, result.coverage.a, result.coverage.b])
          expect(value >= 0 && value <= 1).toBe(true);
        expect(similarity(analyze(a), analyze(b), chosen)).toBe(result.score);
        expect(createComparer(chosen).similarity(a, b)).toBe(result.score);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
        for (const [side, source] of Object.entries({ a, b })) {
          const spans = [...result.alignment, ...result.conflicts].map((entry) => entry[side]);
          for (const span of [...spans, ...result.unmatched[side]])
            expect(source.slice(span.start, span.end)).toBe(span.text);
        }
      }),
      { numRuns: 1500 },
    );
  });

  it("is symmetric, and 1 for the same text", () => {
    fc.assert(
      fc.property(text, text, (a, b) => {
        const forth = compare(a, b);
        const back = compare(b, a);
        expect([forth.score, forth.coverage.a, forth.conflicts.length]).toEqual([
          back.score,
          back.coverage.b,
          back.conflicts.length,
        ]);
        expect(similarity(a, a)).toBe(1);
      }),
      { numRuns: 500 },
    );
  });
});
