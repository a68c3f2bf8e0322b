import { SamesenseError } from "@samesense/core";
import { sleep } from "./connection.js";
import type { Document } from "./documents.js";
import { Fault } from "./faults.js";
import type { LoadFailure, LoadOptions, LoadResult, NeuralEngine } from "./types.js";
import type { Outcomes } from "./writing.js";

const BATCH_DOCUMENTS = 1000;
const BATCH_CHARACTERS = 4_000_000;
/** Analysis never waits, so it pauses after this long to let requests and the rest of the program move. */
const TURN_MS = 50;
/** A transformer is quicker with many texts at once. */
const NEURAL_GROUP = { items: 500, characters: 200_000 };

export type Items<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface DocumentMaker<Item> {
  /** Throws a `SamesenseError` for a bad item. */
  documentOf(item: Item, name: string): Document;
  /** If `documentOf` needs a transformer's vectors, it must be called inside this. */
  run?: NeuralEngine["run"];
}

/** Where a load goes. */
export interface Destination<Item> {
  maker: DocumentMaker<Item>;
  nameAt(position: number): string;
  /** With `refresh`, searches see the documents at once. */
  write(documents: Document[], refresh: boolean): Promise<Outcomes>;
  refresh(): Promise<void>;
}

type Entry = Pick<LoadFailure, "position" | "id"> & ({ document: Document } | { error: SamesenseError });

function entryOf<Item>(item: Item, position: number, { maker, nameAt }: Destination<Item>): Entry {
  const id = (item as { id?: unknown } | undefined)?.id;
  const place = typeof id === "string" ? { position, id } : { position };
  try {
    return { ...place, document: maker.documentOf(item, nameAt(position)) };
  } catch (error) {
    if (!(error instanceof SamesenseError && /^INVALID_INPUT|INPUT_TOO_LARGE$/.test(error.code))) throw error;
    return { ...place, error };
  }
}

async function* entriesOf<Item>(items: Items<Item>, destination: Destination<Item>): AsyncGenerator<Entry> {
  const { run } = destination.maker;
  let group: Item[] = [];
  let [position, characters] = [0, 0];
  const entries = () => group.map((item, at) => entryOf(item, position + at, destination));
  for await (const item of items) {
    group.push(item);
    characters += (item as { text?: string } | undefined)?.text?.length ?? 0;
    if (run && group.length < NEURAL_GROUP.items && characters < NEURAL_GROUP.characters) continue;
    yield* run ? await run(entries) : entries();
    [position, group, characters] = [position + group.length, [], 0];
  }
  if (run) yield* await run(entries);
}

async function* batchesOf<Item>(
  items: Items<Item>,
  destination: Destination<Item>,
): AsyncGenerator<[Entry[], isLast: boolean]> {
  let batch: Entry[] = [];
  let characters = 0;
  let turnStart = performance.now();
  for await (const entry of entriesOf(items, destination)) {
    if (batch.length === BATCH_DOCUMENTS || characters >= BATCH_CHARACTERS) {
      yield [batch, false];
      batch = [];
      characters = 0;
    }
    batch.push(entry);
    if ("document" in entry) characters += entry.document.json.length;
    if (performance.now() - turnStart > TURN_MS) {
      await sleep(0);
      turnStart = performance.now();
    }
  }
  yield [batch, true];
}

/** Streams items into the cluster. One batch is on its way while the next is analysed, so writes keep their order. */
export async function load<Item>(
  items: Items<Item>,
  destination: Destination<Item>,
  options: LoadOptions = {},
): Promise<LoadResult> {
  const result = { added: 0, failed: 0 };

  async function store(batch: readonly Entry[], refresh: boolean): Promise<void> {
    for (const entry of batch) if ("error" in entry && !options.onFailure) throw entry.error;
    const documents = batch.flatMap((entry) => ("document" in entry ? [entry.document] : []));
    const outcomes = await destination.write(documents, refresh);
    for (const entry of batch) {
      const { position, id } = entry;
      const error =
        "error" in entry ? entry.error : refusalOf(outcomes.get(entry.document.id), destination.nameAt(position));
      result[error ? "failed" : "added"]++;
      if (!error) continue;
      if (!options.onFailure) throw error;
      options.onFailure({ position, ...(id === undefined ? {} : { id }), code: error.code, message: error.message });
    }
    if (batch.length > 0) options.onProgress?.({ done: result.added + result.failed });
  }

  let sending: Promise<void> | undefined;
  let needsRefresh = false;
  try {
    for await (const [batch, isLast] of batchesOf(items, destination)) {
      await sending;
      needsRefresh ||= !isLast;
      sending = store(batch, !needsRefresh);
      // A failure is thrown when its turn comes; until then it must not count as unhandled.
      sending.catch(() => {});
    }
  } finally {
    await sending;
  }
  if (needsRefresh) await destination.refresh();
  return result;
}

function refusalOf(outcome: boolean | Fault | undefined, name: string): SamesenseError | undefined {
  if (!(outcome instanceof Fault)) return undefined;
  const message = `${name} was not stored. ${outcome.message}`;
  return new SamesenseError(Fault.is(outcome, "too-large") ? "INPUT_TOO_LARGE" : "INVALID_INPUT", message);
}
