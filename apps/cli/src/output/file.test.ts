import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { BIN, workspace } from "../../test/run.js";

const { folder, fail, read, succeed, write } = workspace();

test("imports at once all reach the memory", async () => {
  const words = ["Speichern", "Drucken", "Suchen"];
  const imports = words.map((word) => {
    const file = write(`${word}.csv`, `en,de\nLabel for ${word},${word}\n`);
    return promisify(execFile)(process.execPath, [BIN, "memory", "import", file, "-o", "de.memory"], { cwd: folder });
  });
  await Promise.all(imports);
  succeed(["memory", "export", "de.memory", "-o", "all.csv"]);
  expect(words.filter((word) => read("all.csv").includes(word))).toEqual(words);
});

test("no table or translation file replaces a saved file", () => {
  succeed(["memory", "import", "en-hi.tmx", "-o", "team.memory"]);
  const saved = read("team.memory");
  for (const command of [
    "dedupe tickets.csv",
    "match tickets.csv faq.csv",
    "compare --pairs pairs.csv",
    "translate --file hi.po",
    "memory export en-hi.tmx --format tmx",
  ]) {
    expect(fail([...command.split(" "), "-o", "team.memory"])).toContain("team.memory is a saved memory");
  }
  expect(read("team.memory")).toBe(saved);
});
