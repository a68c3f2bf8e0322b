import { readFile, realpath } from "node:fs/promises";
import { stampOf } from "@samesense/formats/node";
import { libraryErrorOf } from "../refusal.js";
import { hashOf } from "./disk.js";
import { Journal } from "./journal.js";
import { changesSince, misfit } from "./saved-file.js";
import { applyChange, type Changeable, type Store } from "./store.js";

/** What a journal's writes can be made on: an index or a memory. */
export type Replayable = Changeable & { readonly size: number };

/** Opens a saved file that a server may be writing, with every write acknowledged so far. It changes nothing on disk. */
export async function follow<Target extends Replayable>(
  path: string,
  fromBytes: (bytes: Uint8Array) => Target | Promise<Target>,
): Promise<Store<Target>> {
  const journal = new Journal(path);
  const stamp = await stampOf(path);
  // The journal first, since a server moves writes from it into the file.
  const { entries } = await journal.read();
  const bytes = await readFile(path);
  const hash = hashOf(bytes);
  const { changes, isFit } = changesSince(entries, hash);
  if (!isFit && changes.length > 0) {
    if (stamp === (await stampOf(path))) throw misfit(path);
    // The server saved between the two reads.
    return follow(path, fromBytes);
  }
  const target = await fromBytes(bytes);
  for (const change of changes) await applyChange(target, change);
  let appliedCount = changes.length;
  const store: Store<Target> = {
    target,
    size: () => target.size,
    async catchUp() {
      store.isSpoiled = true;
      const { changes } = changesSince((await journal.read()).entries, hash);
      if (stamp !== (await stampOf(path)) || changes.length < appliedCount) return;
      for (const change of changes.slice(appliedCount)) await applyChange(target, change);
      appliedCount = changes.length;
      store.isSpoiled = false;
    },
  };
  return store;
}

/** A saved index or memory with every write that a server has acknowledged, whether it is running or was killed. */
export async function readWithJournal<Target extends Replayable>(
  path: string,
  fromBytes: (bytes: Uint8Array) => Target | Promise<Target>,
): Promise<Target> {
  const store = await follow(await realpath(path), fromBytes).catch((error) => Promise.reject(libraryErrorOf(error)));
  return store.target;
}
