import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** Each file's SHA-256, taken after unzipping, since gzip's output differs between programs. */
export const PINNED: ReadonlyMap<string, string> = new Map(
  readFileSync(new URL("../manifest.tsv", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t"))
    .map(([file, _source, sha256]) => [file, sha256]),
);

/** Stops a training run or a benchmark whose results could not be compared with the published ones. */
export function assertPinned(name: string, content: Uint8Array): void {
  const sha256 = createHash("sha256").update(content).digest("hex");
  if (PINNED.get(name) === sha256) return;
  const fault = PINNED.has(name) ? "is not the file that is pinned" : "is not listed";
  throw new Error(`${name} ${fault} in tools/datasets/manifest.tsv. If that is meant, pin it there as ${sha256}.`);
}
