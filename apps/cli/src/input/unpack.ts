import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { SamesenseError } from "@samesense/core";
import { streamFile } from "@samesense/formats/node";
import type { Advance } from "../output/progress.js";

/** The bytes of a file, or of what a .gz file holds. */
export async function* unpackedBytes(path: string, onBytes?: Advance): AsyncGenerator<Uint8Array> {
  if (!/\.gz$/i.test(path)) return yield* streamFile(path, onBytes);
  try {
    // An error on either side reaches the reader through the last stream.
    yield* pipeline(streamFile(path, onBytes), createGunzip(), () => {});
  } catch (cause) {
    if (cause instanceof SamesenseError) throw cause;
    throw new SamesenseError("CORRUPT_DATA", "This is no gzip file, or is cut short.", { cause });
  }
}
