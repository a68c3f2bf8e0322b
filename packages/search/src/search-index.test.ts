import { compare } from "@samesense/similarity";
import { describe, expect, test } from "vitest";
import * as search from "./index.js";

const { SearchIndex } = search;

function indexOf(texts, options) {
  const index = new SearchIndex(options);
  index.addAll(texts.map((text, position) => ({ id: String(position), text })));
  return index;
}
const idsOf = (hits) => hits.map(({ id }) => id);
const failure = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

const HELP = [
  "How do I reset my password?",
  "The physician purchased an automobile.",
  "Where can I download an invoice for my last order?",
  "The delivery address is incorrect.",
  "Our web site is down.",
  "We are building a new warehouse.",
  "Write to billing@acme.example about refunds.",
  "Who is it?",
  "???",
];

test("exports", () => {
  expect(Object.keys(search).sort().join(" ")).toBe(
    "BM25 DEFAULT_MIN_CONFIDENCE DEFAULT_THRESHOLD DUPLICATE_SAMENESS MAX_LIMIT MAX_RECORD_CHARACTERS RECORD_FORMATS SearchIndex assertRecord createStages fieldValues findDuplicates findDuplicatesInParallel idealScore isSavedIndex load numberOf resolveSearchOptions runTask runTaskWith",
  );
});

describe("finding", () => {
  test.each([
    ["inflections", "resetting passwords", "0"],
    ["a typo", "pasword", "0"],
    ["synonyms alone", "doctor buys car", "1"],
    ["one keyword", "invoice", "2"],
    ["a negated opposite", "not correct", "3"],
    ["a compound written apart", "website", "4"],
    ["another part of speech", "building", "5"],
    ["a part of an address", "acme", "6"],
    ["stop words alone", "who is it", "7"],
    ["no words", "???", "8"],
  ])("by %s", (_, query, id) => {
    expect(indexOf(HELP).search(query)[0]?.id).toBe(id);
  });

  test.each([
    ["a slip in the record", "separate", "Send them in a seperate box.", "seperate"],
    ["a slip in a word that no dictionary has", "grafanna", "Open the Grafana dashboard.", "Grafana"],
    ["a synonym in a negated clause", "fix", "I cannot repair the printer myself.", "repair"],
    ["a part of an identifier", "retry", "Raise max_retries in the settings.", "max_retries"],
    ["a keyword in a negated clause", "voucher", "No voucher is given after thirty days.", "voucher"],
  ])("and highlighting %s", (_, query, text, highlight) => {
    expect(indexOf([...HELP, text]).search(query)[0]).toMatchObject({ text, highlights: [{ text: highlight }] });
  });

  test.each(["", "  \n", "!!!", "zxqvt", "What is the tallest volcano on Mars?"])("nothing for %j", (query) => {
    expect(indexOf(HELP).search(query)).toEqual([]);
    expect(new SearchIndex().search(query)).toEqual([]);
  });

  test("a hit is the record and its comparison, as plain JSON", () => {
    const index = new SearchIndex();
    const record = { id: "a", text: HELP[1], data: { page: 3 } };
    index.add(record);
    const [hit] = index.search("The doctor bought a car");
    expect(hit).toMatchObject({ ...record, ...compare("The doctor bought a car", record.text) });
    expect(hit.highlights.map(({ text }) => text)).toEqual(["physician", "purchased", "automobile"]);
    expect(JSON.parse(JSON.stringify(hit))).toStrictEqual(hit);
  });

  test("a paraphrase comes before a negation, and the same text before both", () => {
    const texts = ["The shop is not open on Sundays.", "On Sundays the store is open.", "The shop is open on Sundays."];
    const hits = indexOf([...texts, ...HELP]).search(texts[2], { minScore: 0, limit: 3 });
    expect(idsOf(hits)).toEqual(["2", "1", "0"]);
    expect(hits[0]).toMatchObject({ score: 1, rank: 1 });
    expect(hits[2].conflicts[0].kind).toBe("negation");
  });

  test("minScore bounds the score, and a lower limit gives the first of the same hits", () => {
    const index = indexOf([...HELP, "I forgot my password.", "Reset the router.", "How do I change my password?"]);
    const all = index.search("How can I reset my password?", { minScore: 0 });
    const close = index.search("How can I reset my password?", { minScore: 0.6 });
    expect(close).toEqual(all.filter(({ score }) => score >= 0.6));
    expect(close.length).toBeLessThan(all.length);
    expect(index.search("How can I reset my password?", { minScore: 0, limit: 2 })).toEqual(all.slice(0, 2));
  });

  test("ties go by id, at the candidate cut too", () => {
    const ids = Array.from({ length: 300 }, (_, position) => String(999 - position));
    const index = new SearchIndex();
    index.addAll(ids.map((id) => ({ id, text: "The parcel is late." })));
    expect(idsOf(index.search("late parcel", { limit: 3 }))).toEqual(["700", "701", "702"]);
    expect(index.search("late parcel", { limit: 250 })).toHaveLength(250);
  });

  test("the user's vocabulary applies, as it was when the index was made", () => {
    const vocabulary = { synonyms: [["zorb", "credit note"]], names: ["Blue Harbour"] };
    const index = indexOf([...HELP, "Issue a credit note.", "Blue Harbour called."], { vocabulary });
    vocabulary.synonyms.length = 0;
    index.options.vocabulary.synonyms.length = 0;
    for (const source of [index, SearchIndex.fromBytes(index.toBytes())]) {
      expect(source.search("zorbs")[0].id).toBe("9");
      expect(source.search("blue harbour")[0].id).toBe("10");
    }
  });

  test("ignored words cost nothing, yet the same ones come first", () => {
    const index = indexOf(["Order 111 never arrived", "Order 48213 never arrived"], { ignore: ["number"] });
    const [same, other] = index.search("Order 48213 never arrived.");
    expect(same.id).toBe("1");
    expect(other).toMatchObject({ score: same.score, conflicts: [] });
  });

  test.each(["constructor", "__proto__", "😀", "cafe\u0301", "Łódź", "x".repeat(300), "a\ud800b"])(
    "%j finds itself",
    (text) => {
      expect(indexOf([...HELP, text]).search(text)[0]).toMatchObject({ text, score: 1 });
    },
  );
});

describe("long documents", () => {
  const filler = (count) =>
    Array.from({ length: count }, (_, day) => `Rain fell on the hills on day ${day}.`).join(" ");
  const answer =
    "Customers who return a damaged kettle within thirty days get a full refund from the shop that sold it.";
  const text = `${filler(2000)}\n\n${answer}\n\n${filler(2000)}`;

  test("a hit names its passage, with offsets into the whole text", () => {
    const hits = indexOf([text, ...HELP]).search("refund for a broken kettle");
    expect(hits.filter(({ id }) => id === "0")).toHaveLength(1);
    const [{ passage, highlights, alignment, unmatched }] = hits;
    expect(passage.text).toContain(answer);
    expect(passage.text.length).toBeLessThanOrEqual(400);
    expect(highlights.map((span) => span.text)).toContain("kettle");
    for (const span of [passage, ...highlights, ...unmatched.b, ...alignment.map(({ b }) => b)]) {
      expect(text.slice(span.start, span.end)).toBe(span.text);
    }
  });

  test("one document's many passages do not crowd out other records", () => {
    expect(
      idsOf(indexOf([text, "Rain is rare here, and the wells run dry."]).search("rain hills", { minScore: 0 })),
    ).toEqual(["0", "1"]);
  });

  test("a long query is compared with as much of the record as it needs", () => {
    const abstract = `${HELP.slice(0, 7).join(" ")} ${answer} ${filler(10)}`;
    expect(indexOf([abstract, answer]).search(abstract)[0]).toMatchObject({ id: "0", score: 1 });
    const [hit] = indexOf([`${filler(100)} ${abstract} ${filler(100)}`]).search(abstract);
    expect(hit.passage.text.length).toBeGreaterThan(500);
  });
});

describe("records", () => {
  test("add, replace and remove", () => {
    const index = indexOf(["red apples", "green pears", " "]);
    index.add({ id: "0", text: "blue whales" });
    expect(index.search("apples", { minScore: 0 }).map(({ text }) => text)).not.toContain("red apples");
    expect(idsOf(index.search("whale"))).toEqual(["0"]);
    expect([index.remove("1"), index.remove("1"), index.has("1"), index.get("1"), index.size]).toEqual([
      true,
      false,
      false,
      undefined,
      2,
    ]);
    expect([...index]).toStrictEqual([
      { id: "2", text: " " },
      { id: "0", text: "blue whales" },
    ]);
  });

  test("the index may be changed while it is iterated", () => {
    const index = indexOf(HELP);
    for (const record of index) index.add({ ...record, data: 1 });
    expect([...index].map(({ data }) => data)).toEqual(HELP.map(() => 1));
  });

  test("data is copied in and out", () => {
    const index = new SearchIndex();
    const data = { tags: ["a"] };
    index.add({ id: "a", text: "apples", data });
    data.tags.push("b");
    index.search("apples")[0].data.tags.push("c");
    expect(index.get("a").data).toEqual({ tags: ["a"] });
  });

  const cycle = [];
  cycle.push(cycle);
  test.each([
    [null, /records\[1\] must be an object/],
    [{ id: 7, text: "x" }, /records\[1\]\.id must be a string/],
    [{ id: "", text: "x" }, /records\[1\]\.id is empty/],
    [{ id: "b" }, /records\[1\]\.text must be a string/],
    ...[new Map(), { at: new Date() }, [Number.NaN], [undefined], 1n, () => 1, cycle].map((data) => [
      { id: "b", text: "x", data },
      /records\[1\]\.data must be plain JSON/,
    ]),
  ])("a bad record is named, and nothing is added (%#)", (record, message) => {
    const index = indexOf(["apples"]);
    expect(() => index.addAll([{ id: "0", text: "pears" }, record])).toThrow(failure("INVALID_INPUT", message));
    expect([...index]).toEqual([{ id: "0", text: "apples" }]);
  });

  test("other bad input", () => {
    const index = indexOf(HELP);
    expect(() => index.addAll({ id: "a", text: "b" })).toThrow(failure("INVALID_INPUT", /iterable/));
    expect(() => index.add({ id: "a", text: "x".repeat(10_000_001) })).toThrow(
      failure("INPUT_TOO_LARGE", /record.text/),
    );
    expect(() => index.remove(0)).toThrow(failure("INVALID_INPUT", /id must be a string/));
    expect(() => index.search(null)).toThrow(failure("INVALID_INPUT", /query must be a string/));
    expect(() => index.search("x ".repeat(60_000))).toThrow(failure("INPUT_TOO_LARGE", /query/));
    expect(() => index.search("x", { limit: 0 })).toThrow(failure("INVALID_OPTION", /limit/));
    expect(() => index.search("x", { minScore: 70 })).toThrow(failure("INVALID_OPTION", /minScore/));
    expect(() => new SearchIndex({ fields: [] })).toThrow(failure("INVALID_OPTION", /fields/));
    expect(() => new SearchIndex({ ignore: ["dates"] })).toThrow(failure("INVALID_OPTION", /ignore/));
  });
});
