interface Turn {
  /** When it would end if it had a worker to itself. The earliest goes first, so a large job is passed but not for ever. */
  dueAt: number;
  expectedMs: number;
  start(): void;
}

/** How much of the pace is kept from one finished job to the next. */
const PACE_MEMORY = 0.9;

/** Lets `width` jobs run at once, the others waiting in order of when they are due. */
export class Turns {
  readonly #width: number;
  readonly #waiting: Turn[] = [];
  #runningCount = 0;
  #spentMs = 0;
  #expectedMs = 0;

  constructor(width: number) {
    this.#width = width;
  }

  get count(): number {
    return this.#runningCount + this.#waiting.length;
  }

  /** How long the waiting jobs that are due by `dueAt` would take, at the pace of the latest ones. */
  waitMsFor(dueAt: number): number {
    const ahead = this.#waiting.reduce((sum, turn) => sum + (turn.dueAt <= dueAt ? turn.expectedMs : 0), 0);
    return (ahead * (this.#spentMs / this.#expectedMs || 0)) / this.#width;
  }

  recordPace(spentMs: number, expectedMs: number): void {
    this.#spentMs = this.#spentMs * PACE_MEMORY + spentMs;
    this.#expectedMs = this.#expectedMs * PACE_MEMORY + expectedMs;
  }

  /** Runs `job` in its turn. Until then, `signal` takes it out of the queue. */
  run<Result>(job: () => Promise<Result>, { dueAt, expectedMs }: Omit<Turn, "start">, signal?: AbortSignal) {
    return new Promise<Result>((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = () => {
        this.#waiting.splice(this.#waiting.indexOf(turn), 1);
        reject(signal?.reason);
      };
      const start = () => {
        signal?.removeEventListener("abort", leave);
        this.#runningCount++;
        job()
          .finally(() => {
            this.#runningCount--;
            this.#waiting.shift()?.start();
          })
          .then(resolve, reject);
      };
      const turn = { dueAt, expectedMs, start };
      if (this.#runningCount < this.#width) return start();
      signal?.addEventListener("abort", leave, { once: true });
      this.#waiting.splice(this.#waiting.findLastIndex((other) => other.dueAt <= dueAt) + 1, 0, turn);
    });
  }
}
