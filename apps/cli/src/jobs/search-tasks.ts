import type { Task, TaskResult, TaskRunner } from "@samesense/search";
import { type Job, shareWork, type ThreadFlags } from "./threads.js";

/** @public The worker imports it by its URL. */
export const job: Job<undefined, Task, TaskResult> = {
  url: import.meta.url,
  prepare: async () => (await import("@samesense/search")).runTask,
};

/** Lends threads to the search package's own long jobs. */
export async function withTaskRunner<Result>({ threads }: ThreadFlags, use: (run: TaskRunner) => Promise<Result>) {
  const { run, close } = shareWork({ job, setup: () => undefined, work: await job.prepare(undefined), threads });
  return use(async (task) => (await run([task]))[0]).finally(close);
}
