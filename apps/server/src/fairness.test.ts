import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { playground, RECORDS, TOKEN } from "../test/client.js";

const { start, pathOf } = playground();

const sentenceOf = (number: number) => `The old bridge number ${number} carries heavy trains across the wide river.`;
const sentences = (length: number) => Array.from({ length }, (_, number) => sentenceOf(number));
const LONG = sentences(400).join(" ");

test("small requests pass large ones, which stop when their clients leave", async () => {
  const { url, call, logged } = await start({ index: pathOf("fair.index"), queueLimit: 2, timeoutMs: 3_600_000 });
  await call("/api/records", { records: sentences(300).map((text, id) => ({ id: String(id), text })) });
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  let answeredCount = 0;
  const large = [1, 2, 3].flatMap(() =>
    Object.entries({
      "/api/compare/best": { text: LONG, candidates: sentences(1000) },
      "/api/search": { query: LONG, limit: 100 },
    }).map(([path, body]) =>
      request(url + path, { method: "POST", headers }, () => answeredCount++)
        .on("error", () => {})
        .end(JSON.stringify(body)),
    ),
  );
  await Promise.all(large.map((sending) => once(sending, "finish")));
  expect((await call("/api/compare", { a: "A cat", b: "A cat" })).score).toBe(1);
  expect((await call("/api/search", { query: sentenceOf(7) })).hits[0].id).toBe("7");
  expect(answeredCount).toBeLessThan(2);
  for (const sending of large) sending.destroy();
  // The queue is full, so these find room only if the others have left it.
  await expect.poll(() => call("/api/compare", { a: LONG, b: "A cat" }), { timeout: 5000 }).toHaveProperty("score");
  expect(logged).toEqual([]);
});

test("a large read sees every write before it, in the journal or folded into the file", async () => {
  const { call } = await start({ index: pathOf("fresh.index") });
  const query = `${"Zebras graze here. ".repeat(1500)}`;
  const found = async () => (await call("/api/search", { query })).hits.map(({ id }) => id).sort();
  const zebra = (id: string, data?: string) => ({ id, text: "Zebras graze here.", data });
  await call("/api/records", { records: [zebra("a"), RECORDS[0]] });
  expect(await found()).toEqual(["a"]);
  await call("/api/records", { records: [zebra("b")] });
  await call("/api/records/remove", { ids: ["a"] });
  expect(await found()).toEqual(["b"]);
  for (const id of "cdefgh") await call("/api/records", { records: [zebra(id, "x".repeat(900_000))] });
  expect((await found()).join("")).toBe("bcdefgh");
});
