import { SamesenseError } from "@samesense/core";
import { statOf } from "./files.node.js";
import { type Content, targetOf, writeFileAtomic } from "./replace.node.js";

/** A holder renews its lock each second, so an older one was left by a kill. */
const LOCK_TIMES = { update: 1000, stale: 5000, retries: { retries: 70, factor: 1, minTimeout: 100 } };
/** An attempt is lost only to a write that succeeded, so this many writers at once all get their turn. */
const MAX_ATTEMPTS = 100;

/** Takes `FILE.lock`, waiting up to 7 s for it, and gives the function that frees it. Throws `UNAVAILABLE`. */
export async function lockFile(path: string, onLost = () => {}): Promise<() => Promise<void>> {
  // It installs exit handlers as it loads.
  const { lock } = await import("proper-lockfile");
  const options = { ...LOCK_TIMES, realpath: false, onCompromised: onLost };
  const release = await lock(await targetOf(path), options).catch((cause) => {
    if (cause.code !== "ELOCKED") throw cause;
    throw new SamesenseError("UNAVAILABLE", `Another server has ${path} open. Stop it first.`, { cause });
  });
  return () => release().catch(() => {});
}

/** Changes whenever the file is written or replaced. Undefined if it is missing. */
export async function stampOf(path: string): Promise<string | undefined> {
  const stats = await statOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/**
 * Reads, changes and writes a file without undoing anyone else's write. `change` reads the file and gives its new
 * content. If another run or an editor saves the file meanwhile, that content is dropped and `change` is called again.
 */
export async function updateFile(path: string, change: () => Content | Promise<Content>): Promise<void> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stamp = await stampOf(path);
    let isOutdated = false;
    await writeFileAtomic(path, await change(), async (replace) => {
      // Not held during `change`, whose work may block the thread until the lock lapses.
      const release = await lockFile(path);
      try {
        isOutdated = (await stampOf(path)) !== stamp;
        if (!isOutdated) await replace();
      } finally {
        await release();
      }
    });
    if (!isOutdated) return;
  }
  throw new SamesenseError(
    "UNAVAILABLE",
    `${path} keeps changing, so nothing was written. Try again when it is at rest.`,
  );
}
