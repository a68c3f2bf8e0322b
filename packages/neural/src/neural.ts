import { assertOptions, describeValue, rule, SamesenseError } from "@samesense/core";
import {
  createStages,
  type DuplicateGroup,
  type DuplicateOptions,
  findDuplicatesInParallel,
  type IndexOptions,
  type ProgressOptions,
  runTaskWith,
  SearchIndex,
  type SearchRecord,
  type TaskRunner,
} from "@samesense/search";
import {
  type AnswerCheck,
  type AnswerOptions,
  type Change,
  type Comparable,
  type CompareOptions,
  type Comparison,
  checkAnswer,
  createComparer,
  type DiffOptions,
  diff,
  type SimilarityOptions,
  similarity,
} from "@samesense/similarity";
import { NeuralIndex } from "./neural-index.js";
import type { Embedder, NeuralEngine } from "./types.js";
import { VectorSupply } from "./vector-supply.js";
import { encoderOf } from "./weights.js";

/** The built-in functions, with their options and results, on a transformer's vectors. */
export interface Neural extends NeuralEngine {
  similarity(a: Comparable, b: Comparable, options?: SimilarityOptions): Promise<number>;
  compare(a: Comparable, b: Comparable, options?: CompareOptions): Promise<Comparison>;
  diff(before: Comparable, after: Comparable, options?: DiffOptions & ProgressOptions): Promise<Change[]>;
  checkAnswer(reference: Comparable, answer: Comparable, options?: AnswerOptions): Promise<AnswerCheck>;
  findDuplicates<Data>(
    records: Iterable<SearchRecord<Data>>,
    options?: DuplicateOptions,
  ): Promise<DuplicateGroup<Data>[]>;
  createIndex<Data = unknown>(options?: IndexOptions): NeuralIndex<Data>;
  /** Opens a saved index. One that holds other vectors is rebuilt from its records, with `onProgress`. */
  openIndex<Data = unknown>(bytes: Uint8Array | ArrayBuffer, options?: ProgressOptions): Promise<NeuralIndex<Data>>;
}

const PROGRESS_RULES = { onProgress: rule.function };

/** Tasks take turns: the model uses every core, and tasks that shared it would all end together, with no progress seen. */
function inTurn(run: TaskRunner): TaskRunner {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(() => run(task));
    last = result.catch(() => {});
    return result;
  };
}

function engineOf(name: string, supply: VectorSupply): NeuralEngine {
  const encoder = encoderOf(name, supply);
  return {
    encoder,
    run: (work) => supply.run(work),
    runSearch: (work) =>
      supply.run(() => {
        const hits = work();
        return supply.isGuessing ? [] : hits.map((hit) => ({ ...hit }));
      }),
    runTask: inTurn((task) => {
      const stages = createStages(task.options, encoder);
      return supply.run(() => runTaskWith(stages, task));
    }),
  };
}

/** The second half of `loadNeural`, for threads that share one model through an embedder of their own. */
export function createNeural(embedder: Embedder): Neural {
  if (typeof embedder?.name !== "string" || typeof embedder.embed !== "function") {
    const message = `embedder must have a name and an embed function, as from loadEmbedder(), but is ${describeValue(embedder)}.`;
    throw new SamesenseError("INVALID_INPUT", message);
  }
  const supply = new VectorSupply(embedder);
  const engine = engineOf(embedder.name, supply);
  const { encoder, run, runTask } = engine;
  const comparerOf = (options: CompareOptions | undefined) => createComparer(options, encoder.model);
  // A comparer takes every option of `compare`. The built-in calls on blank texts refuse those that are not their own.
  return {
    ...engine,
    async similarity(a, b, options) {
      if (options !== undefined) similarity("", "", options);
      const comparer = comparerOf(options);
      return run(() => comparer.similarity(a, b));
    },
    async compare(a, b, options) {
      const comparer = comparerOf(options);
      return run(() => comparer.compare(a, b));
    },
    async diff(before, after, options = {}) {
      const { onProgress, ...own } = { ...options };
      assertOptions({ onProgress }, PROGRESS_RULES);
      diff("", "", rule.object.accepts(options) ? own : options);
      const comparer = comparerOf(own);
      return supply.run(
        () => comparer.diff(before, after),
        (done, total) => onProgress?.({ stage: "reading", done, total }),
      );
    },
    async checkAnswer(reference, answer, options) {
      if (options !== undefined) checkAnswer("a", "", options);
      const { question, ...own } = options ?? {};
      const comparer = comparerOf(own);
      return run(() => comparer.checkAnswer(reference, answer, question));
    },
    findDuplicates: (records, options) => findDuplicatesInParallel(records, runTask, options, encoder),
    createIndex: (options) => new NeuralIndex(new SearchIndex(options, encoder), engine),
    async openIndex<Data>(bytes: Uint8Array | ArrayBuffer, options?: ProgressOptions) {
      assertOptions(options, PROGRESS_RULES);
      const { index, staleRecords } = SearchIndex.open<Data>(bytes, encoder);
      if (staleRecords) await index.addAllInParallel(staleRecords, runTask, options);
      return new NeuralIndex(index, engine);
    },
  };
}
