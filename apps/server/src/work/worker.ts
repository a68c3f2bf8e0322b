import { limitCaches } from "@samesense/core";
import type { Embedder, Neural } from "@samesense/neural";
import type { IndexOptions, SearchRecord } from "@samesense/search";
import { compare } from "@samesense/similarity";
import { workerData } from "piscina";
import { askVectors } from "../neural/serve-vectors.js";
import { problemOf } from "../refusal.js";
import { openIndex, openMemory } from "../storage/open.js";
import type { StoreKind } from "../storage/store.js";
import { JOBS, type Tools } from "./jobs.js";
import type { Reply, Task, WorkerData } from "./lane.js";

// Enough for the words that recur: comparing prose takes 7% longer than with no limit, and 24% at half of this.
limitCaches(8192);

const { places, timeoutMs }: WorkerData = workerData;
const tools: Partial<Tools> = {};
const notices: string[] = [];

/** Through the port of the job that is running. */
let embed: Embedder["embed"];

async function neuralOnPorts(): Promise<Neural> {
  const { createNeural, MODEL_NAME } = await import("@samesense/neural");
  return createNeural({ name: MODEL_NAME, embed: (texts) => embed(texts) });
}

async function ensureOpen(kind: StoreKind, applyJournal = false): Promise<void> {
  const place = places[kind];
  if (!tools[kind]?.isSpoiled) await tools[kind]?.catchUp?.();
  if (!place || (tools[kind] && !tools[kind].isSpoiled)) return;
  const opening = { applyJournal, neural: tools.neural, log: (message: string) => notices.push(message) };
  if (kind === "index") tools.index = await openIndex(place, opening);
  else tools.memory = await openMemory(place, opening);
}

async function perform(task: Task): Promise<unknown> {
  const { job, store, port } = task;
  if (port) {
    embed = askVectors(port);
    tools.neural ??= await neuralOnPorts();
  }
  if (job === "embed") {
    const { records, options } = task.input as { records: SearchRecord[]; options?: IndexOptions };
    return tools.neural?.createIndex(options).addAll(records);
  }
  if (store) await ensureOpen(store, job === "open" && task.input === true);
  if (job === "close") return store && tools[store]?.close?.();
  if (job !== "open") return JOBS[job](task.input as never, tools as Tools, timeoutMs);
  // Loads the models, so that the first request need not.
  compare("Anna bought two old cars.", "A man sold an automobile in Paris.");
  const target = store === "index" ? tools.index?.target : undefined;
  return (
    store && { size: await tools[store]?.size(), options: target && "toBytes" in target ? target.options : undefined }
  );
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
  } finally {
    task.port?.close();
  }
}
