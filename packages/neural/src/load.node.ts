import { availableParallelism } from "node:os";
import { assertOptions, rule } from "@samesense/core";
import { importLibrary } from "./library.js";
import { modelFolder, PRECISION } from "./model-files.node.js";
import { createNeural, type Neural } from "./neural.js";
import { embedderOf } from "./transformer.js";
import type { Embedder, NeuralOptions } from "./types.js";

const RULES = { model: rule.string, cache: rule.string, threads: rule.integer(1, 256), onProgress: rule.function };
/** A batch is too small to keep many threads busy. */
const DEFAULT_THREADS = 4;

/** The first half of `loadNeural`: the transformer alone. */
export async function loadEmbedder(options: NeuralOptions = {}): Promise<Embedder> {
  assertOptions(options, RULES);
  const { threads = Math.min(DEFAULT_THREADS, availableParallelism()) } = options;
  const library = await importLibrary();
  const pipeline = await library.pipeline("feature-extraction", await modelFolder(library, options), {
    ...PRECISION,
    local_files_only: true,
    // Idle threads would otherwise spin, and take the cores that the reading and comparing need.
    session_options: { intraOpNumThreads: threads, extra: { session: { intra_op: { allow_spinning: "0" } } } },
  });
  return embedderOf(library, pipeline);
}

/** Loads the transformer, downloading it on first use. Load it once, and keep the result. */
export const loadNeural = async (options?: NeuralOptions): Promise<Neural> => createNeural(await loadEmbedder(options));
