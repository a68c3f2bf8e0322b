import { expect, test } from "vitest";
import { collect, useCluster } from "./cluster.js";
import { glosses, recordsOf, unitsOf } from "./corpus.js";

const cluster = useCluster({ own: true });

test("a node is killed in mid-load: with a replica nothing is lost, and without one reads fail clearly", async () => {
  const texts = glosses(3500);
  const records = recordsOf(texts);
  const [index, bareIndex] = [{ name: "index", replicas: 1 }, { name: "bare-index" }].map(cluster.index);
  const [memory, bareMemory] = [{ name: "memory", replicas: 1 }, { name: "bare-memory" }].map((options) =>
    cluster.memory({ ...options, targetLanguage: "hi" }),
  );
  for (const each of [bareIndex, index]) await each.addAll(records.slice(0, 200));
  for (const each of [bareMemory, memory]) await each.addAll(unitsOf(texts.slice(0, 200)));
  await cluster.call("GET", "/_cluster/health?wait_for_status=green&wait_for_no_relocating_shards&timeout=200s");
  const shards = await cluster.call("GET", "/_cat/shards?format=json");
  const doomed = shards.filter(({ node, prirep }) => node === "node-1" && prirep === "p").map(({ index }) => index);
  expect(doomed).toEqual(expect.arrayContaining(["index.first", "bare-index.first", "bare-memory.first"]));

  const queries = texts.slice(0, 10).map((text) => `${text} today`);
  const suggestAll = () => Promise.all(queries.map((query) => memory.suggest(query, { minScore: 0 })));
  const before = await suggestAll();
  expect(before.every(({ length }) => length > 0)).toBe(true);

  async function* interrupted() {
    yield* records.slice(0, 2001);
    await cluster.killSecondNode();
    yield* records.slice(2001);
  }
  expect(await index.addAll(interrupted())).toEqual({ added: records.length, failed: 0 });
  const inOrder = (list) => list.map(({ id, text }) => `${id} ${text}`).sort();
  expect(inOrder(await collect(index))).toEqual(inOrder(records));
  for (const { id, text } of records.filter((_, place) => place % 250 === 0))
    expect((await index.search(text))[0].id).toBe(id);
  expect(await suggestAll()).toEqual(before);
  expect(await memory.rebuild()).toEqual({ size: 200 });

  const [lostIndex, lostMemory] = [
    cluster.index({ name: "bare-index", retryMs: 300 }),
    cluster.memory({ name: "bare-memory", retryMs: 300 }),
  ];
  const attempts = [
    () => lostIndex.search(texts[0]),
    () => lostIndex.size(),
    () => collect(lostIndex),
    () => Promise.all(records.slice(0, 20).map(({ id }) => lostIndex.get(id))),
    () => lostIndex.addAll(records.slice(0, 20)),
    () => lostIndex.rebuild(),
    () => lostMemory.suggest(texts[0]),
  ];
  for (const attempt of attempts) {
    await expect(attempt()).rejects.toMatchObject({
      code: "UNAVAILABLE",
      message: expect.stringMatching(/A shard of .* is unavailable/),
    });
  }
});
