interface Turn {
  expectedMs: number;
  /** Writes keep their order. */
  isWrite?: boolean;
  start(): void;
}

/** How much of the pace is kept from one finished job to the next. */
const PACE_MEMORY = 0.9;

/**
 * Lets `width` jobs run at once. The smallest goes first, until the oldest has been passed by as much work as it needs
 * itself. So a flood of large jobs delays a small one by two of them at most, and a flood of small ones starves nobody.
 */
export class Turns {
  readonly #width: number;
  readonly #waiting: Turn[] = [];
  #runningCount = 0;
  #passedMs = 0;
  #spentMs = 0;
  #expectedMs = 0;

  constructor(width: number) {
    this.#width = width;
  }

  get count(): number {
    return this.#runningCount + this.#waiting.length;
  }

  /** How long the waiting jobs that are no larger would take, at the pace of the latest ones. */
  waitMsFor(expectedMs: number): number {
    const ahead = this.#waiting.reduce((sum, turn) => sum + (turn.expectedMs <= expectedMs ? turn.expectedMs : 0), 0);
    return (ahead * (this.#spentMs / this.#expectedMs || 0)) / this.#width;
  }

  recordPace(spentMs: number, expectedMs: number): void {
    this.#spentMs = this.#spentMs * PACE_MEMORY + spentMs;
    this.#expectedMs = this.#expectedMs * PACE_MEMORY + expectedMs;
  }

  /** Runs `job` in its turn. Until then, `signal` takes it out of the queue. */
  run<Result>(job: () => Promise<Result>, size: Omit<Turn, "start">, signal?: AbortSignal) {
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
            this.#takeNext()?.start();
          })
          .then(resolve, reject);
      };
      const turn = { ...size, start };
      if (this.#runningCount < this.#width) return start();
      signal?.addEventListener("abort", leave, { once: true });
      this.#waiting.push(turn);
    });
  }

  #takeNext(): Turn | undefined {
    const [oldest] = this.#waiting;
    if (!oldest) return undefined;
    const firstWrite = this.#waiting.find(({ isWrite }) => isWrite);
    const smallest = this.#waiting
      .filter((turn) => !turn.isWrite || turn === firstWrite)
      .reduce((least, turn) => (turn.expectedMs < least.expectedMs ? turn : least));
    const next = this.#passedMs >= oldest.expectedMs ? oldest : smallest;
    this.#passedMs = next === oldest ? 0 : this.#passedMs + next.expectedMs;
    this.#waiting.splice(this.#waiting.indexOf(next), 1);
    return next;
  }
}
