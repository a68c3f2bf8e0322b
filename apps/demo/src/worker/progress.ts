import { type Loader, loadAll } from "@samesense/core";

export interface JobProgress {
  label: string;
  unit: "bytes" | "items";
  done: number;
  total: number;
  isOver?: boolean;
}

const REPORT_INTERVAL_MS = 80;

/** Runs a job and tells the page how far it is. */
export async function withProgress<Result>(
  label: string,
  unit: JobProgress["unit"],
  job: (report: (count: { done: number; total: number }) => void) => Result | Promise<Result>,
): Promise<Result> {
  const post = (progress: JobProgress) => postMessage({ progress });
  let reportedAt = Number.NEGATIVE_INFINITY;
  try {
    return await job(({ done, total }) => {
      if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return;
      reportedAt = performance.now();
      post({ label, unit, done, total });
    });
  } finally {
    if (reportedAt >= 0) post({ label, unit, done: 0, total: 0, isOver: true });
  }
}

/** Awaits packages' `load` functions, which fetch only what is still missing. The page offers to retry a `LoadError`. */
export function loadData(label: string, ...loaders: Loader[]): Promise<void> {
  return withProgress(`Loading ${label}`, "bytes", (report) =>
    loadAll(loaders, { onProgress: ({ loadedBytes, totalBytes }) => report({ done: loadedBytes, total: totalBytes }) }),
  ).catch((error: Error) => {
    throw Object.assign(new Error(error.message), { name: "LoadError" });
  });
}
