import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { writeFileAtomic } from "@samesense/formats/node";
import { SearchIndex } from "@samesense/search";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { playground } from "../../test/client.js";
import { Journal } from "./journal.js";
import { SavedFile } from "./saved-file.js";

const { pathOf } = playground();
const settings = { fromBytes: (bytes) => SearchIndex.fromBytes(bytes), create: () => new SearchIndex(), log: () => {} };

// Opening a file again without closing it is what a restart after a kill does.
const open = (path: string, { applyJournal = false, isWritable = true } = {}) =>
  SavedFile.open({ ...settings, path, isWritable }, applyJournal);
const add = (...ids: string[]) => ({ add: ids.map((id) => ({ id, text: `Text é ${id}` })) });
const idsOf = (index) => [...index].map(({ id }) => id).sort();
const savedIds = (path: string) => idsOf(SearchIndex.fromBytes(readFileSync(path)));

function bytesOf(...ids: string[]) {
  const index = new SearchIndex();
  index.addAll(add(...ids).add);
  return index.toBytes();
}

test("writes reach the saved file at the next start, and at a close", async () => {
  const path = pathOf("plain");
  writeFileSync(path, bytesOf("a"), { mode: 0o600 });
  const killed = await open(path);
  await killed.write(add("b", "c"));
  await killed.write({ remove: ["a"] });
  expect(statSync(`${path}.journal`).mode).toBe(statSync(path).mode);
  const file = await open(path);
  expect(savedIds(path)).toEqual(["b", "c"]);
  await file.write(add("d"));
  await file.close();
  expect([savedIds(path), existsSync(`${path}.journal`)]).toEqual([["b", "c", "d"], false]);
});

test("a large journal is folded in", async () => {
  const path = pathOf("large");
  const file = await open(path);
  await file.write({ add: [{ id: "a", text: "", data: "x".repeat(4_000_001) }] });
  expect(savedIds(path)).toEqual(["a"]);
  expect(statSync(`${path}.journal`).size).toBeLessThan(100);
});

test("a cut journal gives its whole entries, and an altered one is refused", async () => {
  const path = pathOf("cut");
  const file = await open(path);
  for (const id of ["a", "b", "c"]) await file.write(add(id));
  const journal = readFileSync(`${path}.journal`);
  const reopen = (bytes) => {
    writeFileSync(`${path}.journal`, bytes);
    return open(path, { isWritable: false });
  };
  const position = fc.integer({ min: journal.indexOf("\n") + 1, max: journal.length - 2 });
  await fc.assert(
    fc.asyncProperty(position, fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      const whole = journal.subarray(0, at).toString().split("\n").length - 2;
      expect(idsOf((await reopen(journal.subarray(0, at))).target)).toEqual(["a", "b", "c"].slice(0, whole));
      const altered = journal.map((byte, index) => (index === at ? byte ^ flip : byte));
      await expect(reopen(altered)).rejects.toMatchObject({ code: "CORRUPT_DATA" });
    }),
  );
  writeFileSync(`${path}.journal`, journal.subarray(0, -5));
  await (await open(path)).write(add("d"));
  expect(idsOf((await open(path)).target)).toEqual(["a", "b", "d"]);
});

test("a crash between saving the file and emptying the journal is harmless", async () => {
  const path = pathOf("between");
  const file = await open(path);
  await file.write(add("a"));
  vi.spyOn(Journal.prototype, "restart").mockRejectedValueOnce(new Error("killed"));
  await expect(file.close()).rejects.toThrow("killed");
  expect(idsOf((await open(path)).target)).toEqual(["a"]);
});

test("a write that the disk refuses is an error, and marks the index in memory as spoiled", async () => {
  const file = await open(pathOf("full"));
  vi.spyOn(Journal.prototype, "append").mockRejectedValueOnce(new Error("no space"));
  await expect(file.write(add("a"))).rejects.toMatchObject({ problem: { code: "NOT_SAVED" } });
  expect(file.isSpoiled).toBe(true);
});

test("a replaced file is never overwritten, and gets the journal's writes only on request", async () => {
  const path = pathOf("replaced");
  const file = await open(path);
  utimesSync(path, 1, 1);
  await file.write(add("ours"));
  await writeFileAtomic(path, bytesOf("theirs"));
  const changed = { problem: { code: "FILE_CHANGED" } };
  await expect(file.write(add("late"))).rejects.toMatchObject(changed);
  await expect(file.close()).rejects.toMatchObject(changed);
  await expect(open(path)).rejects.toThrow("--apply-journal");
  expect(savedIds(path)).toEqual(["theirs"]);
  await open(path, { applyJournal: true });
  expect(savedIds(path)).toEqual(["ours", "theirs"]);
  // With no writes in the journal there is nothing to lose.
  await writeFileAtomic(path, bytesOf("new"));
  expect(idsOf((await open(path)).target)).toEqual(["new"]);
});

test("no write is acknowledged into a journal that was deleted or that another writer has", async () => {
  const path = pathOf("taken");
  const first = await open(path);
  const second = await open(path);
  await second.write(add("a"));
  await expect(first.write(add("b"))).rejects.toThrow("Another program");
  rmSync(`${path}.journal`);
  await expect(second.write(add("c"))).rejects.toThrow("Another program");
});
