import { randomBytes } from "node:crypto";
import { createReadStream, rmSync } from "node:fs";
import { chmod, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { SamesenseError } from "@samesense/core";
import { joinBytes, whole } from "./streams.js";

/** Turns the system's error about a path into one of ours. */
export function fileError(path: string, action: string, cause: unknown): unknown {
  const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException)?.errno ?? 0)?.[1];
  return reason ? new SamesenseError("INVALID_INPUT", `${path}: Cannot ${action} it: ${reason}.`, { cause }) : cause;
}

/** The bytes of a file, or of standard input for "-", as any reader takes them. `onBytes` gets each chunk's size. */
export async function* streamFile(path: string, onBytes?: (count: number) => void): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw fileError(path, "read", error);
  }
}

/** A whole file, or standard input for "-". At most 256 MB. */
export async function readBytes(path: string): Promise<Uint8Array> {
  return joinBytes(await whole(streamFile(path)));
}

const statOf = (path: string) => stat(path, { bigint: true }).catch(() => undefined);

/** Throws `INVALID_OPTION` if writing `output` would replace an input: by any name or link, or within an input folder. */
export async function assertNotInput(output: string, inputs: readonly string[]): Promise<void> {
  const target = await statOf(output);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    // Standard input may be redirected from the very file.
    const source = await statOf(input === "-" ? "/dev/stdin" : input);
    const isSame = source?.dev === target.dev && source.ino === target.ino;
    const isInside =
      source?.isDirectory() &&
      DOCUMENT_NAME.test(output) &&
      (await realpath(output)).startsWith((await realpath(input)) + sep);
    if (isSame || isInside) {
      throw new SamesenseError(
        "INVALID_OPTION",
        `The output ${output} would overwrite the input ${input}. Choose another output.`,
      );
    }
  }
}

/** The files of a folder that are read as documents. */
export const DOCUMENT_NAME = /\.(?:txt|text|md|markdown|mdx)$/i;

type Content = string | Uint8Array;

/**
 * Replaces a file in one step: a run that fails or is killed leaves the earlier file whole. A link is followed, and the
 * file's permissions are kept. Content may come in pieces, which go to disk as they arrive.
 */
export async function writeFileAtomic(path: string, content: Content | AsyncIterable<Content>): Promise<void> {
  try {
    const existing = await statOf(path);
    // A device or pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    if (typeof content === "string" || content instanceof Uint8Array) {
      return await (await import("atomically")).writeFile(path, content);
    }
    // The library takes no streams.
    const target = existing ? await realpath(path) : resolve(path);
    const temporary = `${target}.tmp-${randomBytes(6).toString("hex")}`;
    const { default: whenExit } = await import("when-exit");
    const forget = whenExit(() => rmSync(temporary, { force: true }));
    const file = await open(temporary, "wx", existing && Number(existing.mode));
    try {
      // The umask may have narrowed the mode.
      if (existing) await chmod(temporary, Number(existing.mode));
      await writeFile(file, content)
        .then(() => file.sync())
        .finally(() => file.close());
      await rename(temporary, target);
    } finally {
      await rm(temporary, { force: true });
      forget();
    }
  } catch (error) {
    throw fileError(path, "write", error);
  }
}
