import { createReadStream } from "node:fs";
import { access, constants, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { SamesenseError } from "@samesense/core";
import { tableFormatOf, unitFormatOf } from "@samesense/formats";
import { lockFile } from "@samesense/formats/node";
import { isSavedIndex } from "@samesense/search";
import { isSavedMemory } from "@samesense/translation-memory";
import { optionError } from "../refusal.js";
import { unlessMissing } from "./disk.js";
import type { StoreKind } from "./store.js";

const IS_SAVED = { index: isSavedIndex, memory: isSavedMemory };

export interface Claim {
  /** With links followed, so that every name of a file has the same journal and lock. */
  path: string;
  isWritable: boolean;
  release(): Promise<void>;
}

const canWrite = (path: string) =>
  access(path, constants.W_OK).then(
    () => true,
    () => false,
  );

async function assertSaved(path: string, kind: StoreKind): Promise<void> {
  if ((await stat(path)).isFile() && IS_SAVED[kind](await buffer(createReadStream(path, { end: 3 })))) return;
  throw new SamesenseError("INVALID_INPUT", `${path} is not a saved ${kind}.`);
}

/** Takes a saved file, or the name of a new one, for this server alone. */
export async function claimFile(
  given: string,
  kind: StoreKind,
  { canCreate, log }: { canCreate: boolean; log: (message: string) => void },
): Promise<Claim> {
  const existing = await realpath(given).catch(unlessMissing);
  const path = existing ?? resolve(given);
  const isWritable = (await canWrite(dirname(path))) && (!existing || (await canWrite(path)));
  if (existing) await assertSaved(given, kind);
  else if (tableFormatOf(given) || unitFormatOf(given)) throw optionError(`There is no file ${given}.`);
  else if (!isWritable) throw optionError(`There is no file ${given}, and its folder is missing or read-only.`);
  else if (!canCreate)
    throw optionError(`There is no file ${given}. A new ${kind} needs a token, for writes to fill it.`);
  // Each write checks that the files are still ours, so a lost lock loses no data.
  const onLost = () => log(`The lock on ${path} was lost.`);
  return { path, isWritable, release: isWritable ? await lockFile(path, onLost) : async () => {} };
}
