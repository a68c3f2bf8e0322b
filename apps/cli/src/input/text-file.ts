import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { SamesenseError } from "@samesense/core";
import { readText, streamText } from "@samesense/formats";
import { streamFile } from "@samesense/formats/node";
import type { Advance } from "../output/progress.js";
import { nameOf } from "./sources.js";

async function* bytesOf(path: string, onBytes?: Advance): AsyncGenerator<Uint8Array> {
  if (!/\.gz$/i.test(path)) return yield* streamFile(path, onBytes);
  try {
    // An error on either side reaches the reader through the last stream.
    yield* pipeline(streamFile(path, onBytes), createGunzip(), () => {});
  } catch (cause) {
    if (cause instanceof SamesenseError) throw cause;
    throw new SamesenseError("CORRUPT_DATA", "This is no gzip file, or is cut short.", { cause });
  }
}

export const readTextFile = (path: string, encoding?: string) =>
  readText(bytesOf(path), { name: nameOf(path), encoding });

export const streamTextFile = (path: string, encoding?: string, onBytes?: Advance) =>
  streamText(bytesOf(path, onBytes), { name: nameOf(path), encoding });
