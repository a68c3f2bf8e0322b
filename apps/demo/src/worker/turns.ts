import { runTask, type TaskRunner } from "@samesense/search";

/** Runs a long job's tasks one at a time, and lets the worker answer other questions between them. */
export function takingTurns() {
  let job = new AbortController();
  return {
    start(): TaskRunner {
      const { signal } = job;
      let previous: Promise<unknown> = Promise.resolve();
      return (task) => {
        const result = previous.then(async () => {
          await new Promise((resolve) => setTimeout(resolve));
          signal.throwIfAborted();
          return runTask(task);
        });
        previous = result;
        return result;
      };
    },
    /** Makes the job in hand fail at its next task. */
    abandon(): void {
      job.abort();
      job = new AbortController();
    },
  };
}
