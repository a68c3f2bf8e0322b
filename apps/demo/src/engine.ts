import { wrap } from "comlink";
import type { DataName } from "./worker/data.js";
import type { Progress } from "./worker/jobs.js";
import type { Engine } from "./worker/main.js";

const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });

/** The packages, running in a Web Worker so that typing never waits for them. */
export const engine = wrap<Engine>(worker);

const named = (name: string, message: string) => Object.assign(new Error(message), { name });

const failure = new AbortController();
worker.addEventListener("error", () =>
  failure.abort(named("WorkerError", "Part of the page stopped. Reload the page.")),
);

/** Rejects if the worker cannot run, when the call would never be answered. */
export function untilFailure<Result>(call: Promise<Result>): Promise<Result> {
  const { signal } = failure;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const fail = () => reject(signal.reason);
    signal.addEventListener("abort", fail);
    call.then(resolve, reject).finally(() => signal.removeEventListener("abort", fail));
  });
}

const downloads = new Map<DataName, Promise<void>>();

/** Downloads data once. After a `LoadError`, the next call tries again. */
export function download(name: DataName): Promise<void> {
  const started =
    downloads.get(name) ??
    engine.loadData(name).catch(() => {
      downloads.delete(name);
      throw named("LoadError", `The download of ${name} failed. Check your connection.`);
    });
  downloads.set(name, started);
  return untilFailure(started);
}

const WORDED_FOR_USERS = ["SamesenseError", "FileProblem", "LoadError", "WorkerError"];

/** What a browser says of its own errors would mean nothing to a visitor, so that goes to the console. */
export function messageOf(error: Error): string {
  if (WORDED_FOR_USERS.includes(error.name)) return error.message;
  console.error(error);
  return "The page met a fault of its own. Try another text or file, or reload the page.";
}

export function onProgress(listener: (progress: Progress) => void): void {
  worker.addEventListener("message", ({ data }) => data.progress && listener(data.progress));
}
