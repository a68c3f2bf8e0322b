import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { secondsOf } from "../timing.js";

const HEADER = ["", "Content-Type: text/plain; charset=UTF-8\n"];

/** The data sets hold no control characters, so JSON's escapes are also PO's. */
const catalogOf = (pairs: Iterable<string[]>) =>
  [HEADER, ...pairs]
    .map(([source, target]) => `msgid ${JSON.stringify(source)}\nmsgstr ${JSON.stringify(target)}\n`)
    .join("\n");

/** What gettext's msgmerge suggests for each query, and how long its whole run took. Undefined if it is not installed. */
export function msgmerge(memory: readonly string[][], queries: readonly string[]) {
  if (spawnSync("msgmerge", ["--version"]).error) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "samesense-bench-"));
  try {
    // A catalog holds each source once.
    writeFileSync(join(folder, "old.po"), catalogOf(new Map(memory.map(([source, target]) => [source, target]))));
    writeFileSync(join(folder, "new.pot"), catalogOf(new Map(queries.map((source) => [source, ""]))));
    let merged = "";
    const seconds = secondsOf(() => {
      const options = {
        cwd: folder,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
        env: { ...process.env, OMP_NUM_THREADS: "1" },
      } as const;
      const { status, stdout, stderr } = spawnSync("msgmerge", ["--quiet", "--no-wrap", "old.po", "new.pot"], options);
      if (status !== 0) throw new Error(`msgmerge failed: ${stderr}`);
      merged = stdout;
    });
    const entries = merged.matchAll(/^msgid (".*")\nmsgstr (".*")$/gm);
    const targets = new Map<string, string>(
      Array.from(entries, ([, source, target]) => [JSON.parse(source), JSON.parse(target)]),
    );
    return { translations: queries.map((source) => targets.get(source) ?? ""), seconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
