import { compare, similarity } from "@samesense/similarity";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_THRESHOLD, findDuplicates } from "../index.js";

const recordsOf = (texts) => texts.map((text, position) => ({ id: String(position), text }));
const groupsOf = (texts, options) =>
  findDuplicates(recordsOf(texts), options).map(({ members }) => members.map(({ id }) => Number(id)));

/** Distinct texts, enough that pairs are picked through the index. */
const filler = (count) => Array.from({ length: count }, (_, code) => `Part x${code} fits slot y${code}.`);

test("a group has its first record as representative, and each member's score against it", () => {
  const records = Object.freeze([
    { id: "b", text: "How do I reset my password?", data: { row: 1 } },
    { id: "x", text: "Rain fell all day." },
    { id: "a", text: "how do i reset my pasword" },
    { id: "c", text: "How do I reset my password?" },
  ]);
  expect(findDuplicates(records)).toStrictEqual([
    {
      representative: records[0],
      members: [
        { ...records[0], score: 1 },
        { ...records[2], score: similarity(records[0].text, records[2].text) },
        { ...records[3], score: 1 },
      ],
    },
  ]);
});

test("blank texts are never grouped, and other wordless ones only with themselves", () => {
  expect(groupsOf(["", "", " ", " ", "???", "!!!", "???"])).toEqual([[4, 6]]);
  expect(groupsOf([])).toEqual([]);
});

test.each([0, 500])("synonyms, typos and stop words are found among %i other texts", (count) => {
  const firsts = ["The doctor bought a car.", "I cannot recieve any email.", "Who is it?"];
  const seconds = ["The physician purchased an automobile.", "I cannot receive any email.", "who is it"];
  const expected = firsts.map((_, position) => [position, position + firsts.length + count]);
  expect(groupsOf([...firsts, ...filler(count), ...seconds])).toEqual(expected);
});

test("texts in conflict stay apart, even through a text that is close to both", () => {
  const texts = [
    "The parcel arrived at the depot",
    "The parcel arrived at the depot on Monday",
    "The parcel arrived at the depot on Friday",
  ];
  expect(groupsOf(texts, { threshold: 0.5 })).toEqual([[0, 1]]);
  expect(groupsOf(texts, { threshold: 0.5, allowConflicts: true })).toEqual([[0, 1, 2]]);
});

test("no group holds a conflict or a member below the threshold", () => {
  const parts = [
    ["Anna", "Ravi", "She"],
    ["paid", "did not pay", "has paid"],
    ["the bill", "2 bills", "3 bills"],
    ["", "early", "late"],
  ];
  const sentence = fc.tuple(...parts.map((choices) => fc.constantFrom(...choices))).map((words) => words.join(" "));
  let groupCount = 0;
  fc.assert(
    fc.property(
      fc.array(sentence, { maxLength: 70, size: "max" }),
      fc.constantFrom(0.3, 0.6, DEFAULT_THRESHOLD),
      (texts, threshold) => {
        for (const { representative, members } of findDuplicates(recordsOf(texts), { threshold })) {
          groupCount++;
          for (const member of members) {
            expect(member.score).toBe(similarity(representative.text, member.text));
            expect(member.score).toBeGreaterThanOrEqual(threshold);
            for (const other of members) expect(compare(member.text, other.text).conflicts).toEqual([]);
          }
        }
      },
    ),
    { numRuns: 30 },
  );
  expect(groupCount).toBeGreaterThan(50);
});

test("with ignore, one complaint about many orders is one group", () => {
  const texts = Array.from(
    { length: 3000 },
    (_, order) => `Order ${48213 + order} ${order % 2 ? "arrived" : "never arrived"}`,
  );
  expect(groupsOf(texts)).toEqual([]);
  expect(groupsOf(texts, { ignore: ["number"] }).map((group) => group.length)).toEqual([1500, 1500]);
});

test("the user's vocabulary applies", () => {
  const texts = ["Send the zorb.", ...filler(50), "Send the credit note."];
  expect(groupsOf(texts)).toEqual([]);
  expect(groupsOf(texts, { vocabulary: { synonyms: [["zorb", "credit note"]] } })).toEqual([[0, 51]]);
});

test("identical texts need no comparison", () => {
  const stages = new Set();
  const [group] = groupsOf(new Array(50_000).fill("The parcel is late."), {
    onProgress: ({ stage }) => stages.add(stage),
  });
  expect(group).toHaveLength(50_000);
  expect(stages).not.toContain("comparing");
});

test("bad input", () => {
  const twice = [
    { id: "a", text: "x" },
    { id: "a", text: "y" },
  ];
  expect(() => findDuplicates(twice)).toThrow(/records\[0\] and records\[1\] both have the id "a"/);
  expect(() => findDuplicates(["x"])).toThrow(/records\[0\] must be an object/);
  expect(() => findDuplicates([], { threshold: 85 })).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
});
