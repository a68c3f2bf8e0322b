import { randomUUID } from "node:crypto";
import { startCluster } from "@samesense/test-cluster";
import { afterAll, beforeAll, expect, test } from "vitest";
import { playground, RECORDS, UNITS } from "../test/client.js";

const { start } = playground();
const names = ["index", "memory"].map((kind) => `server-${kind}-${randomUUID().slice(0, 8)}`);
let cluster: Awaited<ReturnType<typeof startCluster>>;

beforeAll(async () => {
  cluster = await startCluster({ nodes: 1 });
});

afterAll(async () => {
  for (const name of names) await fetch(`${cluster.url}/${name}.*`, { method: "DELETE" });
  await cluster.stop();
});

test("two servers share an index and a memory in a cluster, and each sees the other's writes", async () => {
  const { url } = cluster;
  const first = await start({ opensearch: { url, names }, targetLanguage: "de", threads: 2 });
  await first.call("/api/records", { records: RECORDS });
  await first.call("/api/units", { units: UNITS });

  // The cluster tells this one which name is the memory, and its language.
  const second = await start({ opensearch: { url, names: names.toReversed() }, threads: 2 });
  expect(second.stores).toEqual([
    { kind: "index", size: RECORDS.length, isWritable: true },
    { kind: "memory", size: UNITS.length, isWritable: true },
  ]);
  const searches = [1, 2, 3, 4].map(() => second.call("/api/search", { query: "I forgot my password" }));
  for (const { hits } of await Promise.all(searches)) expect(hits[0]).toMatchObject(RECORDS[0]);
  const [match] = await second.call("/tmserver/en/de/unit/You%20have%207%20new%20messages.");
  expect(match.target).toBe("Sie haben 7 neue Nachrichten.");

  expect(await second.call("/api/records/remove", { ids: ["password", "absent"] })).toEqual({ removed: 1 });
  expect(await second.call("/api/units/remove", { ids: ["open"] })).toEqual({ removed: 1 });
  expect((await first.send("/api/record/password")).status).toBe(404);
  expect(await first.call("/api/memory")).toEqual({ size: 2, sourceLanguage: "en", targetLanguage: "de" });

  await fetch(`${url}/${names[0]}.*`, { method: "DELETE" });
  expect(await first.send("/api/search", { body: { query: "money" } })).toMatchObject({ status: 503 });
  expect(await first.call("/health")).toEqual({ status: "ok" });
});

test("a neural server makes its index in the cluster, which a built-in one refuses", async () => {
  const opensearch = { url: cluster.url, names: [`server-neural-${randomUUID().slice(0, 8)}`] };
  const { call } = await start({ opensearch, neural: true });
  await call("/api/records", { records: RECORDS });
  const { hits } = await call("/api/search", { query: "I forgot my login", filter: { team: "support" } });
  expect(hits).toMatchObject([RECORDS[0]]);
  await expect(start({ opensearch })).rejects.toThrow("--neural");
  await fetch(`${cluster.url}/${opensearch.names[0]}.*`, { method: "DELETE" });
});
