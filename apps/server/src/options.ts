import { assertOptions, type OptionRule, rule } from "@samesense/core";
import type { NeuralIndex, NeuralOptions } from "@samesense/neural";
import type { SearchIndex } from "@samesense/search";
import type { TranslationMemory } from "@samesense/translation-memory";
import { optionError } from "./refusal.js";

/** Credentials, a CA, shards and replicas come from the environment variables of @samesense/opensearch. */
export interface ClusterChoice {
  url: string;
  /** An index, a memory, or one of each. Default `samesense-index` and `samesense-memory`. */
  names?: readonly string[];
}

export interface ServerOptions {
  /** Default 8080. With 0, the system picks a free one. */
  port?: number;
  /** Default 127.0.0.1. Any address but loopback needs a token. */
  host?: string;
  /** Further names under which clients reach the server, as through a proxy. With any, every request needs the token. */
  allowedHosts?: readonly string[];
  /** Default: the content of `tokenFile`, or else `SAMESENSE_TOKEN`. Without one, nothing can be written. */
  token?: string;
  /** Default `SAMESENSE_TOKEN_FILE`. */
  tokenFile?: string;
  /** The path of a saved index, made if it is missing; or an index, of which a copy is served read-only. */
  index?: string | SearchIndex | NeuralIndex;
  /** As `index`, for a translation memory. */
  memory?: string | TranslationMemory;
  /** Needed to make a new memory. */
  targetLanguage?: string;
  /** Keeps the index and memory in a cluster, in place of `index` and `memory`. */
  opensearch?: ClusterChoice;
  /** Compares and searches with the transformer of @samesense/neural. The index must hold its vectors. Default false. */
  neural?: boolean | Omit<NeuralOptions, "onProgress" | "read">;
  /** Whether to apply a journal's writes to a saved file that was replaced after they were made. Default false. */
  applyJournal?: boolean;
  /** The size of the shared worker pool. Default: the number of cores up to 4, and twice that with `opensearch`. */
  threads?: number;
  /** How many jobs may wait in each queue. Default 256. */
  queueLimit?: number;
  /** How long a job may wait, and how long a read may run. Default 30,000. */
  timeoutMs?: number;
  /** Takes faults and notices, never a request's content. Default `console.error`. */
  log?: (message: string) => void;
}

const filled: OptionRule = {
  expected: "a string that is not empty",
  accepts: (value) => typeof value === "string" && value !== "",
};

const pathOr = (className: string): OptionRule =>
  rule.either(filled, {
    expected: `a ${className}`,
    accepts: (value) => rule.object.accepts(value) && "toBytes" in (value as object),
  });

const RULES: Record<keyof ServerOptions, OptionRule> = {
  port: rule.integer(0, 65_535),
  host: filled,
  allowedHosts: rule.listOf(filled),
  token: rule.string,
  tokenFile: filled,
  index: pathOr("SearchIndex"),
  memory: pathOr("TranslationMemory"),
  targetLanguage: filled,
  opensearch: rule.object,
  neural: rule.either(rule.boolean, rule.object),
  applyJournal: rule.boolean,
  threads: rule.integer(1, 256),
  queueLimit: rule.integer(0),
  timeoutMs: rule.integer(1, 2 ** 31 - 1),
  log: rule.function,
};

export function assertServerOptions(options: ServerOptions): void {
  // The usual message would show the value, and these may hold secrets.
  if (typeof options?.opensearch === "string") throw optionError('The option "opensearch" must be { url }.');
  assertOptions(options, RULES);
  assertOptions(options.opensearch, { url: filled, names: rule.listOf(filled) });
  if (typeof options.neural === "object")
    assertOptions(options.neural, { model: filled, cache: filled, threads: RULES.threads });
  if (options.opensearch && (options.index || options.memory)) {
    throw optionError("With OpenSearch, the index and memory are in the cluster. Leave out --index and --memory.");
  }
  if (options.targetLanguage && !options.memory && !options.opensearch) {
    throw optionError("--target-language is for a memory. Name one with --memory.");
  }
}
