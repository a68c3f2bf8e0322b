import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { SearchIndex } from "@samesense/search";
import { TranslationMemory } from "@samesense/translation-memory";
import { test } from "vitest";
import { clientOf, playground, RECORDS, TOKEN } from "../test/client.js";

const { start, pathOf } = playground();

async function spawnServer(options) {
  const entry = new URL("../dist/index.js", import.meta.url).href;
  const script = `import { startServer } from ${JSON.stringify(entry)};
    console.log((await startServer(JSON.parse(process.argv[1]))).url);`;
  const argument = JSON.stringify({ port: 0, threads: 1, ...options });
  const child = spawn(process.execPath, ["--input-type=module", "-e", script, argument], {
    env: { SAMESENSE_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  return { child, ...clientOf(String(line).trim()) };
}

test.concurrent("killed with SIGKILL during writes, it restarts with every acknowledged one", async ({
  expect,
  onTestFinished,
}) => {
  const files = { index: pathOf("kill.index"), memory: pathOf("kill.memory"), targetLanguage: "de" };
  const { child, call } = await spawnServer(files);
  onTestFinished(() => child.kill("SIGKILL"));
  const acknowledged = { records: [], units: [], removals: [] };
  // Large enough that the journal is folded into the file on the way.
  const data = "x".repeat(50_000);

  async function writeUntilKilled(writer: number) {
    for (let round = 0; ; round++) {
      const id = `${writer}-${round}`;
      await call("/api/records", {
        records: [
          { id, text: `Order ${id} is late.`, data },
          { id: `${id}-gone`, text: "" },
        ],
      });
      acknowledged.records.push(id);
      await call("/api/units", { units: [{ id, source: `Order ${id}`, target: `Auftrag ${id}` }] });
      acknowledged.units.push(id);
      await call("/api/records/remove", { ids: [`${id}-gone`] });
      if (acknowledged.removals.push(`${id}-gone`) === 120) child.kill("SIGKILL");
    }
  }
  await Promise.allSettled(Array.from({ length: 8 }, (_, writer) => writeUntilKilled(writer)));
  expect(acknowledged.removals.length).toBeGreaterThanOrEqual(120);
  const countSaved = SearchIndex.fromBytes(readFileSync(files.index)).size;
  expect(countSaved).toBeGreaterThan(0);
  expect(countSaved).toBeLessThan(acknowledged.records.length);

  await (await start(files)).close();
  const index = SearchIndex.fromBytes(readFileSync(files.index));
  const unitIds = [...TranslationMemory.fromBytes(readFileSync(files.memory))].map(({ id }) => id);
  expect(acknowledged.records.filter((id) => index.get(id)?.data !== data)).toEqual([]);
  expect(acknowledged.removals.filter((id) => index.has(id))).toEqual([]);
  expect(unitIds).toEqual(expect.arrayContaining(acknowledged.units));
});

// Alone, since a test that blocked this thread would let the first lock lapse.
test("a second server on the same file is refused, by any name", async ({ expect }) => {
  const [index, link] = [pathOf("one.index"), pathOf("link.index")];
  const first = await start({ index });
  symlinkSync(index, link);
  await expect(start({ index: link })).rejects.toThrow("Another server has");
  await first.call("/api/records", { records: RECORDS });
  await first.close();
  expect((await start({ index: link })).stores).toEqual([{ kind: "index", size: 2, isWritable: true }]);
});

test.concurrent("a read that overruns is stopped, and the index lives on", async ({ expect }) => {
  const index = pathOf("slow.index");
  const { send, call, close } = await start({ index, timeoutMs: 1 });
  const query = "The old bridge carries heavy trains across the river. ".repeat(400);
  await call("/api/records", { records: [{ id: "a", text: query }] });
  const stopped = await send("/api/search", { body: { query } });
  expect(stopped).toMatchObject({ status: 503, headers: { "retry-after": "1" }, json: { error: { code: "TIMEOUT" } } });
  await call("/api/records", { records: RECORDS });
  await close();
  expect(SearchIndex.fromBytes(readFileSync(index)).size).toBe(3);
});

test.concurrent("a start that fails names the cause, and leaves files as they were", async ({ expect }) => {
  const [table, memory] = [pathOf("faq.csv"), pathOf("de.memory")];
  writeFileSync(table, "id,text\n1,Hello\n");
  const saved = new TranslationMemory({ targetLanguage: "de" }).toBytes();
  writeFileSync(memory, saved);
  writeFileSync(pathOf("cut.memory"), saved.subarray(0, -8));
  const { url } = await start();
  for (const [options, words] of [
    [{ index: table }, "not a saved index"],
    [{ index: memory }, "not a saved index"],
    [{ memory: pathOf("absent.tmx"), targetLanguage: "de" }, "There is no file"],
    [{ index: pathOf("absent/a.index") }, "folder is missing"],
    [{ memory: pathOf("new.memory") }, "--target-language"],
    [{ memory: pathOf("cut.memory") }, "cut.memory: The translation memory is cut short"],
    [{ memory, targetLanguage: "hi" }, "into de, not hi"],
    [{ memory, port: Number(new URL(url).port) }, "already in use"],
    [{ prot: 1 }, "Unknown option"],
  ]) {
    await expect(start(options)).rejects.toMatchObject({
      name: "SamesenseError",
      message: expect.stringContaining(words),
    });
  }
  expect(readFileSync(table, "utf8")).toBe("id,text\n1,Hello\n");
  expect(readFileSync(memory).equals(saved)).toBe(true);
  expect([`${memory}.lock`, `${memory}.journal`, pathOf("new.memory")].filter(existsSync)).toEqual([]);
});
