import type { ErrorCode } from "@samesense/core";
import type { Encoder, Hit, IndexOptions } from "@samesense/search";
import type { MatchOptions, MemoryOptions, ProgressOptions, TranslationUnit } from "@samesense/translation-memory";

/** Where the index is. An option that is left out is read from the environment variable named beside it. */
export interface ClusterOptions {
  /** One or more nodes, as an array or with commas. It may hold `user:password@`. `SAMESENSE_OPENSEARCH_URL`. */
  url?: string | readonly string[];
  /** The index's alias: small letters, digits, `-` and `_`. Default `samesense-index` or `samesense-memory`. */
  name?: string;
  /** `SAMESENSE_OPENSEARCH_USERNAME`. */
  username?: string;
  /** `SAMESENSE_OPENSEARCH_PASSWORD`. */
  password?: string;
  /** The certificate authorities to trust in place of the system's, as PEM. */
  ca?: string | Uint8Array;
  /** A file that holds `ca`. `SAMESENSE_OPENSEARCH_CA_FILE`. */
  caFile?: string;
  /** Used when the index is created (default 1) or rebuilt. `SAMESENSE_OPENSEARCH_SHARDS`. */
  shards?: number;
  /** Used when the index is created (default 1) or rebuilt. `SAMESENSE_OPENSEARCH_REPLICAS`. */
  replicas?: number;
  /** How long to wait for one response. Default 60,000. */
  timeoutMs?: number;
  /** How long to keep trying while the cluster is busy or a shard is away. Default 30,000. */
  retryMs?: number;
}

/** What is needed of the result of `loadNeural`, from `@samesense/neural`. */
export interface NeuralEngine {
  encoder: Encoder;
  run<Result>(work: () => Result): Promise<Result>;
  runSearch<Data>(work: () => Hit<Data>[]): Promise<Hit<Data>[]>;
}

/** A `vocabulary` or `ignore` that is left out is taken from the cluster's index. */
export interface OpenSearchIndexOptions extends ClusterOptions, IndexOptions {
  /** The result of `loadNeural`, for a transformer's vectors. `false` lets `rebuild` go back to the built-in ones. */
  neural?: NeuralEngine | false;
}

/** A language or `vocabulary` that is left out is taken from the cluster's memory. A new one needs `targetLanguage`. */
export interface OpenSearchMemoryOptions extends ClusterOptions, Partial<MemoryOptions> {}

export interface OpenOptions {
  /** Whether to create the index if there is none. Default false. */
  create?: boolean;
}

/** A record or unit that was not stored. */
export interface LoadFailure {
  /** Its place in the input, from 0. */
  position: number;
  id?: string;
  code: ErrorCode;
  message: string;
}

export interface LoadOptions {
  /** `done` counts what the cluster has stored or refused so far. */
  onProgress?: (progress: { done: number }) => void;
  /** With this, a load goes on past bad records. Without it, the first one is thrown. */
  onFailure?: (failure: LoadFailure) => void;
}

export interface LoadResult {
  /** Those that replaced another count too. */
  added: number;
  failed: number;
}

export interface RebuildOptions {
  onProgress?: (progress: { done: number; total: number }) => void;
}

export interface FillOptions extends MatchOptions, ProgressOptions {
  /** Units that count for this call as if they had been added, and are not stored: a file's own translations. */
  extraUnits?: readonly TranslationUnit[];
}
