import { describeValue, SamesenseError } from "@samesense/core";
import { type ComparedPairs, comparePairs } from "./duplicates/compare-pairs.js";
import { type SketchBatch, sketchTexts } from "./duplicates/sketch.js";
import { createStages, type SearchStages } from "./stages/stages.js";
import { type PassageBatch, readPassages } from "./storage/passage-batch.js";
import type { IndexOptions, RecordFormat } from "./types.js";

const WORK = { passages: readPassages, sketches: sketchTexts, pairs: comparePairs };
type Kind = keyof typeof WORK;

/** A share of a long job. Tasks and their results survive `postMessage`; what is in them is private. */
export interface Task {
  kind: Kind;
  options: IndexOptions;
  texts: string[];
  formats?: (RecordFormat | undefined)[];
}
export type TaskResult = PassageBatch | SketchBatch | ComparedPairs;
/** Has `runTask(task)` called somewhere, such as in a worker pool, and gives its result. */
export type TaskRunner = (task: Task) => Promise<TaskResult>;

/** All that a worker thread has to do for `addAllInParallel` and `findDuplicatesInParallel`. */
export const runTask = (task: Task): TaskResult => runTaskWith(createStages(task.options), task);

/** For stages that were made with another encoder. */
export const runTaskWith = (stages: SearchStages, { kind, texts, formats }: Omit<Task, "options">): TaskResult =>
  WORK[kind](stages, texts, formats);

export interface Step extends Omit<Task, "options"> {
  use(result: TaskResult): void;
}

export function step<Of extends Kind>(
  kind: Of,
  texts: string[],
  use: (result: ReturnType<(typeof WORK)[Of]>) => void,
  formats?: Task["formats"],
): Step {
  return { kind, texts, formats, use };
}

/** Yields rounds of steps. The steps of a round may run at once; their results are used in order. */
export type Job<Outcome> = Generator<Iterable<Step>, Outcome>;

export function runHere<Outcome>(job: Job<Outcome>, stages: SearchStages): Outcome {
  for (let round = job.next(); ; round = job.next()) {
    if (round.done) return round.value;
    for (const each of round.value) each.use(runTaskWith(stages, each));
  }
}

/** Enough to keep a large pool busy, and few enough that waiting tasks take little memory. */
const MAX_PENDING_TASKS = 32;

export async function runWith<Outcome>(
  job: Job<Outcome>,
  { options }: SearchStages,
  run: TaskRunner,
): Promise<Outcome> {
  if (typeof run !== "function") {
    throw new SamesenseError("INVALID_INPUT", `run must be a function that runs a task, but is ${describeValue(run)}.`);
  }
  for (let round = job.next(); ; round = job.next()) {
    if (round.done) return round.value;
    const pending: (() => Promise<void>)[] = [];
    for (const { kind, texts, formats, use } of round.value) {
      const result = Promise.resolve(run({ kind, options, texts, formats }));
      // A failure is thrown when its turn comes; until then it must not count as unhandled.
      result.catch(() => {});
      if (pending.push(async () => use(await result)) === MAX_PENDING_TASKS) await pending.shift()?.();
    }
    for (const finish of pending) await finish();
  }
}

const BATCH_CHARACTERS = 200_000;
const ITEM_CHARACTERS = 20;

/** Cuts `count` items into runs of about a tenth of a second's work. */
export function* batchesOf(
  count: number,
  lengthOf: (index: number) => number,
): Generator<[start: number, end: number]> {
  for (let start = 0, end = 0; start < count; start = end) {
    for (let size = 0; end < count && size < BATCH_CHARACTERS; end++) size += lengthOf(end) + ITEM_CHARACTERS;
    yield [start, end];
  }
}
