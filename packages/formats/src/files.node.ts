import { type BigIntStats, createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { sep } from "node:path";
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

export const statOf = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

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
export const DOCUMENT_NAME = /\.(?:txt|text|md|markdown|mdx|html?)$/i;
