import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { type Problem, Refusal } from "../refusal.js";
import type { Places, StoreKind } from "../storage/store.js";
import type { JobName } from "./jobs.js";

export interface Task {
  /** The input of "open" is whether to apply a journal that does not fit its file. */
  job: JobName | "open" | "close";
  store?: StoreKind;
  input?: unknown;
  isWrite?: boolean;
}

export type Json = Uint8Array<ArrayBuffer>;
export type Reply = { notices: string[] } & ({ json: Json } | { problem: Problem });

export interface LaneSettings {
  worker: URL;
  places: Places;
  threads: number;
  queueLimit: number;
  timeoutMs: number;
  log(message: string): void;
}

/** Worker threads behind one bounded queue. A worker that crashes or overruns is replaced. */
export class Lane {
  readonly #settings: LaneSettings;
  readonly #pool: Piscina<Task, Reply>;
  /** The queue is here and not in the pool, so that a job's time counts from when it starts. */
  readonly #turns: LimitFunction;
  #needsOpening = false;
  #isClosing = false;

  constructor(settings: LaneSettings) {
    const { worker, places, threads, log } = settings;
    this.#settings = settings;
    this.#turns = pLimit(threads);
    this.#pool = new Piscina({
      filename: worker.href,
      workerData: places,
      minThreads: threads,
      maxThreads: threads,
      // A worker that blocked between jobs could not tend its connections to a cluster.
      atomics: "disabled",
      execArgv: [],
      recordTiming: false,
    });
    this.#pool.on("error", (error) => {
      this.#needsOpening = true;
      log(`A worker failed: ${error.stack}`);
    });
  }

  /** Runs a client's job, unless the queue is full. */
  async run(task: Task): Promise<Json> {
    const { threads, queueLimit, timeoutMs } = this.#settings;
    const busy = (cause: string) => new Refusal("BUSY", `The server is ${cause}. Nothing was done; try again shortly.`);
    if (this.#turns.activeCount + this.#turns.pendingCount >= threads + queueLimit) throw busy("busy");
    const deadline = performance.now() + timeoutMs;
    const hasToWait = this.#turns.activeCount >= threads;
    return this.#turns(async () => {
      if (this.#isClosing) throw busy("stopping");
      if (hasToWait && performance.now() > deadline) throw busy("busy");
      // Loading a large index may take longer than any job is allowed.
      if (this.#needsOpening) await this.#send({ job: "open", store: task.store });
      this.#needsOpening = false;
      // A write is never cut off: its size is bounded, and the client must learn how it ended.
      return this.#send(task, task.isWrite ? undefined : timeoutMs);
    });
  }

  /** Runs one of the server's own jobs in its turn, however long it takes. */
  runOwn(task: Task): Promise<Json> {
    return this.#turns(() => this.#send(task));
  }

  refuseWaiting(): void {
    this.#isClosing = true;
  }

  destroy(): Promise<void> {
    return this.#pool.destroy();
  }

  async #send(task: Task, timeoutMs?: number): Promise<Json> {
    const overrun = new AbortController();
    const timer = timeoutMs && setTimeout(() => overrun.abort(), timeoutMs);
    try {
      const reply = await this.#pool.run(task, { signal: overrun.signal });
      for (const notice of reply.notices) this.#settings.log(notice);
      if ("json" in reply) return reply.json;
      throw new Refusal(reply.problem.code, reply.problem.message, reply.problem.field);
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem.code === "NOT_SAVED") this.#needsOpening = true;
      if (!overrun.signal.aborted) throw error;
      throw new Refusal("TIMEOUT", `The job was stopped after ${timeoutMs} ms. Send less at a time.`);
    } finally {
      clearTimeout(timer);
    }
  }
}
