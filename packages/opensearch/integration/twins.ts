import { createNeural } from "@samesense/neural";
import { SearchIndex } from "@samesense/search";
import { TranslationMemory } from "@samesense/translation-memory";
import { expect, test } from "vitest";
import { standIn } from "../../neural/test/stand-in.js";
import { collect } from "./cluster.js";
import { glosses, recordsOf, searchCorpus, translationCorpus, unitsOf } from "./corpus.js";

export function embeddedMemory(units) {
  const memory = new TranslationMemory({ targetLanguage: "hi" });
  memory.addAll(units);
  return memory;
}

/** The share of queries on which both sides agree. Most must have an answer, or agreeing would be easy. */
async function agreement(queries, expected, actual) {
  expect(queries).toHaveLength(500);
  let [same, answered] = [0, 0];
  const waiting = queries.values();
  const work = async () => {
    for (const query of waiting) {
      const [wanted, got] = [expected(query), await actual(query)];
      if (wanted) answered++;
      if (JSON.stringify(wanted) === JSON.stringify(got)) same++;
    }
  };
  await Promise.all(Array.from({ length: 6 }, work));
  expect(answered).toBeGreaterThan(400);
  console.info(`The top answer is the same for ${same} of ${queries.length} queries.`);
  return same / queries.length;
}

/** The same hits, but for the last digits of what rests on Lucene's arithmetic. */
export function expectAlike(hits, wanted) {
  const near = ({ rank, confidence, ...rest }) => ({
    ...rest,
    rank: expect.closeTo(rank, 3),
    confidence: expect.closeTo(confidence, 3),
  });
  expect(hits.map((hit) => ({ ...hit }))).toEqual(wanted.map(near));
}

export const GUIDE = {
  id: "guide",
  format: "markdown" as const,
  text: "# Guide\n\n## Install\n\nRun the installer.\n\n```sh\nnpm ci\n```\n\n## Refunds\n\nWe pay within five days.\n\n## Gift cards\n\nThey are never refunded.",
  data: { team: "billing" },
};

export function testTwins(cluster) {
  async function twins(records) {
    const [twin, index] = [new SearchIndex(), cluster.index({ name: cluster.newName() })];
    twin.addAll(records);
    await index.addAll(records);
    return { twin, index };
  }

  test("search gives the embedded index's top hit", async () => {
    const { records, queries } = searchCorpus();
    const [twin, index] = [new SearchIndex(), cluster.index({ name: cluster.newName() })];
    twin.addAll(records);
    expect(await index.addAll(records)).toEqual({ added: records.length, failed: 0 });
    const top = ([hit]) => hit && [hit.id, hit.passage, hit.score, hit.highlights];
    const gaps: number[] = [];
    const share = await agreement(
      queries,
      (query) => top(twin.search(query)),
      async (query) => {
        const hits = await index.search(query);
        gaps.push(Math.abs((hits[0]?.confidence ?? 0) - (twin.search(query)[0]?.confidence ?? 0)));
        return top(hits);
      },
    );
    expect(share).toBeGreaterThanOrEqual(0.98);
    const closeCount = gaps.filter((gap) => gap <= 0.02).length;
    console.info(`Its confidence is within 0.02 for ${closeCount}.`);
    expect(closeCount / gaps.length).toBeGreaterThanOrEqual(0.98);
  });

  test("vectors find what no word does, and documents give passages with headings", async () => {
    const page = { id: "page", format: "html", text: "<h1>Shipping</h1><p>Parcels leave on Monday.</p>" };
    const pizza = { id: "pizza", text: "Pizza with mozzarella and basil" };
    const { twin, index } = await twins([...recordsOf(glosses(60)), GUIDE, page, pizza]);
    expect((await index.retrieve("Italian restaurant")).map(({ record }) => record.id)).not.toContain("pizza");
    expect((await index.search("Italian restaurant", { minScore: 0 }))[0].id).toBe("pizza");
    const refunds = await index.search("refund", { passages: 3, minScore: 0, limit: 2 });
    expect(refunds.map(({ passage }) => passage.headings.join()).sort()).toEqual(["Guide,Gift cards", "Guide,Refunds"]);
    expect(await index.get("page")).toEqual(page);
    for (const query of ["Italian restaurant", "refund", "when is shipping", "how to install", "zzzqq", ""]) {
      for (const options of [undefined, { minConfidence: 0 }, { passages: 3, minScore: 0 }])
        expectAlike(await index.search(query, options), twin.search(query, options));
    }
  });

  test("filters mean what the embedded index's do, and come before the cut", async () => {
    const long = "x".repeat(40_000);
    const values = [5, "5", "5.0", -0, -2.5, "1e3", 1e21, true, null, "", "b", "2025-03-01", "😀", "\uff5e", "\ud800"];
    const odd = [...values, long, `${long}y`, ["b", 7], [], { a: 5 }].map((value, at) => ({
      id: `odd${at}`,
      text: "A parcel was delivered to a neighbour.",
      data: JSON.parse(JSON.stringify({ v: value, "a.b": at % 2, ["__proto__"]: at % 3 })),
    }));
    const crowd = recordsOf(glosses(150).map((text) => `My parcel never arrived, ${text}`));
    const { twin, index } = await twins([...crowd, ...odd, { id: "list", text: "A parcel.", data: [5] }]);
    const ranges = [{ min: 0 }, { max: 0 }, { min: -3, max: 5 }, { min: 6, max: 1000 }, { min: 9, max: 1 }];
    const stringRanges = [{ min: "" }, { max: "5" }, { min: "2025-01", max: "b" }, { min: "\ud800", max: "\uff00" }];
    const filters = [
      ...[...values, long, [], [7, true], ...ranges, ...stringRanges, { min: "x", max: "x".repeat(200) }].map((v) => ({
        v,
      })),
      ...[{ "a.b": 1, v: { min: 1 } }, JSON.parse('{ "__proto__": 2 }'), { absent: 1 }, { 0: 5 }],
    ];
    let found = 0;
    for (const filter of filters) {
      // The second query shares no word with what passes.
      for (const query of ["my parcel never arrived", "courier"]) {
        const options = { filter, minScore: 0 };
        const hits = await index.search(query, options);
        expectAlike(hits, twin.search(query, options));
        found += hits.length;
      }
    }
    expect(found).toBeGreaterThan(100);
    await expect(index.search("parcel", { filter: { v: { min: long } } })).rejects.toThrow(/limit is 200/);
    expect(JSON.stringify(await cluster.call("GET", "/test-*/_mapping"))).not.toContain("a.b");
  });

  test("a transformer's vectors give the neural index's hits, and are never mixed with others", async () => {
    const [name, neural, records] = [cluster.newName(), createNeural(standIn()), [...recordsOf(glosses(60)), GUIDE]];
    const [twin, index, plain] = [neural.createIndex(), cluster.index({ name, neural }), cluster.index({ name })];
    await twin.addAll(records);
    await plain.addAll(records.slice(1));
    const stale = (message) => ({ code: "STALE_INDEX", message: expect.stringMatching(message) });
    await expect(index.add(records[0])).rejects.toMatchObject(stale(/built-in vectors, not stand-in/));
    expect(await index.rebuild()).toEqual({ size: 60 });
    const failures = [];
    await index.addAll([null, records[0]], { onFailure: ({ position }) => failures.push(position) });
    expect(failures).toEqual([0]);
    for (const query of ["gift cards", records[0].text])
      expectAlike(await index.search(query), await twin.search(query));
    for (const call of [() => plain.add(GUIDE), () => plain.search("refund"), () => plain.rebuild()])
      await expect(call()).rejects.toMatchObject(stale(/holds stand-in vectors/));
    await cluster.index({ name, neural: false }).rebuild();
    expect((await plain.search("gift cards"))[0].id).toBe("guide");
  });

  test("translation gives the embedded memory's top suggestion", async () => {
    const { units, queries } = translationCorpus();
    const [twin, memory] = [embeddedMemory(units), cluster.memory({ name: cluster.newName(), targetLanguage: "hi" })];
    await memory.addAll(units);
    const options = { limit: 1, minScore: 0 };
    const share = await agreement(
      queries,
      (query) => twin.suggest(query, options)[0],
      async (query) => (await memory.suggest(query, options))[0],
    );
    expect(share).toBeGreaterThanOrEqual(0.98);
  }, 600_000);

  test("odd records come back whole, and ties are ordered by id", async () => {
    const ids = ["x".repeat(2000), "..", "a/b?c#d", "__proto__", "😀", "\uff5e", "\ud800", "\ud801", 'q"\n', "A", "a"];
    const data = JSON.parse('{ "__proto__": { "a": 1 }, "constructor": { "prototype": null }, "": [1.5, "\\udc00"] }');
    const records = [
      ...ids.map((id) => ({ id, text: "The parcel never arrived.", data })),
      ...recordsOf([
        "",
        " ",
        "???",
        "cafe\u0301 👍🏽 \ud83d",
        "z".repeat(300),
        "constructor __proto__",
        "a\u0000b\u001fc",
      ]),
    ];
    const [twin, index] = [new SearchIndex(), cluster.index({ name: cluster.newName() })];
    twin.addAll(records);
    await index.addAll(records);
    const texts = (list) => list.map((record) => JSON.stringify(record)).sort();
    expect(texts(await collect(index))).toEqual(texts(records));
    for (const record of records) expect(texts([await index.get(record.id)])).toEqual(texts([record]));
    const found = (list) => list.map(({ record, passage }) => [record.id, passage]);
    for (const query of new Set([...records.map(({ text }) => text), glosses(150).join(". ")])) {
      expect(found(await index.retrieve(query, { limit: 9 }))).toEqual(found(twin.retrieve(query, { limit: 9 })));
    }
    const all = { limit: 10_000, minScore: 0 };
    expectAlike(await index.search("parcel", all), twin.search("parcel", all));
  });

  test("a long record is found by its passage, and replaced and removed whole", async () => {
    const index = cluster.index({ name: cluster.newName() });
    const line = `Some ${"word ".repeat(49)}more.\n`;
    const text = `${line.repeat(10_100)}Reset your password by email.`;
    await index.add({ id: "manual", text });
    const [hit] = await index.search("reset password");
    expect(hit.passage.end).toBe(text.length);
    expect(hit.highlights.map((span) => span.text)).toEqual(["Reset", "password"]);
    expect((await collect(index))[0].text).toHaveLength(text.length);
    await index.add({ id: "manual", text: "Track a parcel." });
    expect([await index.retrieve("reset password"), await index.size()]).toEqual([[], 1]);
    expect([await index.remove("manual"), await index.remove("manual")]).toEqual([true, false]);
    expect([await index.has("manual"), await index.get("manual"), await index.size()]).toEqual([false, undefined, 0]);
  });

  test("the memory repairs, translates, fills and removes as its twin does", async () => {
    const units = [
      { id: "1", source: "Ram goes to school", target: "राम स्कूल जाता है" },
      { id: "1", source: "Open", target: "खोलें", context: "verb" },
      { id: "2", source: "Open", target: "खुला", context: "state", data: { file: "a.po" } },
      { source: "%d file", target: "%d फ़ाइल", plural: { source: "%d files", targets: ["%d फ़ाइल", "%d फ़ाइलें"] } },
    ];
    const name = cluster.newName();
    const twin = embeddedMemory(units);
    await cluster.memory({ name, targetLanguage: "hi" }).addAll(units);
    const memory = cluster.memory({ name });
    expect(await memory.open()).toEqual({ sourceLanguage: "en", targetLanguage: "hi" });
    expect((await memory.suggest("Raj goes to school"))[0].translation).toBe("राज स्कूल जाता है");
    expect(await memory.suggest("Open", { context: "state" })).toEqual(twin.suggest("Open", { context: "state" }));
    const paragraph = "Raj goes to school.\n\nNothing is like this.";
    expect(await memory.translate(paragraph)).toEqual(twin.translate(paragraph));
    const pending = [{ source: "Open", context: "verb" }, { source: "Unheard of" }, { source: "%d files" }];
    expect(await memory.fillUnits(pending.values())).toEqual(twin.fillUnits(pending));
    const corrected = [{ ...units[2], target: "खुली" }];
    expect(await memory.importUnits(corrected)).toEqual(twin.importUnits(corrected));
    await expect(memory.remove("1")).rejects.toMatchObject({ code: "AMBIGUOUS_INPUT" });
    expect(await memory.remove(units[0])).toBe(true);
    expect([await memory.remove("1"), await memory.remove("1"), await memory.remove(units[3])]).toEqual([
      true,
      false,
      true,
    ]);
    expect(await collect(memory)).toEqual(corrected);
  });

  test("writers at once, reruns, replacements and removals leave the lexicon right", async () => {
    const texts = glosses(1300);
    const units = unitsOf(texts.slice(0, 1200)).map((unit, index) => ({
      ...unit,
      id: index < 1100 ? `u${index}` : "old",
    }));
    const name = cluster.newName();
    const writers = [0, 1, 2].map(() => cluster.memory({ name, targetLanguage: "hi" }));
    await writers[0].addAll(units.slice(0, 200).map((unit) => ({ ...unit, target: "कुछ और" })));
    await Promise.all(writers.map((writer, index) => writer.addAll(units.slice(100 * index))));
    await Promise.all((await writers[1].withId("old")).map((unit) => writers[1].remove(unit)));

    const twin = embeddedMemory(units.slice(0, 1100));
    expect(await writers[2].size()).toBe(twin.size);
    // A word that the memory knows, in place of a stored sentence's last.
    const queries = texts.slice(0, 20).map((text) => text.replace(/\w+$/, "person"));
    const expected = queries.map((query) => twin.suggest(query, { limit: 1 }));
    expect(expected.flat().flatMap(({ repairs }) => repairs).length).toBeGreaterThan(5);
    expect(await Promise.all(queries.map((query) => writers[2].suggest(query, { limit: 1 })))).toEqual(expected);
  });

  test("extra units count for one call as if they had been added", async () => {
    const texts = glosses(300);
    const units = unitsOf(texts).map((unit, index) => ({ ...unit, id: `u${index}` }));
    const memory = cluster.memory({ name: cluster.newName(), targetLanguage: "hi" });
    await memory.addAll(units.slice(0, 200).map((unit, index) => (index < 150 ? unit : { ...unit, target: "कुछ और" })));
    const pending = texts
      .filter((_, index) => index % 20 === 0)
      .flatMap((text) => [{ source: text }, { source: text.replace(/\w+$/, "person") }]);
    const filled = await memory.fillUnits(pending, { extraUnits: units.slice(100) });
    expect(filled).toEqual(embeddedMemory(units).fillUnits(pending));
    expect(await memory.size()).toBe(200);
  });

  test("a read does not create an index, and writers that start together create one", async () => {
    const name = cluster.newName();
    await expect(cluster.index({ name }).search("anything")).rejects.toThrow(/no index at/);
    await expect(cluster.memory({ name }).add({ source: "Open", target: "खोलें" })).rejects.toThrow(/target language/);
    expect(await cluster.indexesOf(name)).toEqual([]);
    const units = unitsOf(glosses(4));
    await Promise.all(units.map((unit) => cluster.memory({ name, targetLanguage: "hi" }).add(unit)));
    expect(await cluster.memory({ name }).size()).toBe(4);
    await expect(cluster.memory({ name, targetLanguage: "de" }).rebuild()).rejects.toThrow(/into "hi", not "de"/);
    await expect(cluster.index({ name }).size()).rejects.toThrow(/is a translation memory/);
  });
}
