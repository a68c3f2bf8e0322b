import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { BIN, workspace } from "../test/run.js";

const { succeed, fail, json, write, read, folder } = workspace();

test("prints its version", () => {
  expect(succeed(["--version"]).stdout).toBe(`${manifest.version}\n`);
});

test("every command has help with examples, which loads no language package", () => {
  const hooks = write(
    "hooks.mjs",
    `export function resolve(name, context, next) {
      if (/^@samesense\\/(?!core|formats|messages)/.test(name)) throw new Error("loaded " + name);
      return next(name, context);
    }`,
  );
  write("guard.mjs", `import { register } from "node:module"; register("./${hooks}", import.meta.url);`);
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(`${folder}/guard.mjs`)}` };
  const commands = succeed(["--help"], { env }).stdout.split(/Commands:|\n {2}help/)[1];
  for (const [, name] of commands.matchAll(/^ {2}(\w+)/gm)) {
    expect(succeed(["help", name], { env }).stdout).toMatch(/Examples:\n {2}samesense /);
  }
  expect(fail(["words", "dog", "cat"], { env })).toContain("loaded @samesense/");
});

test("suggests a command for a misspelt one, and shows help for none", () => {
  expect(fail(["compar"])).toContain("Did you mean compare?");
  expect(fail(["segment", "-5 degrees"])).toContain('"--"');
  expect(fail([])).toContain("Usage: samesense");
});

test("colours on request only", () => {
  const args = ["words", "dog", "cat"];
  expect(succeed(args, { env: { FORCE_COLOR: "1" } }).stdout).toContain("\u001b[");
  expect(succeed(args, { env: { NO_COLOR: "1" } }).stdout).not.toContain("\u001b");
});

test("control characters are written out, in results and in errors", () => {
  const text = "Red \u001b[31m and \u009b2J and \u202e here\u0007.";
  expect(succeed(["segment", text]).stdout).toBe("Red \\u001b[31m and \\u009b2J and \\u202e here\\u0007.\n");
  expect(succeed(["segment", text, "--json"]).stdout).toMatch(/^[ -~]+\n$/);
  expect(json(["segment", text])[0].text).toBe(text);
  expect(fail(["segment", "--files", text])).toMatch(/^[ -~]+\n$/);
  expect(fail(["segment", `--${text}`])).toMatch(/^[ -~\n]+$/);
});

test("ends quietly when the reader closes the pipe", async () => {
  const child = spawn(process.execPath, [BIN, "segment", write("long.txt", "It rains. ".repeat(200_000))], {
    cwd: folder,
  });
  const errors = child.stderr.toArray();
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await errors).toEqual([]);
});

test.each(["SIGINT", "SIGKILL"])("a run that gets %s leaves the earlier output, and nothing else", async (signal) => {
  const child = spawn(process.execPath, [BIN, "compare", "--pairs", "-", "-o", write("kept/out.csv", "old")], {
    cwd: folder,
  });
  // More than a pipe holds, so the command is well into its rows once all is taken.
  await new Promise((resolve) =>
    child.stdin.on("error", () => {}).write(`a,b\n${"one cat,two cats\n".repeat(40_000)}`, resolve),
  );
  child.kill(signal);
  await once(child, "exit");
  expect(readdirSync(`${folder}/kept`)).toEqual(["out.csv"]);
  expect(read("kept/out.csv")).toBe("old");
});
