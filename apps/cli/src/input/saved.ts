import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { usageError } from "./flags.js";

/** The magic numbers of the files that the command saves. */
const KINDS = { SSIX: "index", SSTM: "memory", SPMI: "model" } as const;
export type SavedKind = (typeof KINDS)[keyof typeof KINDS];

/** What a file was saved as, or "other". Undefined for what is empty, missing, or a pipe that looking would drain. */
export async function savedKindOf(path: string): Promise<SavedKind | "other" | undefined> {
  const stats = path === "-" ? undefined : await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const magic = await text(createReadStream(path, { end: 3 })).catch(() => "");
  return Object.hasOwn(KINDS, magic) ? KINDS[magic as keyof typeof KINDS] : "other";
}

export async function assertNotSaved(paths: readonly string[], wanted: string): Promise<void> {
  for (const path of paths) {
    const kind = await savedKindOf(path);
    if (kind && kind !== "other") throw usageError(`${path} is a saved ${kind}. Give ${wanted} here.`);
  }
}
