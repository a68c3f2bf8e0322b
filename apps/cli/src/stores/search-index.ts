import { SamesenseError } from "@samesense/core";
import type { RecordStream, TextRecord } from "@samesense/formats";
import { listFiles, streamRecordFiles, updateFile } from "@samesense/formats/node";
import type { IndexOptions, Progress, SearchRecord, TaskRunner } from "@samesense/search";
import { assertOneStandardInput } from "../input/flags.js";
import { type MeaningFlags, meaningOptionsOf } from "../input/meaning.js";
import { type NeuralFlags, neuralOf } from "../input/neural.js";
import { assertNotSaved } from "../input/saved.js";
import { nameOf } from "../input/sources.js";
import { type TableFlags, tableOptionsOf } from "../input/table-options.js";
import { withTaskRunner } from "../jobs/search-tasks.js";
import { assertSavable } from "../output/file.js";
import { type Advance, type ShowProgress, totalBytes, withBar } from "../output/progress.js";
import { rowReporter } from "../output/row-notes.js";
import { type AnyIndex, isSavedIndex, readIndex, readSavedRecords } from "./saved-index.js";

export interface IndexFlags extends MeaningFlags, TableFlags, NeuralFlags {}

/** A row's other columns become its `data`. A text too long to index is kept there too. */
function recordOf({ columns, textColumns, idColumn }: RecordStream, { id, text, cells, problem, format }: TextRecord) {
  const isKept = (column: number) =>
    column === idColumn ? cells[column] !== id : problem === "oversized" || !textColumns.includes(column);
  const fields = cells.flatMap((cell, column) => (isKept(column) ? [[columns[column], cell]] : []));
  return { id, text: problem ? "" : text, format, data: fields.length > 0 ? Object.fromEntries(fields) : undefined };
}

/** Gives a table's rows other ids than its own. */
export type Naming = (table: RecordStream) => (row: TextRecord) => string;

/** The records of tables and folders, in batches, with their odd rows reported. */
export async function* recordsIn(
  paths: readonly string[],
  flags: IndexFlags,
  onBytes?: (count: number) => void,
  renaming?: Naming,
): AsyncGenerator<SearchRecord[]> {
  assertOneStandardInput([...paths, flags.vocabulary]);
  await assertNotSaved(paths, "tables or text files, or one index alone,");
  const { MAX_RECORD_CHARACTERS: maxLength } = await import("@samesense/search");
  for await (const table of streamRecordFiles(paths, {
    ...tableOptionsOf(flags),
    maxLength,
    onBytes,
    wholeDocuments: true,
  })) {
    const reporter = rowReporter(table.path, table, flags.column);
    const idOf = renaming?.(table);
    for await (const rows of table.batches) {
      for (const row of rows) reporter.check(row);
      yield rows.map((row) => ({ ...recordOf(table, row), id: idOf?.(row) ?? row.id }));
    }
    reporter.finish();
  }
}

/** Records are indexed in groups of about this much text, so that a large file is never held beside its index. */
const GROUP_LENGTH = 6e6;

/** `batches` tells its argument how much of `total` it has read, in any unit. */
async function buildIndex(
  batches: (advance: Advance) => AsyncIterable<SearchRecord[]> | Iterable<SearchRecord[]>,
  total: number,
  flags: MeaningFlags & NeuralFlags,
  defaults?: IndexOptions,
): Promise<AnyIndex> {
  const { SearchIndex } = await import("@samesense/search");
  const options = { ...defaults, ...(await meaningOptionsOf(flags)) };
  const index = (await neuralOf(flags))?.createIndex(options) ?? new SearchIndex(options);
  let group: SearchRecord[] = [];
  let length = 0;
  let read = 0;
  let indexed = 0;
  async function addGroup(run: TaskRunner, show: ShowProgress) {
    const onProgress = ({ done }: Progress) =>
      show({ stage: "indexing", done: indexed + ((read - indexed) * done) / group.length, total });
    await (index instanceof SearchIndex
      ? index.addAllInParallel(group, run, { onProgress })
      : index.addAll(group, { onProgress }));
    [group, length, indexed] = [[], 0, read];
  }
  await withBar((show) =>
    withTaskRunner(flags, async (run) => {
      for await (const batch of batches((amount) => (read += amount))) {
        for (const record of batch) group.push(record);
        length = batch.reduce((sum, { text }) => sum + text.length, length);
        if (length > GROUP_LENGTH) await addGroup(run, show);
      }
      await addGroup(run, show);
    }),
  );
  return index;
}

export function indexOfRecords(
  records: SearchRecord[],
  flags: MeaningFlags & NeuralFlags,
  defaults?: IndexOptions,
): Promise<AnyIndex> {
  const asOneBatch = (advance: Advance) => {
    advance(1);
    return [records];
  };
  return buildIndex(asOneBatch, 1, flags, defaults);
}

export async function indexOfFiles(paths: readonly string[], flags: IndexFlags): Promise<AnyIndex> {
  const total = await totalBytes(await listFiles(paths, { html: true }));
  const index = await buildIndex((advance) => recordsIn(paths, flags, advance), total, flags);
  for (const { text } of index) if (text !== "") return index;
  throw new SamesenseError("NO_UNITS", `There is no text in ${paths.map(nameOf).join(", ")}.`);
}

/** Where `search` gets its index: a saved one, or one made from the files on the spot. */
export async function openIndex(paths: readonly string[], flags: IndexFlags): Promise<AnyIndex> {
  return (await isSavedIndex(paths)) ? readIndex(paths[0], flags) : indexOfFiles(paths, flags);
}

/** Where `index` puts the records of files, or of a saved index. Gives their number. */
export async function storeIndex(paths: readonly string[], flags: IndexFlags & { output: string }): Promise<number> {
  await assertSavable(flags.output, "index", [...paths, flags.vocabulary]);
  const saved = (await isSavedIndex(paths)) ? await readSavedRecords(paths[0]) : undefined;
  const index = await (saved ? indexOfRecords(saved.records, flags, saved.options) : indexOfFiles(paths, flags));
  await updateFile(flags.output, () => index.toBytes());
  return index.size;
}
