import { streamText } from "@samesense/formats";
import type { Advance } from "../output/progress.js";
import { nameOf } from "./sources.js";
import { unpackedBytes } from "./unpack.js";

export const streamTextFile = (path: string, encoding?: string, onBytes?: Advance) =>
  streamText(unpackedBytes(path, onBytes), { name: nameOf(path), encoding });
