import { readFileSync } from "node:fs";
import { SearchIndex } from "@samesense/search";
import { expect, test, vi } from "vitest";
import { aliasesOf } from "../src/catalog.js";
import { Connection } from "../src/connection.js";
import { collect } from "./cluster.js";
import { glosses, recordsOf, unitsOf } from "./corpus.js";
import { embeddedMemory, expectAlike } from "./twins.js";

const byId = (records) => Object.fromEntries(records.map(({ id, text }) => [id, text]));

/** Runs `work` around the next request whose path holds `part`. */
function intercept(part, work) {
  const { send } = Connection.prototype;
  const spy = vi.spyOn(Connection.prototype, "send").mockImplementation(function (request) {
    if (!request.path.includes(part)) return send.call(this, request);
    spy.mockRestore();
    return work(() => send.call(this, request));
  });
}

export function testRebuilding(cluster) {
  async function filled(count) {
    const [name, records] = [cluster.newName(), recordsOf(glosses(count))];
    const index = cluster.index({ name });
    await index.addAll(records);
    return { name, records, index };
  }

  test("an index of format 1 is migrated with every record, and then has vectors and filters", async () => {
    const fixture = new URL("fixtures/index-format-1.json", import.meta.url);
    const { documents, settings, mappings } = JSON.parse(readFileSync(fixture, "utf8"));
    const [name, { fingerprint, options }] = [cluster.newName(), mappings._meta.samesense];
    const aliases = Object.fromEntries(aliasesOf(name, fingerprint).map(({ alias, ...rest }) => [alias, rest]));
    await cluster.call("PUT", `/${name}.first`, { settings, mappings, aliases });
    for (const { id, source } of documents) await cluster.call("PUT", `/${name}/_doc/${id}?refresh=true`, source);
    const records = documents.map(({ source }) => JSON.parse(source.body));

    const index = cluster.index({ name });
    await expect(index.search("PW")).rejects.toThrow(/earlier samesense.*rebuild/);
    expect(await collect(index)).toHaveLength(records.length);
    expect(await index.rebuild()).toEqual({ size: records.length });
    for (const record of records) expect(await index.get(record.id)).toEqual(record);
    const twin = new SearchIndex(JSON.parse(options));
    twin.addAll(records);
    const filtered = { filter: { year: { min: 2025 } }, minScore: 0 };
    expect((await index.search("money", filtered))[0].id).toBe("refund");
    for (const query of ["PW", "courier"]) expectAlike(await index.search(query), twin.search(query));
  });

  test("a memory made with other models is refused, exported and rebuilt", async () => {
    const [name, units] = [cluster.newName(), unitsOf(glosses(50))];
    await cluster.memory({ name, targetLanguage: "hi" }).addAll(units);
    const [{ mappings }] = Object.values(await cluster.call("GET", `/${name}`));
    await cluster.call("PUT", `/${name}/_mapping`, {
      _meta: { samesense: { ...mappings._meta.samesense, fingerprint: "older" } },
    });
    const memory = cluster.memory({ name, shards: 3 });
    await expect(memory.suggest("anything")).rejects.toMatchObject({ code: "STALE_INDEX" });
    await expect(memory.add(units[0])).rejects.toMatchObject({ code: "STALE_INDEX" });
    expect(await collect(memory)).toHaveLength(50);
    expect(await memory.rebuild()).toEqual({ size: 50 });
    const query = `${units[0].source}.`;
    expect(await memory.suggest(query, { limit: 1 })).toEqual(embeddedMemory(units).suggest(query, { limit: 1 }));
    expect(Object.values(await cluster.call("GET", `/${name}.*`))).toMatchObject([
      { settings: { index: { number_of_shards: "3" } } },
    ]);
  });

  test("open clients follow a new vocabulary, even in mid-load, unless they insist on another", async () => {
    const { name, index } = await filled(5);
    const insistent = cluster.index({ name, vocabulary: {} });
    await insistent.rebuild();
    await insistent.open();
    const vocabulary = { abbreviations: { PTO: "paid time off" } };
    async function* records() {
      yield { id: "leave", text: "PTO" };
      await cluster.index({ name, vocabulary }).rebuild();
    }
    await index.addAll(records());
    expect((await index.search("paid time off"))[0].id).toBe("leave");
    expect(await index.open()).toEqual({ vocabulary });
    await expect(insistent.add({ id: "late", text: "PTO" })).rejects.toMatchObject({ code: "STALE_INDEX" });
  });

  test("no acknowledged write is lost, and readers go on", async () => {
    const { name, records, index } = await filled(1500);
    const expected = byId(records);
    let isRebuilding = true;
    async function write(writer, lane) {
      for (let step = lane; isRebuilding; step += 2) {
        for (const id of [`new${step}`, `r${500 + step}`]) {
          await writer.add({ id, text: `Version ${step}` });
          expected[id] = `Version ${step}`;
        }
        await writer.remove(`r${step % 500}`);
        delete expected[`r${step % 500}`];
      }
    }
    async function read() {
      while (isRebuilding) expect((await index.search(records[499].text)).length).toBeGreaterThan(0);
    }
    const rebuilding = cluster
      .index({ name, replicas: 1 })
      .rebuild()
      .finally(() => {
        isRebuilding = false;
      });
    await Promise.all([rebuilding, write(index, 0), write(cluster.index({ name }), 1), read()]);
    expect(byId(await collect(index))).toEqual(expected);
    expect(await cluster.indexesOf(name)).toHaveLength(1);
  });

  test("writes just before the block are kept, and those during it wait", async () => {
    const { name, records, index } = await filled(3);
    let waiting = Promise.resolve();
    intercept("_block", async (send) => {
      await index.addAll([
        { id: "r0", text: "Replaced" },
        { id: "before", text: "Before" },
      ]);
      await index.remove("r1");
      const answer = await send();
      await expect(cluster.index({ name, retryMs: 0 }).remove("r2")).rejects.toThrow(/closed to writes/);
      waiting = index.add({ id: "during", text: "During" });
      return answer;
    });
    await cluster.index({ name }).rebuild();
    await waiting;
    expect(byId(await collect(index))).toEqual({
      r0: "Replaced",
      r2: records[2].text,
      before: "Before",
      during: "During",
    });
  });

  test("a failed rebuild leaves the old index whole and open", async () => {
    const { name, index } = await filled(3);
    intercept("_aliases", () => Promise.reject(new Error("Cut off.")));
    await expect(index.rebuild()).rejects.toThrow("Cut off.");
    expect(await cluster.indexesOf(name)).toEqual([`${name}.first`]);
    await index.add({ id: "after", text: "After" });
    expect(await index.size()).toBe(4);
  });

  test("a rebuild whose last answer is lost keeps the new index", async () => {
    const { index } = await filled(3);
    intercept("_aliases", (send) => send().then(() => Promise.reject(new Error("Cut off."))));
    expect(await index.rebuild()).toEqual({ size: 3 });
    expect(await index.size()).toBe(3);
  });

  test("a second rebuild takes over from one that hangs, which then harms nothing", async () => {
    const { name, index } = await filled(3);
    intercept("_aliases", async (send) => {
      await cluster.index({ name }).rebuild();
      await index.add({ id: "after", text: "After" });
      return send();
    });
    await expect(cluster.index({ name }).rebuild()).rejects.toThrow(/Another rebuild/);
    expect([await index.size(), (await cluster.indexesOf(name)).length]).toEqual([4, 1]);
  });
}
