import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { dirname } from "node:path";

export const hashOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

/** For `catch`: a missing file gives undefined. */
export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** Makes a file's new name last through a power cut. Windows cannot open a folder, and has no need to. */
export async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}
