import { SearchIndex } from "@samesense/search";
import { TranslationMemory } from "@samesense/translation-memory";
import { expect, test } from "vitest";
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

export function testTwins(cluster) {
  test("search gives the embedded index's top hit", async () => {
    const { records, queries } = searchCorpus();
    const [twin, index] = [new SearchIndex(), cluster.index({ name: cluster.newName() })];
    twin.addAll(records);
    expect(await index.addAll(records)).toEqual({ added: records.length, failed: 0 });
    const top = ([hit]) => hit && [hit.id, hit.passage, hit.score, hit.highlights];
    const share = await agreement(
      queries,
      (query) => top(twin.search(query)),
      (query) => index.search(query).then(top),
    );
    expect(share).toBeGreaterThanOrEqual(0.98);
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
    expect(await index.search("parcel", { limit: 10_000 })).toHaveLength(ids.length);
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
    expect([await index.search("reset password"), await index.size()]).toEqual([[], 1]);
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
