import { readFileSync } from "node:fs";
import { loadNeural, MODEL_NAME } from "@samesense/neural";
import { SearchIndex } from "@samesense/search";
import { expect, test } from "vitest";
import { playground, RECORDS } from "../test/client.js";

const { start, pathOf } = playground();

const sentences = (length: number, noun: string) =>
  Array.from({ length }, (_, number) => `The old ${noun} number ${number} carries heavy trains across the wide river.`);

test("answers as the library does, and saves the model's vectors", async () => {
  const path = pathOf("neural.index");
  const { call, close } = await start({ index: path, neural: true });
  const [a, b] = ["My discount code doesn't work", "My promo code isn't working"];
  const score = expect.closeTo(await (await loadNeural()).similarity(a, b), 3);
  expect(await call("/api/compare", { a, b })).toMatchObject({ score });
  expect(await call("/api/compare/pairs", { pairs: [{ a, b }] })).toMatchObject({ comparisons: [{ score }] });
  expect(await call("/api/compare/best", { text: a, candidates: [b] })).toMatchObject({ bestMatch: { rating: score } });
  expect(await call("/api/check", { reference: a, answer: a })).toMatchObject({ passed: true });

  await call("/api/records", { records: RECORDS });
  expect((await call("/api/search", { query: "I forgot my login" })).hits[0].id).toBe("password");
  // Large enough for a second worker, which replays the journal.
  expect((await call("/api/search", { query: "A refund, please.", limit: 100 })).hits[0].id).toBe("refund");

  const records = sentences(500, "bridge").map((text, id) => ({ id: String(id), text }));
  const adding = call("/api/records", { records });
  await call("/api/search", { query: "password" });
  expect(await call("/api/index")).toEqual({ size: 2 });
  await adding;
  await close();
  const { savedVectors, staleRecords } = SearchIndex.open(readFileSync(path));
  expect([savedVectors, staleRecords.length]).toEqual([MODEL_NAME, 502]);
});

test("an index of the built-in vectors is refused", async () => {
  await expect(start({ index: new SearchIndex(), neural: true })).rejects.toThrow("holds built-in vectors");
});

test("outlives a job that is stopped while the model works for it", async () => {
  const { send, call, logged } = await start({ neural: true, timeoutMs: 6000 });
  const [before, after] = ["bridge", "tunnel"].map((noun) => sentences(10_000, noun).join("\n\n"));
  const large = send("/api/diff", { body: { before, after } });
  expect(await call("/api/compare", { a: "A cat sat.", b: "A dog sat." })).toMatchObject({ isSame: false });
  expect((await large).json.error?.code).toBe("TIMEOUT");
  expect(await call("/api/compare", { a: "A cow sat.", b: "A hen sat." })).toMatchObject({ isSame: false });
  expect(logged).toEqual([]);
});
