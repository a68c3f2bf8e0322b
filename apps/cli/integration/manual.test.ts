import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, workspace } from "../test/run.js";

const { folder } = workspace();
const manual = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");

const examples = [...manual.matchAll(/^```sh\n([^`]*)```\n(?:\n```text\n([^`]*)```)?/gm)].map(([, calls, printed]) => ({
  calls: calls.trim(),
  printed,
}));

/** Scores move a little with each training of the models. */
const withoutScores = (text: string) => text.replace(/\d\.\d+|\d+%/g, "#");

test("the manual has examples", () => {
  expect(examples.length).toBeGreaterThan(10);
});

test.each(examples)("$calls", ({ calls, printed }) => {
  const script = `set -e\nsamesense() { "${process.execPath}" "${BIN}" "$@"; }\n${calls}`;
  const stdout = execSync(script, { cwd: folder, encoding: "utf8", stdio: "pipe", env: { PATH: process.env.PATH } });
  if (printed) expect(withoutScores(stdout)).toBe(withoutScores(printed));
});
