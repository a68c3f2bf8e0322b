import {
  describeRow,
  type RecordOptions,
  type RecordTable,
  type ResultRow,
  readRecords,
  type TextRecord,
  writeBack,
} from "@samesense/formats";
import { findDuplicatesInParallel, load, MAX_RECORD_CHARACTERS, SearchIndex } from "@samesense/search";
import { type FileSource, readFile } from "./files.js";
import { loadData, withProgress } from "./progress.js";
import { takingTurns } from "./turns.js";

export type RecordSource = string | FileSource<RecordOptions>;

const EXCERPT_CHARACTERS = 300;

const indexing = takingTurns();
const grouping = takingTurns();
let opened: { table: RecordTable; index: SearchIndex; rowOf: Map<string, TextRecord> };

function read(source: RecordSource): Promise<RecordTable> {
  const maxLength = MAX_RECORD_CHARACTERS;
  if (typeof source === "string") return readRecords(source, { format: "text", maxLength });
  return readFile(source, (file, options) => readRecords(file, { ...options, maxLength }));
}

/** Reads and indexes the records that the other functions work on. */
export async function openRecords(source: RecordSource) {
  const run = indexing.start();
  const [table] = await Promise.all([read(source), loadData("the language models", load)]);
  const usable = table.rows.filter(({ problem }) => !problem);
  const records = usable.map(({ id, text }) => ({ id, text }));
  const index = new SearchIndex();
  await withProgress("Indexing", "items", (onProgress) => index.addAllInParallel(records, run, { onProgress }));
  opened = { table, index, rowOf: new Map(usable.map((row) => [row.id, row])) };
  return {
    size: index.size,
    columns: table.hasHeader ? table.textColumns.map((column) => table.columns[column]) : [],
    notes: [...table.notes, ...table.rows.flatMap((row) => describeRow(row) ?? [])],
  };
}

export function abandonIndexing(): void {
  indexing.abandon();
  grouping.abandon();
}

export const abandonGrouping = (): void => grouping.abandon();

/** The user's own columns, then the results, in the file's format. A table without ids gets the rows' numbers. */
async function fileOf(
  name: string,
  table: RecordTable,
  added: string[],
  rows: [TextRecord, unknown[]][],
): Promise<File> {
  const ownId = table.idColumn === undefined ? ["row"] : [];
  const format = table.format === "text" ? "csv" : table.format;
  const results = rows.map(([row, values]): ResultRow => [row, [...ownId.map(() => row.id), ...values]]);
  const pieces: BlobPart[] = [];
  for await (const piece of writeBack(table, [results], { format, added: [...ownId, ...added] }))
    pieces.push(piece as BlobPart);
  return new File(pieces, `${name}.${format}`);
}

const rounded = (score: number) => Number(score.toFixed(4));

export async function searchRecords(query: string) {
  const { table, index, rowOf } = opened;
  const found = index.search(query);
  const rows = found.map(({ id, score }): [TextRecord, unknown[]] => [rowOf.get(id) as TextRecord, [rounded(score)]]);
  return { query, hits: found, file: await fileOf("hits", table, ["score"], rows) };
}

export async function groupRecords(ignore: ("number" | "name")[]) {
  const { table, index } = opened;
  const found = await withProgress("Finding duplicates", "items", (onProgress) =>
    findDuplicatesInParallel(index, grouping.start(), { ignore, onProgress }),
  );
  const places = new Map<string, unknown[]>();
  for (const [group, { representative, members }] of found.entries()) {
    for (const { id, score } of members) places.set(id, [group + 1, representative.id, rounded(score)]);
  }
  const rows = table.rows.map((row): [TextRecord, unknown[]] => [row, places.get(row.id) ?? []]);
  const excerpt = (text: string) => (text.length > EXCERPT_CHARACTERS ? `${text.slice(0, EXCERPT_CHARACTERS)}…` : text);
  return {
    groups: found.map(({ members }) => members.map(({ id, text, score }) => ({ id, text: excerpt(text), score }))),
    file: await fileOf("duplicates", table, ["group", "representative", "score"], rows),
  };
}

export type RecordsAnswer = Awaited<ReturnType<typeof openRecords>>;
export type HitsAnswer = Awaited<ReturnType<typeof searchRecords>>;
export type GroupsAnswer = Awaited<ReturnType<typeof groupRecords>>;
