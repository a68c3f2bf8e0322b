import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { BIN, workspace } from "../../test/run.js";

const TOKEN = "a-token-for-these-tests";
const { folder, fail, json, read, succeed } = workspace();

async function serve(...args: string[]) {
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--threads", "1", ...args], {
    cwd: folder,
    env: { SAMESENSE_TOKEN: TOKEN },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const exit = once(child, "exit");
  const errors = child.stderr.toArray().then((chunks) => chunks.join(""));
  const [line] = await Promise.race([once(child.stdout, "data"), errors.then((text) => Promise.reject(text))]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
  return {
    async post(path: string, body: unknown) {
      const headers = { "content-type": "application/json", authorization: `Bearer ${TOKEN}` };
      return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
    },
    kill: () => child.kill("SIGKILL") && exit,
    async stop() {
      child.kill("SIGTERM");
      expect(await exit).toEqual([0, null]);
      expect(await errors).not.toContain(TOKEN);
    },
  };
}

test("serves source files read-only", async () => {
  const before = [read("faq.csv"), read("en-hi.tmx"), readdirSync(folder)];
  const { post, stop } = await serve("--index", "faq.csv", "--column", "question", "--memory", "en-hi.tmx");
  expect((await post("/api/search", { query: "I forgot my password" })).hits[0].id).toBe("password");
  expect((await post("/api/suggest", { text: "Open the file" })).suggestions[0].score).toBe(1);
  expect((await post("/api/records/remove", { ids: ["password"] })).error.message).toContain("samesense index");
  expect((await post("/api/units", { units: [] })).error.message).toContain("samesense memory import");
  await stop();
  expect([read("faq.csv"), read("en-hi.tmx"), readdirSync(folder)]).toEqual(before);
});

test("on SIGTERM it saves a file that the other commands read, and leaves nothing beside it", async () => {
  const { post, stop } = await serve("--index", "team.index");
  await post("/api/records", { records: [{ id: "zebra", text: "Zebras graze here." }] });
  expect(fail(["index", "faq.csv", "-o", "team.index"])).toMatch(/server/i);
  await stop();
  expect(readdirSync(folder).filter((name) => name.startsWith("team."))).toEqual(["team.index"]);
  expect(json(["search", "zebra", "team.index"])[0].id).toBe("zebra");
});

test("refuses options that have no effect", () => {
  expect(fail(["serve", "--index", "new.index", "--column", "text"])).toContain("--column is for a source file");
  expect(fail(["serve", "--opensearch-name", "faq"])).toContain("needs --opensearch");
  expect(fail(["serve", "--port", "70000"])).toContain("0 to 65535");
});

test("other commands see the writes of a server that is running, or was killed", async () => {
  const { post, kill } = await serve("--index", "live.index", "--memory", "live.memory", "-l", "de");
  await post("/api/records", { records: [{ id: "zebra", text: "Zebras graze here." }] });
  await post("/api/units", { units: [{ source: "Print", target: "Drucken" }] });
  expect(json(["search", "zebra", "live.index"])[0].id).toBe("zebra");
  succeed(["memory", "export", "live.memory", "-o", "running.csv"]);
  await post("/api/units", { units: [{ source: "Save", target: "Speichern" }] });
  await kill();
  succeed(["memory", "export", "live.memory", "-o", "killed.csv"]);
  expect(read("running.csv")).toContain("Drucken");
  expect(read("killed.csv")).toMatch(/Drucken.*Speichern/s);
});
