import { collectRows, type RecordTable } from "@samesense/formats";
import { type RecordFileOptions, streamRecordFile } from "@samesense/formats/node";
import { totalBytes, withProgress } from "../output/progress.js";
import { rowReporter } from "../output/row-notes.js";

/** Reads a table or folder into memory, and reports its odd rows. */
export async function readTable(path: string, options: RecordFileOptions): Promise<RecordTable> {
  const table = await withProgress("reading", await totalBytes([path]), async (onBytes) =>
    collectRows(await streamRecordFile(path, { ...options, onBytes })),
  );
  const reporter = rowReporter(path, table, options.columns);
  for (const row of table.rows) reporter.check(row);
  reporter.finish();
  return table;
}

/** The rows whose text can be used, as records for the search package. */
export const usableRecords = ({ rows }: RecordTable) =>
  rows.filter(({ problem }) => !problem).map(({ id, text, format }) => ({ id, text, format }));
