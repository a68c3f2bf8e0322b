import { SamesenseError } from "@samesense/core";
import type { RecordStream, TextRecord } from "@samesense/formats";
import { listFiles, readBytes, streamRecordFiles, writeFileAtomic } from "@samesense/formats/node";
import type { Hit, SearchIndex, SearchOptions, SearchRecord } from "@samesense/search";
import { assertOneStandardInput } from "../input/flags.js";
import { type MeaningFlags, meaningOptionsOf, naming } from "../input/meaning.js";
import { assertNotSaved, savedKindOf } from "../input/saved.js";
import { nameOf } from "../input/sources.js";
import { type TableFlags, tableOptionsOf } from "../input/table-options.js";
import { withTaskRunner } from "../jobs/search-tasks.js";
import type { ThreadFlags } from "../jobs/threads.js";
import { assertSavable } from "../output/file.js";
import { totalBytes, withBar, withProgress } from "../output/progress.js";
import { rowReporter } from "../output/row-notes.js";

export interface IndexFlags extends MeaningFlags, TableFlags, ThreadFlags {}

/** What `search` needs of an index, wherever that is kept. */
export interface Searchable {
  search(query: string, options: SearchOptions): Hit[] | Promise<Hit[]>;
}

/** A row's other columns become its `data`. A text too long to index is kept there too. */
function recordOf({ columns, textColumns, idColumn }: RecordStream, { id, text, cells, problem }: TextRecord) {
  const isKept = (column: number) =>
    column === idColumn ? cells[column] !== id : problem === "oversized" || !textColumns.includes(column);
  const fields = cells.flatMap((cell, column) => (isKept(column) ? [[columns[column], cell]] : []));
  return { id, text: problem ? "" : text, data: fields.length > 0 ? Object.fromEntries(fields) : undefined };
}

/** The records of tables and folders, in batches, with their odd rows reported. */
export async function* recordsIn(
  paths: readonly string[],
  flags: IndexFlags,
  onBytes?: (count: number) => void,
): AsyncGenerator<SearchRecord[]> {
  assertOneStandardInput([...paths, flags.vocabulary]);
  await assertNotSaved(paths, "tables or text files, or one index alone,");
  const { MAX_RECORD_CHARACTERS: maxLength } = await import("@samesense/search");
  for await (const table of streamRecordFiles(paths, { ...tableOptionsOf(flags), maxLength, onBytes })) {
    const reporter = rowReporter(table.path, table);
    for await (const rows of table.batches) {
      for (const row of rows) reporter.check(row);
      yield rows.map((row) => recordOf(table, row));
    }
    reporter.finish();
  }
}

export async function indexOfRecords(records: readonly SearchRecord[], flags: MeaningFlags & ThreadFlags) {
  const { SearchIndex } = await import("@samesense/search");
  const index = new SearchIndex(await meaningOptionsOf(flags));
  await withBar((show) =>
    withTaskRunner(flags, (run) =>
      index.addAllInParallel(records, run, { onProgress: (progress) => show({ ...progress, stage: "indexing" }) }),
    ),
  );
  return index;
}

async function indexOfFiles(paths: readonly string[], flags: IndexFlags): Promise<SearchIndex> {
  const records: SearchRecord[] = [];
  await withProgress("reading", await totalBytes(await listFiles(paths)), async (advance) => {
    for await (const batch of recordsIn(paths, flags, advance)) for (const record of batch) records.push(record);
  });
  if (records.every(({ text }) => text === "")) {
    throw new SamesenseError("NO_UNITS", `There is no text in ${paths.map(nameOf).join(", ")}.`);
  }
  return indexOfRecords(records, flags);
}

export const isSavedIndex = async (paths: readonly string[]) =>
  paths.length === 1 && (await savedKindOf(paths[0])) === "index";

export async function readIndex(path: string): Promise<SearchIndex> {
  const [{ SearchIndex }, bytes] = await Promise.all([import("@samesense/search"), readBytes(path)]);
  return withBar((onProgress) => naming(path, () => SearchIndex.fromBytes(bytes, { onProgress })));
}

/** Where `search` gets its index: a saved one, or one made from the files on the spot. */
export async function openIndex(paths: readonly string[], flags: IndexFlags): Promise<Searchable> {
  return (await isSavedIndex(paths)) ? readIndex(paths[0]) : indexOfFiles(paths, flags);
}

/** Where `index` puts the files' records. Gives their number. */
export async function storeIndex(paths: readonly string[], flags: IndexFlags & { output: string }): Promise<number> {
  await assertSavable(flags.output, "index", [...paths, flags.vocabulary]);
  const index = await indexOfFiles(paths, flags);
  await writeFileAtomic(flags.output, index.toBytes());
  return index.size;
}
