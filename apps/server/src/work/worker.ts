import { limitCaches } from "@samesense/core";
import { compare } from "@samesense/similarity";
import { workerData } from "piscina";
import { problemOf } from "../refusal.js";
import { openIndex, openMemory } from "../storage/open.js";
import type { StoreKind } from "../storage/store.js";
import { JOBS, type Stores } from "./jobs.js";
import type { Reply, Task, WorkerData } from "./lane.js";

// Enough for the words that recur: comparing prose takes 7% longer than with no limit, and 24% at half of this.
limitCaches(8192);

const { places, timeoutMs }: WorkerData = workerData;
const stores: Partial<Stores> = {};
const notices: string[] = [];

async function ensureOpen(kind: StoreKind, applyJournal = false): Promise<void> {
  const place = places[kind];
  if (!stores[kind]?.isSpoiled) await stores[kind]?.catchUp?.();
  if (!place || (stores[kind] && !stores[kind].isSpoiled)) return;
  const opening = { applyJournal, log: (message: string) => notices.push(message) };
  if (kind === "index") stores.index = await openIndex(place, opening);
  else stores.memory = await openMemory(place, opening);
}

async function perform(task: Task): Promise<unknown> {
  const { job, store } = task;
  if (store) await ensureOpen(store, job === "open" && task.input === true);
  if (job === "close") return store && stores[store]?.close?.();
  if (job !== "open") return JOBS[job](task.input as never, stores as Stores, timeoutMs);
  // Loads the models, so that the first request need not.
  compare("Anna bought two old cars.", "A man sold an automobile in Paris.");
  return store && stores[store]?.size();
}

/** The answer is encoded here, so that a large one costs the main thread nothing. */
export default async function run(task: Task): Promise<Reply> {
  try {
    const json = new TextEncoder().encode(JSON.stringify((await perform(task)) ?? null));
    return { json, notices: notices.splice(0) };
  } catch (error) {
    const problem = problemOf(error);
    if (!problem) throw error;
    return { problem, notices: notices.splice(0) };
  }
}
