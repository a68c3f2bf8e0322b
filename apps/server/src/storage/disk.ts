import { createHash } from "node:crypto";
import { open, stat } from "node:fs/promises";
import { dirname } from "node:path";

export const hashOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

/** For `catch`: a missing file gives undefined. */
export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** Changes whenever the file is written or replaced. */
export async function stampOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(unlessMissing);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** Makes a file's new name last through a power cut. Windows cannot open a folder, and has no need to. */
export async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}
