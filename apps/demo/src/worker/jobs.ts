import { runTask, type TaskRunner } from "@samesense/search";

export type JobName = "records" | "duplicates" | "memory";

export interface Progress {
  /** A job's name, or that of the data being downloaded. */
  task: string;
  /** 0 to 1. */
  share: number;
  detail: string;
}

const REPORT_INTERVAL_MS = 80;

/** Tells the page how far a task is. */
export function reporter(task: string) {
  let reportedAt = Number.NEGATIVE_INFINITY;
  return (share: number, detail: string): void => {
    if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return;
    reportedAt = performance.now();
    postMessage({ progress: { task, share, detail } satisfies Progress });
  };
}

const running = new Map<JobName, AbortController>();

/** Makes the job fail at its next pause. */
export const cancelJob = (name: JobName): void => running.get(name)?.abort();

/** Long work, which lets the worker answer other questions at each `pause`, and between the tasks given to `run`. */
export function startJob(name: JobName) {
  const controller = new AbortController();
  running.set(name, controller);
  async function pause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    controller.signal.throwIfAborted();
  }
  let previous: Promise<unknown> = Promise.resolve();
  const run: TaskRunner = (task) => {
    const result = previous.then(pause).then(() => runTask(task));
    previous = result;
    return result;
  };
  return { pause, run, report: reporter(name) };
}

export type Job = ReturnType<typeof startJob>;
