import { spawnSync } from "node:child_process";
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { collectRows } from "./index.js";
import {
  assertNotInput,
  streamRecordFile,
  streamRecordFiles,
  streamUnitFiles,
  updateFile,
  writeFileAtomic,
} from "./index.node.js";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "formats-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a folder gives a record for each document", async () => {
  mkdirSync(join(folder, "sub"));
  for (const name of ["b.txt", "sub/a.MD", ".hidden.md", "c.png", "d.htm"]) file(name, `In ${name}\n`);
  const { rows, notes } = await collectRows(await streamRecordFile(folder));
  expect(rows.map(({ id, text, format }) => [id, text, format])).toEqual([
    ["b.txt", "In b.txt", undefined],
    ["d.htm", "In d.htm", "html"],
    ["sub/a.MD", "In sub/a.MD", "markdown"],
  ]);
  expect(notes).toEqual([expect.stringContaining(": .hidden.md, c.png.")]);
  await expect(streamRecordFile(join(folder, "none.csv"))).rejects.toThrow(/none.csv: Cannot read it: no such file/);
});

test("ids stay unique across files", async () => {
  const paths = ["a.csv", "b.csv"].map((name) => file(name, "id,text,source,target\n1,x,Yes,Ja\n"));
  const ids = [];
  for await (const table of streamRecordFiles(paths)) ids.push((await collectRows(table)).rows[0].id);
  for await (const { units } of streamUnitFiles(paths)) ids.push(...units.map(({ id }) => id));
  expect(ids).toEqual(["1", "1#2", "1", "1#2"]);
});

test("files of different target languages are not mixed", async () => {
  const parts = streamUnitFiles([file("a.csv", "en,de\nYes,Ja\n"), file("b.csv", "en,fr\nYes,Oui\n")]);
  await expect(async () => {
    for await (const { units } of parts) expect(units.map(({ target }) => target)).not.toContain("Oui");
  }).rejects.toMatchObject({ code: "NO_UNITS" });
});

test("an output may not be an input, by any name", async () => {
  const input = file("in.txt", "x");
  symlinkSync(input, join(folder, "soft"));
  linkSync(input, join(folder, "hard"));
  for (const name of ["in.txt", "soft", "hard"])
    await expect(assertNotInput(join(folder, name), [input])).rejects.toThrow("overwrite");
  await expect(assertNotInput(input, [folder])).rejects.toThrow("overwrite");
  await expect(assertNotInput(file("out.csv", "x"), [input, folder])).resolves.toBeUndefined();
});

test("a file is replaced whole or not at all", async () => {
  const path = file("out", "old");
  const link = join(folder, "link");
  chmodSync(path, 0o660);
  symlinkSync(path, link);
  async function* pieces(fails) {
    yield "new ";
    if (fails) throw new Error("stopped");
    yield Buffer.from("text");
  }
  await expect(writeFileAtomic(link, pieces(true))).rejects.toThrow("stopped");
  expect(readFileSync(path, "utf8")).toBe("old");
  for (const [content, text] of [
    [pieces(false), "new text"],
    ["whole", "whole"],
  ]) {
    await writeFileAtomic(link, content);
    expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
      text,
      0o660,
      true,
    ]);
  }
  expect(readdirSync(folder)).toEqual(["link", "out"]);
});

test("a run that is killed while it makes its output leaves nothing behind", () => {
  const path = file("out", "old");
  const script = `import { writeFileAtomic } from ${JSON.stringify(new URL("../dist/index.node.js", import.meta.url))};
    async function* rows() { yield "private"; yield "rows"; process.kill(process.pid, "SIGKILL"); }
    await writeFileAtomic(process.argv[1], rows());`;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script, path]).signal).toBe("SIGKILL");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["out"], "old"]);
});

test("a write removes what killed writes left, and nothing else", async () => {
  const { pid: ended } = spawnSync(process.execPath, ["-e", ""]);
  const kept = [`out.tmp-${process.pid}-0123456789ab`, "out.tmp-notes", `other.tmp-${ended}-0123456789ab`];
  for (const name of [...kept, `out.tmp-${ended}-0123456789ab`]) file(name, "x");
  for (const name of ["out.tmp-0123456789ab", "out.tmp-notes"]) utimesSync(file(name, "x"), 1, 1);
  await writeFileAtomic(join(folder, "out"), "new");
  expect(readdirSync(folder).sort()).toEqual(["out", ...kept].sort());
});

test("updates at once all count, and so does an edit saved during one", async () => {
  const path = file("list", "");
  let isEdited = false;
  const append = (letter) =>
    updateFile(path, () => {
      const text = readFileSync(path, "utf8");
      if (!isEdited) writeFileSync(path, "e");
      isEdited = true;
      return text + letter;
    });
  await Promise.all([..."abcd"].map(append));
  expect([[...readFileSync(path, "utf8")].sort().join(""), readdirSync(folder)]).toEqual(["abcde", ["list"]]);
});
