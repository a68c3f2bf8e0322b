import type { MessagePort } from "node:worker_threads";
import { Piscina } from "piscina";
import type { JobName } from "../api/routes.js";
import { type Problem, Refusal } from "../refusal.js";
import type { Places, StoreKind } from "../storage/store.js";
import { Turns } from "./turns.js";

export interface Task {
  /** The input of "open" is whether to apply a journal that does not fit its file. "embed" is for `neural` alone. */
  job: JobName | "open" | "close" | "embed";
  store?: StoreKind;
  input?: unknown;
  isWrite?: boolean;
  /** To the model, if the server has one. */
  port?: MessagePort;
}

export interface WorkerData {
  places: Places;
  timeoutMs: number;
}

export interface Asking {
  expectedMs?: number;
  /** Aborted when the client leaves. */
  signal?: AbortSignal;
}

export type Json = Uint8Array<ArrayBuffer>;
export type Reply = { notices: string[] } & ({ json: Json } | { problem: Problem });

export interface LaneSettings extends WorkerData {
  worker: URL;
  threads: number;
  queueLimit: number;
  /** Its workers hold nothing that is missed. They start when needed, and end when idle or when their client leaves. */
  isDisposable?: boolean;
  connectToModel?(): MessagePort;
  log(message: string): void;
}

const IDLE_MS = 60_000;

export const busy = (cause: string) =>
  new Refusal("BUSY", `The server is ${cause}. Nothing was done; try again shortly.`);

/** Aborts with `reason` after `ms`, or when `signal` does. Unlike `AbortSignal.any`, it leaves no trace once ended. */
function limited(ms: number | undefined, reason: () => Refusal, signal?: AbortSignal) {
  const limit = new AbortController();
  const timer = ms && setTimeout(() => limit.abort(reason()), ms);
  const leave = () => limit.abort(new Refusal("BUSY", "The client has left."));
  if (signal?.aborted) leave();
  signal?.addEventListener("abort", leave);
  function end(): void {
    clearTimeout(timer);
    signal?.removeEventListener("abort", leave);
  }
  return { signal: limit.signal, end };
}

/** Worker threads behind one bounded queue. A worker that crashes or overruns is replaced. */
export class Lane {
  readonly #settings: LaneSettings;
  readonly #pool: Piscina<Task, Reply>;
  /** The queue is here and not in the pool, so that a job's time counts from when it starts. */
  readonly #turns: Turns;
  #needsOpening = false;
  #isClosing = false;

  constructor(settings: LaneSettings) {
    const { worker, places, timeoutMs, threads, isDisposable, log } = settings;
    this.#settings = settings;
    this.#turns = new Turns(threads);
    this.#pool = new Piscina({
      filename: worker.href,
      workerData: { places, timeoutMs } satisfies WorkerData,
      minThreads: isDisposable ? 0 : threads,
      idleTimeout: IDLE_MS,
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

  /** Runs a client's job, unless the queue is full or too slow. */
  async run(task: Task, { expectedMs = 0, signal }: Asking = {}): Promise<Json> {
    const { threads, queueLimit, timeoutMs, isDisposable } = this.#settings;
    if (this.#turns.count >= threads + queueLimit || this.#turns.waitMsFor(expectedMs) > timeoutMs) throw busy("busy");
    // A write is made even if its client has left, and is never cut off: its size is bounded.
    const leaving = task.isWrite ? undefined : signal;
    const waiting = limited(timeoutMs, () => busy("busy"), leaving);
    const perform = async () => {
      if (this.#isClosing) throw busy("stopping");
      // Loading a large index may take longer than any job is allowed.
      if (this.#needsOpening || isDisposable) await this.#send({ job: "open", store: task.store });
      this.#needsOpening = false;
      const overrun = () => new Refusal("TIMEOUT", `The job was stopped after ${timeoutMs} ms. Send less at a time.`);
      const running = limited(task.isWrite ? undefined : timeoutMs, overrun, isDisposable ? leaving : undefined);
      const start = performance.now();
      const json = await this.#send(task, running.signal).finally(running.end);
      this.#turns.recordPace(performance.now() - start, expectedMs);
      return json;
    };
    return this.#turns.run(perform, { expectedMs, isWrite: task.isWrite }, waiting.signal).finally(waiting.end);
  }

  /** Runs one of the server's own jobs after the writes that wait, however long it takes. */
  runOwn(task: Task): Promise<Json> {
    return this.#turns.run(() => this.#send(task), { expectedMs: 0, isWrite: true });
  }

  refuseWaiting(): void {
    this.#isClosing = true;
  }

  destroy(): Promise<void> {
    return this.#pool.destroy();
  }

  async #send(task: Task, signal?: AbortSignal): Promise<Json> {
    const port = this.#settings.connectToModel?.();
    try {
      const reply = await this.#pool.run({ ...task, port }, { signal, transferList: port && [port] });
      for (const notice of reply.notices) this.#settings.log(notice);
      if ("json" in reply) return reply.json;
      throw new Refusal(reply.problem.code, reply.problem.message, reply.problem.field);
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem.code === "NOT_SAVED") this.#needsOpening = true;
      throw signal?.aborted ? signal.reason : error;
    } finally {
      // In case it never reached a worker.
      port?.close();
    }
  }
}
