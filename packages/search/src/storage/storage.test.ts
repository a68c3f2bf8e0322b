import { readFileSync } from "node:fs";
import { readContainer, writeContainer } from "@samesense/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BM25, isSavedIndex, SearchIndex } from "../index.js";

const WORDS =
  "the the a is not car automobile doctor physician buy bought red apple rain river 7 Anna. quickly big large".split(
    " ",
  );
const sentence = fc.array(fc.constantFrom(...WORDS), { maxLength: 9 }).map((words) => words.join(" "));
const longText = fc.array(sentence, { minLength: 20, maxLength: 40 }).map((sentences) => sentences.join(".\n"));
const text = fc.oneof({ arbitrary: sentence, weight: 12 }, { arbitrary: longText, weight: 1 });
const id = fc.nat(25).map(String);
const record = fc.record({ id, text, data: fc.nat() }, { requiredKeys: ["id", "text"], noNullPrototype: true });

function indexOf(records, options) {
  const index = new SearchIndex(options);
  index.addAll(records);
  return index;
}

test("after any adds, removes and saves, results equal those of a fresh index", () => {
  const change = fc.oneof(
    fc.record({ add: record }),
    fc.record({ addAll: fc.array(record, { maxLength: 12 }) }),
    fc.record({ remove: id }),
    fc.record({ remove: id }),
    fc.record({ query: sentence }),
    fc.constant({ save: true }),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 50, size: "max" }), sentence, (changes, lastQuery) => {
      let index = new SearchIndex();
      const expected = new Map();
      for (const { add, addAll, remove, query, save } of [...changes, { query: lastQuery }]) {
        if (add) index.add(add);
        if (addAll) index.addAll(addAll);
        for (const each of add ? [add] : (addAll ?? [])) expected.set(each.id, each);
        if (remove) expect(index.remove(remove)).toBe(expected.delete(remove));
        if (save) index = SearchIndex.fromBytes(index.toBytes());
        expect(index.size).toBe(expected.size);
        if (query === undefined) continue;
        const fresh = indexOf([...expected.values()].reverse());
        expect(index.retrieve(query, { limit: 3 })).toEqual(fresh.retrieve(query, { limit: 3 }));
        expect(index.search(query, { minScore: 0 })).toEqual(fresh.search(query, { minScore: 0 }));
      }
      expect(new Map(Array.from(index, (each) => [each.id, each]))).toEqual(expected);
    }),
    { numRuns: 60 },
  );
});

/** Lucene's `SmallFloat`, by its description: 24 exact values, then four significant bits. */
function storedLength(length) {
  const step = 2 ** Math.max(0, Math.floor(Math.log2(length - 24)) - 3);
  return length < 40 ? length : 24 + Math.floor((length - 24) / step) * step;
}

function slowScores(stages, records, query) {
  const passages = records.flatMap((each) => stages.passagesOf(each.text).map(({ terms }) => ({ id: each.id, terms })));
  const average = passages.reduce((sum, { terms }) => sum + terms.length, 0) / passages.length;
  const scores = new Map();
  const plan = stages.planQuery(query).map((group) =>
    group.map(({ term, weight }) => {
      const count = passages.filter(({ terms }) => terms.includes(term)).length;
      return { term, weight: weight * Math.log(1 + (passages.length - count + 0.5) / (count + 0.5)) };
    }),
  );
  for (const { id, terms } of passages) {
    const bests = plan.map((group) =>
      Math.max(0, ...group.filter(({ term }) => terms.includes(term)).map(({ weight }) => weight)),
    );
    const score =
      bests.reduce((sum, best) => sum + best, 0) /
      (1 + BM25.k1 * (1 - BM25.b + (BM25.b * storedLength(terms.length)) / average));
    if (score > (scores.get(id) ?? 0)) scores.set(id, score);
  }
  return scores;
}

test("pruned retrieval equals scoring every passage", () => {
  const manyTerms = fc
    .uniqueArray(fc.nat(200), { minLength: 30, maxLength: 70 })
    .map((codes) => `car q${codes.join(" q")}`);
  const rareWord = fc.nat(200).map((code) => `q${code}`);
  const mixed = fc.tuple(sentence, fc.array(rareWord, { maxLength: 3 })).map((parts) => parts.flat().join(" "));
  const texts = [...fc.sample(mixed, 1500), ...fc.sample(longText, 20), ...fc.sample(manyTerms, 20)];
  const records = texts.map((each, position) => ({ id: String(position), text: each }));
  const index = indexOf(records);
  fc.assert(
    fc.property(fc.oneof(mixed, mixed, manyTerms), fc.constantFrom(1, 3, 20), (query, limit) => {
      const scores = slowScores(index.stages, records, query);
      const best = [...scores.values()].sort((x, y) => y - x).slice(0, limit);
      const found = index.retrieve(query, { limit });
      expect(found.map(({ retrievalScore }) => retrievalScore)).toEqual(best.map((score) => expect.closeTo(score, 2)));
      for (const each of found) expect(each.retrievalScore).toBeCloseTo(scores.get(each.record.id), 2);
    }),
    { numRuns: 50 },
  );
});

test("ids, texts and data survive a save whole", () => {
  const awkward = { id: "\ud800", text: "\ufeffa\udc00\u0000", data: JSON.parse('{"__proto__":{"x":"\\ud800"}}') };
  const anyText = fc.string({ unit: "binary" });
  const json = fc.json().map((source) => JSON.parse(source));
  const anyRecord = fc.record({ id: anyText.filter(Boolean), text: anyText, data: json });
  fc.assert(
    fc.property(fc.uniqueArray(anyRecord, { selector: (each) => each.id }), (others) => {
      const records = [awkward, ...others];
      expect(JSON.stringify([...SearchIndex.fromBytes(indexOf(records).toBytes())])).toBe(JSON.stringify(records));
    }),
  );
});

const SMALL = [
  { id: "a", text: "The physician purchased an automobile." },
  { id: "b", text: "The secret is xylophone." },
  { id: "c", text: "Rain fell all day." },
];

test("a cut or altered file is refused", () => {
  const bytes = indexOf(SMALL).toBytes();
  expect([bytes.subarray(0, 4), Buffer.from("id,text")].map((head) => isSavedIndex(head))).toEqual([true, false]);
  const corrupt = expect.objectContaining({ code: "CORRUPT_DATA" });
  for (let at = 0; at < bytes.length; at++) {
    expect(() => SearchIndex.fromBytes(bytes.subarray(0, at))).toThrow(corrupt);
    expect(() => SearchIndex.fromBytes(bytes.with(at, bytes[at] ^ (1 << (at % 8))))).toThrow(corrupt);
  }
});

test("a reopened index does not depend on the caller's bytes", () => {
  const bytes = Buffer.from(indexOf(SMALL).toBytes());
  const index = SearchIndex.fromBytes(bytes);
  bytes.fill(0);
  expect(index.search("doctor")[0]).toMatchObject(SMALL[0]);
});

test("a saved file holds nothing of a removed record", () => {
  const index = indexOf(SMALL);
  index.remove("b");
  expect(Buffer.from(index.toBytes()).includes("xylophone")).toBe(false);
});

test("terms made with other models are rebuilt from the records", () => {
  const format = { magic: "SSIX", version: 2, name: "index", remedy: "" };
  const { meta, sections } = readContainer(format, indexOf(SMALL).toBytes());
  sections.passageTerms.fill(0);
  const progress = [];
  const stale = writeContainer(format, { ...meta, fingerprint: "other" }, sections);
  const index = SearchIndex.fromBytes(stale, { onProgress: (step) => progress.push(step) });
  expect(index.search("doctor")).toEqual(indexOf(SMALL).search("doctor"));
  expect(progress).toEqual([{ stage: "reading", done: 3, total: 3 }]);
});

// Never write this fixture again: it stands for the files that users already have.
test("an index saved in format 1 opens", () => {
  const index = SearchIndex.fromBytes(readFileSync(new URL("../fixtures/index-format-1.bin", import.meta.url)));
  expect(index.options).toEqual({ vocabulary: { synonyms: [["zorb", "invoice"]] }, ignore: ["number"] });
  expect([...index]).toEqual([
    { id: "faq-1", text: "How do I reset my password?", data: { url: "/help/password" } },
    { id: "faq-2", text: "Where is invoice 17 for the café?" },
  ]);
  expect(index.search("Where is zorb 99?")[0]).toMatchObject({ id: "faq-2", conflicts: [] });
});
