import { randomBytes } from "node:crypto";
import { type BigIntStats, rmSync } from "node:fs";
import { mkdir, open, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileError, statOf } from "./files.node.js";

type Piece = string | Uint8Array;
export type Content = Piece | AsyncIterable<Piece>;

/** No write leaves its temporary file untouched for this long. */
const LEFTOVER_MS = 600_000;
/** Windows refuses a rename for as long as a virus scanner has the file open. */
const RENAME_PATIENCE_MS = 7500;

/** With links followed, so that every name of a file leads to the same place. */
export const targetOf = (path: string) => realpath(path).catch(() => resolve(path));

const temporaryName = (target: string) => `${target}.tmp-${process.pid}-${randomBytes(6).toString("hex")}`;
/** Earlier releases put no process id in the name. */
const TEMPORARY_NAME = /^(.*)\.tmp-(?:(\d+)-)?[\da-f]{12,16}$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the temporary files of earlier writes to `target` that were killed. */
async function removeLeftovers(target: string): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    const [, owner, pid] = TEMPORARY_NAME.exec(name) ?? [];
    if (owner !== basename(target)) continue;
    const path = join(dirname(target), name);
    const isOld = Date.now() - Number((await statOf(path))?.mtimeMs) > LEFTOVER_MS;
    if (isOld || (pid && !isRunning(Number(pid)))) await rm(path, { force: true });
  }
}

/** Gathers pieces in a file that has no name, so that a run killed while it makes them leaves nothing behind. */
async function spooled(target: string, pieces: AsyncIterable<Piece>, use: (whole: Content) => Promise<void>) {
  const name = temporaryName(target);
  const spool = await open(name, "wx+", 0o600);
  try {
    await rm(name);
    await writeFile(spool, pieces);
    await use(spool.createReadStream({ start: 0, autoClose: false, highWaterMark: 1 << 20 }));
  } finally {
    await spool.close();
  }
}

/** Runs `replace`, or leaves the file as it is by not doing so. */
type Guard = (replace: () => Promise<void>) => Promise<void>;

async function replaceWith(target: string, content: Content, existing: BigIntStats | undefined, guard: Guard) {
  const [{ default: whenExit }, { default: stubborn }] = await Promise.all([
    import("when-exit"),
    import("stubborn-fs"),
  ]);
  const temporary = temporaryName(target);
  const forget = whenExit(() => rmSync(temporary, { force: true }));
  try {
    const file = await open(temporary, "wx", existing && Number(existing.mode));
    try {
      if (existing) {
        await stubborn.attempt.chown(temporary, Number(existing.uid), Number(existing.gid));
        // The umask may have narrowed the mode.
        await stubborn.attempt.chmod(temporary, Number(existing.mode));
      }
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await guard(() => stubborn.retry.rename({ timeout: RENAME_PATIENCE_MS })(temporary, target));
  } finally {
    await rm(temporary, { force: true });
    forget();
  }
}

/**
 * Replaces a file in one step: a run that fails or is killed leaves the earlier file whole. A link is followed, and the
 * file's permissions are kept. Content may come in pieces, which go to disk as they arrive. Once all is on disk, `guard`
 * has the last word: the file is replaced when it calls its argument.
 */
export async function writeFileAtomic(path: string, content: Content, guard: Guard = (replace) => replace()) {
  try {
    const existing = await statOf(path);
    // A device or pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    const target = await targetOf(path);
    await mkdir(dirname(target), { recursive: true });
    // A folder may be writable and not listable, and a leftover may be another user's.
    await removeLeftovers(target).catch(() => {});
    const write = (whole: Content) => replaceWith(target, whole, existing, guard);
    await (typeof content === "string" || content instanceof Uint8Array
      ? write(content)
      : spooled(target, content, write));
  } catch (error) {
    throw fileError(path, "write", error);
  }
}
