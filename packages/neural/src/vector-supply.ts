import { SamesenseError } from "@samesense/core";
import { DIMENSIONS } from "./transformer.js";
import type { Embedder } from "./types.js";
import { VectorCache } from "./vector-cache.js";

/** Enough to fill batches of one length, and few enough for progress to be seen and other callers to have a turn. */
const ROUND_TEXTS = 1024;

interface Attempt {
  /** Held here, so that the cache cannot drop them before the next attempt. */
  found: Map<string, Float32Array>;
  missing: Set<string>;
}

/** Lets synchronous code use vectors that must be awaited, by running it again once they are here. */
export class VectorSupply {
  readonly #cache = new VectorCache();
  readonly #zeros = new Float32Array(DIMENSIONS);
  #attempt: Attempt | undefined;
  #nextRound: { texts: Set<string>; vectors: Promise<Map<string, Float32Array>> } | undefined;

  constructor(private readonly embedder: Embedder) {}

  /** Whether the work that is running has had zeros in place of a vector, so that its result will be thrown away. */
  get isGuessing(): boolean {
    return Boolean(this.#attempt?.missing.size);
  }

  vectorOf(text: string): Float32Array {
    if (!this.#attempt) {
      const message = "A neural encoder gives vectors only to synchronous work. Call this inside the engine's run().";
      throw new SamesenseError("DATA_NOT_LOADED", message);
    }
    const { found, missing } = this.#attempt;
    const vector = found.get(text) ?? this.#cache.get(text);
    if (vector) found.set(text, vector);
    else missing.add(text);
    return vector ?? this.#zeros;
  }

  async run<Result>(work: () => Result, onProgress?: (done: number, total: number) => void): Promise<Result> {
    const found: Attempt["found"] = new Map();
    for (;;) {
      const missing = new Set<string>();
      const outer = this.#attempt;
      this.#attempt = { found, missing };
      try {
        const result = work();
        if (missing.size === 0) return result;
      } finally {
        this.#attempt = outer;
      }
      const texts = [...missing].sort((x, y) => x.length - y.length);
      for (let start = 0; start < texts.length; start += ROUND_TEXTS) {
        const own = texts.slice(start, start + ROUND_TEXTS);
        const vectors = await this.#inNextRound(own);
        for (const text of own) found.set(text, vectors.get(text) as Float32Array);
        onProgress?.(start + own.length, texts.length);
      }
    }
  }

  /** Calls that are made together share a round. */
  #inNextRound(texts: readonly string[]): Promise<Map<string, Float32Array>> {
    if (!this.#nextRound || this.#nextRound.texts.size + texts.length > ROUND_TEXTS) {
      const wanted = new Set<string>();
      this.#nextRound = { texts: wanted, vectors: Promise.resolve(wanted).then((all) => this.#embed(all)) };
    }
    for (const text of texts) this.#nextRound.texts.add(text);
    return this.#nextRound.vectors;
  }

  async #embed(wanted: Set<string>): Promise<Map<string, Float32Array>> {
    if (this.#nextRound?.texts === wanted) this.#nextRound = undefined;
    // In one order, as a vector depends a little on its batch, and a pair must score alike both ways round.
    const texts = [...wanted].sort();
    const vectors = await this.embedder.embed(texts);
    if (texts.some((_, at) => vectors?.[at]?.length !== DIMENSIONS)) {
      throw new SamesenseError(
        "INVALID_INPUT",
        `An embedder must give a vector of ${DIMENSIONS} numbers for each text.`,
      );
    }
    return new Map(texts.map((text, at) => [text, this.#cache.add(text, vectors[at])]));
  }
}
