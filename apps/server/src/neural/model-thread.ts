import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import type { NeuralOptions } from "@samesense/neural";
import { type Problem, Refusal } from "../refusal.js";

// Through the package's root, so that it holds from src/ as well as from dist/.
const WORKER = new URL("../../dist/neural/model-worker.js", import.meta.url);

export interface ModelNews {
  notice?: string;
  problem?: Problem;
  isReady?: boolean;
}

/**
 * The one copy of the transformer. Workers are killed when they overrun, and killing a thread inside the model's
 * native code can abort the process. So it has a thread that is never killed, and each job gets a port to it.
 */
export class ModelThread {
  #running: { worker: Worker; ready: Promise<void>; ended: Promise<unknown> } | undefined;

  constructor(
    private readonly options: NeuralOptions,
    private readonly log: (message: string) => void,
  ) {}

  /** Resolves once the model is loaded. */
  open(): Promise<void> {
    return this.#start().ready;
  }

  /** A port for one job. Closing it gives up what the job has asked for. A thread that has failed is replaced. */
  connect(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.#start().worker.postMessage(port1, [port1]);
    return port2;
  }

  async close(): Promise<void> {
    this.#running?.worker.postMessage(null);
    await this.#running?.ended;
  }

  #start() {
    if (this.#running) return this.#running;
    const worker = new Worker(WORKER, { workerData: this.options, execArgv: [] });
    const ready = new Promise<void>((resolve, reject) => {
      worker.on("message", ({ notice, problem, isReady }: ModelNews) => {
        if (notice) this.log(notice);
        if (problem) reject(new Refusal(problem.code, problem.message));
        if (isReady) resolve();
      });
      worker.on("error", (error) => {
        this.log(`The model's thread failed: ${error.stack}`);
        reject(error);
      });
    });
    // Nobody awaits a replacement: its jobs hear of a failure through their ports.
    ready.catch(() => {});
    const ended = new Promise((resolve) => worker.on("exit", resolve)).then(() => (this.#running = undefined));
    this.#running = { worker, ready, ended };
    return this.#running;
  }
}
