import { spawn } from "node:child_process";
import { once } from "node:events";
import { loadNeural, MODEL_NAME } from "@samesense/neural";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { BIN, jsonLines, workspace } from "../test/run.js";

const { run, succeed, fail, json, read, folder } = workspace();
// So that the command finds the model where this process has put it.
const env = { HOME: process.env.HOME, XDG_CACHE_HOME: process.env.XDG_CACHE_HOME };
const neuralJson = (...args: string[]) => json([...args, "--neural"], { env });

let neural: Awaited<ReturnType<typeof loadNeural>>;
beforeAll(async () => {
  neural = await loadNeural();
});

test("compare, check and diff give the library's results", async () => {
  const [a, b] = ["My discount code doesn't work", "My promo code isn't working"];
  const comparison = await neural.compare(a, b);
  expect(neuralJson("compare", a, b)[0].score).toBeCloseTo(comparison.score, 3);
  const [row] = json(["compare", "--pairs", "-", "--neural"], { env, input: `a,b\n${a},${b}\n` });
  expect(row.score).toBeCloseTo(comparison.score, 3);
  const checked = run(["check", a, b, "--neural", "--json"], { env });
  expect(JSON.parse(checked.stdout).score).toBeCloseTo((await neural.checkAnswer(a, b)).score, 3);
  const { status, stdout } = run(["diff", "terms-old.txt", "terms-new.txt", "--neural", "--json"], { env });
  expect([status, jsonLines(stdout)]).toEqual([1, await neural.diff(read("terms-old.txt"), read("terms-new.txt"))]);
});

test("an index keeps its kind of vectors", () => {
  succeed(["index", "faq.csv", "-o", "plain.index"]);
  succeed(["index", "plain.index", "--neural", "-o", "neural.index"], { env });
  expect(neuralJson("search", "I forgot my login", "neural.index")[0].id).toBe("password");
  expect(fail(["search", "login", "neural.index"])).toContain(MODEL_NAME);
});

test("match and dedupe", () => {
  expect(neuralJson("match", "tickets.csv", "faq.csv").at(-1)).toMatchObject({ match_id: "password" });
  const rows = neuralJson("dedupe", "tickets.csv", "--threshold", "0.88");
  expect(rows.map(({ group }) => group)).toEqual([1, null, 1, null, null, null, null]);
});

test("serve indexes a table, and ends cleanly", async () => {
  const server = spawn(process.execPath, [BIN, "serve", "-p", "0", "-i", "faq.csv", "--neural"], { cwd: folder, env });
  onTestFinished(() => void server.kill("SIGKILL"));
  const exit = once(server, "exit");
  const [line] = await Promise.race([once(server.stdout, "data"), exit]);
  const response = await fetch(`${/http\S+/.exec(String(line))}/api/search`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ query: "I forgot my login" }),
  });
  expect((await response.json()).hits[0].id).toBe("password");
  server.kill("SIGTERM");
  expect(await exit).toEqual([0, null]);
});
