import { wrap } from "comlink";
import type { Engine } from "./worker/main.js";
import type { JobProgress } from "./worker/progress.js";

const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });

/** The packages, running in a Web Worker so that typing never waits for them. */
export const engine = wrap<Engine>(worker);

const failure = new AbortController();
worker.addEventListener("error", () => failure.abort(new Error("The page’s worker stopped. Reload the page.")));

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

/** Whether a call failed only because the page gave up its job. */
export const isAbandoned = (error: unknown): boolean => (error as Error).name === "AbortError";

export function onProgress(listener: (progress: JobProgress) => void): void {
  worker.addEventListener("message", ({ data }) => data.progress && listener(data.progress));
}
