import { createReadStream, existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import type { Replayable } from "@samesense/server";
import { usageError } from "./flags.js";
import { inFile } from "./meaning.js";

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

/** While `serve` has a saved file open, and after it was killed, the latest writes are in a journal beside it. */
export const hasJournal = async (path: string) => existsSync(`${await realpath(path).catch(() => path)}.journal`);

/** Opens a saved index or memory, which may be larger than the readers of users' files allow, with its journal. */
export async function openSaved<Saved extends Replayable>(
  path: string,
  fromBytes: (bytes: Uint8Array) => Saved | Promise<Saved>,
): Promise<Saved> {
  async function open(bytes: Uint8Array) {
    try {
      return await fromBytes(bytes);
    } catch (error) {
      throw inFile(path, error);
    }
  }
  if (!(await hasJournal(path))) return open(await readFile(path));
  return (await import("@samesense/server")).readWithJournal(path, open);
}
