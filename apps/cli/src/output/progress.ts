import { stat } from "node:fs/promises";
import { setBarShown } from "./terminal.js";

export type ShowProgress = (progress: { stage: string; done: number; total: number }) => void;
/** Adds to the work done. */
export type Advance = (amount: number) => void;

/** A job that ends sooner shows no bar. */
const DELAY_MS = 400;

/** Runs `task` under a progress bar, if standard error is a terminal. */
export async function withBar<Result>(task: (show: ShowProgress) => Result | Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return task(() => {});
  const { SingleBar } = await import("cli-progress");
  // Left to itself, the bar turns off line wrapping, and an interrupted run would leave it off.
  const bar = new SingleBar({ format: "{stage} [{bar}] {percentage}%", clearOnComplete: true, linewrap: true });
  const showAt = performance.now() + DELAY_MS;
  try {
    return await task(({ stage, done, total }) => {
      if (!total || performance.now() < showAt) return;
      const share = Math.min(1, done / total);
      if (bar.isActive) bar.update(share, { stage });
      else bar.start(1, share, { stage });
      setBarShown(true);
    });
  } finally {
    bar.stop();
    setBarShown(false);
  }
}

/** `withBar` for a job of one stage. A `total` of 0 shows none. */
export function withProgress<Result>(stage: string, total: number, task: (advance: Advance) => Promise<Result>) {
  let done = 0;
  return withBar((show) =>
    task((amount) => {
      done += amount;
      show({ stage, done, total });
    }),
  );
}

/** The size of files, for a bar that follows the bytes read. Pipes and folders count nothing. */
export async function totalBytes(paths: readonly string[]): Promise<number> {
  const stats = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return stats.reduce((total, each) => total + (each?.isFile() ? each.size : 0), 0);
}
