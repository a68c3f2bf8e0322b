import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { findDuplicates, findDuplicatesInParallel, runTask, SearchIndex } from "./index.js";

const OPTIONS = { vocabulary: { synonyms: [["zorb", "parcel"]] } };
const RECORDS = Array.from({ length: 8000 }, (_, position) => ({
  id: String(position),
  text: `The ${position < 6000 ? "parcel" : "zorb"} for customer c${position % 6000} went to depot d${position % 6000}.`,
}));

/** Copies as `postMessage` does, and finishes the first tasks last. */
function unevenRunner() {
  let wait = 60;
  return async (task) => {
    const copy = structuredClone(task);
    wait = Math.max(0, wait - 20);
    await delay(wait);
    return structuredClone(runTask(copy));
  };
}

test("an index built in parallel is the same, byte for byte", async () => {
  const [alone, shared] = [new SearchIndex(OPTIONS), new SearchIndex(OPTIONS)];
  const progress = [];
  alone.addAll(RECORDS);
  await shared.addAllInParallel(RECORDS, unevenRunner(), { onProgress: (step) => progress.push(step) });
  expect(Buffer.compare(shared.toBytes(), alone.toBytes())).toBe(0);
  expect(progress.length).toBeGreaterThan(2);
  expect(progress.at(-1)).toEqual({ stage: "reading", done: 8000, total: 8000 });
});

test("duplicates found in parallel are the same", async () => {
  const groups = await findDuplicatesInParallel(RECORDS, unevenRunner(), OPTIONS);
  expect(groups).toHaveLength(2000);
  expect(groups).toEqual(findDuplicates(RECORDS, OPTIONS));
});

test("a failed task fails the job, and leaves the index usable", async () => {
  const index = new SearchIndex();
  let taskCount = 0;
  const run = async (task) => (taskCount++ === 0 ? runTask(task) : Promise.reject(new Error("The worker stopped.")));
  await expect(index.addAllInParallel(RECORDS, run)).rejects.toThrow("The worker stopped.");
  expect([...index]).toEqual(RECORDS.slice(0, index.size));
  expect(index.search("c7")[0].id).toBe("7");
});
