import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Option } from "commander";
import type { Piscina } from "piscina";
import { positiveInteger } from "../input/flags.js";

/** Work that any thread can do. Its setup, items and results are plain data. */
export interface Job<Setup, Item, Result> {
  /** The `import.meta.url` of the module that exports this as `job`. */
  url: string;
  prepare(setup: Setup): Promise<(item: Item) => Result | Promise<Result>>;
}

export interface ThreadFlags {
  threads?: number;
}

export interface Work<Setup, Item, Result> extends ThreadFlags {
  job: Job<Setup, Item, Result>;
  /** For the workers, and called only if they start. */
  setup(): Setup;
  /** This thread's own copy of the job. */
  work(item: Item): Result | Promise<Result>;
}

/** Each thread loads its own models, so more would cost memory for little. */
const DEFAULT_MAX_THREADS = 4;
/** About the processor time that a worker needs to load and warm up: a job that takes less is quicker without. */
const SOLO_MICROSECONDS = 3e6;
/** So that a worker has its next batch at hand while this thread is busy with one of its own. */
const BATCHES_PER_WORKER = 3;
const MAX_WAITING_BATCHES = 32;

export const threadsOption = () =>
  new Option("--threads <count>", `for a large job (default: one a core, at most ${DEFAULT_MAX_THREADS})`).argParser(
    (value) => Math.min(positiveInteger(value), 2 * availableParallelism()),
  );

/** This thread starts a job alone. Workers join it if the job lasts, or at once if their number was asked for. */
export function shareWork<Setup, Item, Result>({ job, setup, work, threads }: Work<Setup, Item, Result>) {
  const workerCount = (threads ?? Math.min(DEFAULT_MAX_THREADS, availableParallelism())) - 1;
  const atStart = process.cpuUsage();
  let pool: Piscina | undefined;
  let isReady = false;
  let sent = 0;
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function startPool() {
    const { Piscina } = await import("piscina");
    pool = new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      workerData: { url: job.url, setup: setup() },
      minThreads: workerCount,
      maxThreads: workerCount,
      concurrentTasksPerWorker: BATCHES_PER_WORKER,
    });
    // No batch should wait for a worker that is still loading. If none ever loads, this thread does all the work.
    const loading = pool.run([]).then(() => {
      isReady = true;
    });
    if (threads) await loading;
    else loading.catch(() => {});
  }

  /** Workers' answers arrive only between turns of the event loop, so each batch waits for a turn of its own. */
  async function takeTurn() {
    await nextTurn();
    if (!pool && workerCount > 0 && (threads || process.cpuUsage(atStart).user > SOLO_MICROSECONDS)) await startPool();
  }

  return {
    async run(items: Item[]): Promise<Result[]> {
      lastTurn = lastTurn.then(takeTurn);
      await lastTurn;
      if (!pool || !isReady || sent >= workerCount * BATCHES_PER_WORKER)
        return Promise.all(items.map((item) => work(item)));
      sent++;
      return pool.run(items).finally(() => sent--);
    },
    close: async () => pool?.destroy(),
  };
}

/** Gives each row with its result, in order and in batches. `itemOf` picks the part of a row that the job needs. */
export async function* mapRows<Setup, Row, Item, Result>(
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
  { itemOf, batchSize, ...work }: Work<Setup, Item, Result> & { itemOf(row: Row): Item; batchSize: number },
): AsyncGenerator<[Row, Result][]> {
  const { run, close } = shareWork(work);
  const waiting: Promise<[Row, Result][]>[] = [];
  try {
    for await (const batch of batches) {
      for (let start = 0; start < batch.length; start += batchSize) {
        const rows = batch.slice(start, start + batchSize);
        const done = run(rows.map(itemOf)).then((results) => rows.map((row, at): [Row, Result] => [row, results[at]]));
        // A failure is thrown when its turn comes; until then it must not count as unhandled.
        done.catch(() => {});
        if (waiting.push(done) > MAX_WAITING_BATCHES) yield* waiting.splice(0, 1);
      }
    }
    yield* waiting;
  } finally {
    await close();
  }
}
