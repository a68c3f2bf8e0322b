import type { LoadOptions } from "@samesense/core";
import type { Encoder, Hit, TaskRunner } from "@samesense/search";

/** `onProgress` follows the download, and is not called if the model is already here. */
export interface NeuralOptions extends Pick<LoadOptions, "onProgress"> {
  /** A folder that holds the model's files. With it, the network is never used. */
  model?: string;
  /** Where a downloaded model is kept. Default `samesense/models` in `$XDG_CACHE_HOME`, or in `~/.cache`. */
  cache?: string;
  /** How many threads run the model. Default: one for each core, and 4 at most. */
  threads?: number;
}

/** The source of vectors. It may pass the texts on to another thread. */
export interface Embedder {
  /** Saved with an index, so that two kinds of vectors are never mixed. */
  name: string;
  /** A unit vector of 384 numbers for each text, in order. */
  embed(texts: string[]): Promise<Float32Array[]>;
}

/** For running a search's stages on another engine, or in other threads. */
export interface NeuralEngine {
  /** For `createStages`. It gives vectors only inside `run` and `runSearch`. */
  encoder: Encoder;
  /** Calls `work` until it has had every vector that it asks for. So `work` must be synchronous and change nothing. */
  run<Result>(work: () => Result): Promise<Result>;
  /** As `run`, and the hits' comparisons are worked out, since they cannot wait until they are read. */
  runSearch<Data>(work: () => Hit<Data>[]): Promise<Hit<Data>[]>;
  /** In place of the `runTask` of `@samesense/search`. */
  runTask: TaskRunner;
}
