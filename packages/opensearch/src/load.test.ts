import { expect, test } from "vitest";
import { failure, mockCluster, recordsIn } from "../test/mock-cluster.js";
import { OpenSearchIndex } from "./index.js";

const records = (count) => Array.from({ length: count }, (_, index) => ({ id: `r${index}`, text: `Text ${index}` }));
const idsIn = (seen) => recordsIn(seen).map(({ id }) => id);
const onBulk = (reply) => mockCluster((seen) => (seen.path.includes("_bulk") ? reply(seen) : undefined));
const perRecord = (itemOf) =>
  onBulk((seen) => [
    200,
    { items: recordsIn(seen).map((record, index) => ({ index: itemOf(record, index) ?? { status: 201 } })) },
  ]);
const BUSY = failure(429, "rejected_execution_exception");

test("waits longer after each 429", async () => {
  let refusals = 3;
  const { url, bulks } = await onBulk(() => (refusals-- > 0 ? [429, BUSY] : undefined));
  expect(await new OpenSearchIndex({ url }).addAll(records(2))).toEqual({ added: 2, failed: 0 });
  const times = bulks().map(({ time }) => time);
  expect(times).toHaveLength(4);
  for (const [index, least] of [95, 195, 395].entries()) expect(times[index + 1] - times[index]).toBeGreaterThan(least);
});

test("sends again only the records that got a 429", async () => {
  const { url, bulks } = await perRecord((_, index) => (index > 0 ? BUSY : undefined));
  expect(await new OpenSearchIndex({ url }).addAll(records(3))).toEqual({ added: 3, failed: 0 });
  expect(bulks().map(idsIn)).toEqual([["r0", "r1", "r2"], ["r1", "r2"], ["r2"]]);
});

test("gives up on a cluster that stays busy", async () => {
  const { url } = await perRecord(() => BUSY);
  await expect(new OpenSearchIndex({ url, retryMs: 200 }).addAll(records(2500))).rejects.toThrow(/too busy.*429/);
});

test("a retried record never overtakes a later one with its id", async () => {
  let refusals = 1;
  const stored = new Map();
  const { url } = await perRecord(({ id, text }) => (refusals-- > 0 ? BUSY : void stored.set(id, text)));
  const versions = (text) => ({ id: "r0", text });
  await new OpenSearchIndex({ url }).addAll([versions("first"), versions("second")]);
  expect(stored.get("r0")).toBe("second");
  refusals = 1;
  await new OpenSearchIndex({ url }).addAll([...records(1000), versions("last")]);
  expect(stored.get("r0")).toBe("last");
});

test("reports each failed record in order, and stores the rest", async () => {
  const { url } = await perRecord(({ id }) =>
    id === "r2" ? failure(400, "mapper_parsing_exception", "no good") : undefined,
  );
  const failures = [];
  const input = [{ id: "bad", text: 5 }, ...records(4), null];
  const result = await new OpenSearchIndex({ url }).addAll(input, { onFailure: (each) => failures.push(each) });
  expect(result).toEqual({ added: 3, failed: 3 });
  expect(failures).toEqual([
    { position: 0, id: "bad", code: "INVALID_INPUT", message: expect.stringContaining("records[0].text") },
    { position: 3, id: "r2", code: "INVALID_INPUT", message: expect.stringMatching(/records\[3\].*no good/) },
    { position: 5, code: "INVALID_INPUT", message: expect.stringContaining("records[5]") },
  ]);
  await expect(new OpenSearchIndex({ url }).addAll(records(4))).rejects.toThrow(/records\[2\] was not stored/);
});

test("sends nothing for an array with a bad record, or for no records", async () => {
  const { url, bulks } = await mockCluster();
  const index = new OpenSearchIndex({ url });
  await expect(index.addAll([...records(1500), { id: "", text: "" }])).rejects.toThrow(/records\[1500\].id/);
  await expect(index.addAll("records")).rejects.toMatchObject({ code: "INVALID_INPUT" });
  expect(await index.addAll([])).toEqual({ added: 0, failed: 0 });
  expect(bulks()).toEqual([]);
});

test("splits a request that is too large, down to the record to blame", async () => {
  const { url } = await onBulk((seen) => (idsIn(seen).includes("r5") ? [413, "Too large"] : undefined));
  const failures = [];
  const result = await new OpenSearchIndex({ url }).addAll(records(9), { onFailure: (each) => failures.push(each) });
  expect(result).toEqual({ added: 8, failed: 1 });
  expect(failures).toMatchObject([{ id: "r5", code: "INPUT_TOO_LARGE" }]);
});

test("reads a stream only a little ahead of the cluster, and refreshes at the end", async () => {
  const { url, requests } = await mockCluster();
  let [done, lead] = [0, 0];
  async function* stream() {
    for (const [index, record] of records(6000).entries()) {
      lead = Math.max(lead, index - done);
      yield record;
    }
  }
  await new OpenSearchIndex({ url }).addAll(stream(), { onProgress: (progress) => (done = progress.done) });
  expect(done).toBe(6000);
  expect(lead).toBeLessThanOrEqual(2000);
  expect(requests.at(-1).path).toMatch(/_refresh$/);
});

test("passes on the error of a stream", async () => {
  const { url } = await mockCluster();
  function* broken() {
    yield* records(1200);
    throw new Error("The disk is gone.");
  }
  await expect(new OpenSearchIndex({ url }).addAll(broken())).rejects.toThrow("The disk is gone.");
});
