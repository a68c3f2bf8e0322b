import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/samesense.js", import.meta.url));
const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** A scratch copy of the example files, in which the command runs as a process. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "samesense-cli-"));
  cpSync(EXAMPLES, folder, { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function run(args: string[], { input = "", env }: RunOptions = {}) {
    const options = { cwd: folder, input, env: { PATH: process.env.PATH, ...env }, maxBuffer: 1 << 28 };
    return spawnSync(process.execPath, [BIN, ...args], { ...options, encoding: "utf8" });
  }

  function succeed(args: string[], options?: RunOptions) {
    const result = run(args, options);
    expect(result.status, result.stderr).toBe(0);
    return result;
  }

  return {
    folder,
    run,
    succeed,
    /** What `--json` prints, a value a line. */
    json: (args: string[], options?: RunOptions) => jsonLines(succeed([...args, "--json"], options).stdout),
    /** The message of a run that must fail, with no result and no stack trace. */
    fail(args: string[], options?: RunOptions & { status?: number }) {
      const { status, stdout, stderr } = run(args, options);
      expect({ status, stdout }).toEqual({ status: options?.status ?? 1, stdout: "" });
      expect(stderr).not.toMatch(/^\s+at /m);
      return stderr;
    },
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      return name;
    },
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
  };
}

export const jsonLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
