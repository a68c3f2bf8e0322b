import {
  describeRow,
  type RecordTable,
  type ResultRow,
  readRecords,
  type TextRecord,
  writeBack,
} from "@samesense/formats";
import {
  type DuplicateGroup,
  findDuplicatesInParallel,
  type Hit,
  MAX_LIMIT,
  MAX_RECORD_CHARACTERS,
  type Progress,
  SearchIndex,
} from "@samesense/search";
import { count } from "../ui/numbers.js";
import { type Choice, fileProblem, type PickedFile, READING_SHARE, readFile, withoutAdvice } from "./files.js";
import { startJob } from "./jobs.js";

const HITS_AT_ONCE = 10;
const GROUPING_STAGES: Progress["stage"][] = ["reading", "pairing", "comparing", "grouping"];

interface Records {
  table: RecordTable;
  index: SearchIndex;
  rowOf: Map<string, TextRecord>;
  /** The latest search, kept for paging and downloading. */
  found?: { query: string; hits: Hit[]; weaker?: Hit[] };
  groups?: DuplicateGroup[];
}

let pending: Records;
let records: Records;

function choicesOf({ columns, textColumns, sheets }: RecordTable): Choice[] {
  const chosen = textColumns.map((column) => columns[column]);
  const choices: Choice[] = sheets ? [{ option: "sheet", candidates: sheets.names, chosen: sheets.chosen }] : [];
  return columns.length > 1 ? [...choices, { option: "columns", candidates: columns, chosen }] : choices;
}

/** Reads and indexes records. The other functions go on with the old ones until `adoptRecords`. */
export async function openRecords(source: string | PickedFile) {
  const job = startJob("records");
  const maxLength = MAX_RECORD_CHARACTERS;
  const table = await (typeof source === "string"
    ? readRecords(source, { format: "text", maxLength })
    : readFile(source, job, (input, options) => readRecords(input, { ...options, maxLength })));
  const usable = table.rows.filter(({ problem }) => !problem);
  const choices = choicesOf(table);
  if (usable.length === 0 && typeof source !== "string") {
    throw fileProblem({ message: `${source.file.name} has no text to search.`, choice: choices.at(-1) });
  }
  const index = new SearchIndex();
  const onProgress = ({ done, total }: Progress) =>
    job.report(READING_SHARE + ((1 - READING_SHARE) * done) / total, `${count(done)} of ${count(total)}`);
  const texts = usable.map(({ id, text }) => ({ id, text }));
  await index.addAllInParallel(texts, job.run, { onProgress });
  pending = { table, index, rowOf: new Map(usable.map((row) => [row.id, row])) };
  return {
    size: index.size,
    columns: table.hasHeader ? table.textColumns.map((column) => table.columns[column]) : [],
    notes: [...table.notes.map(withoutAdvice), ...table.rows.flatMap((row) => describeRow(row) ?? [])],
    choices,
  };
}

export function adoptRecords(): void {
  records = pending;
}

/** A record as the page shows it: with the cells that are neither its text nor its id. */
function rowView({ table, rowOf }: Records, id: string) {
  const { text, cells } = rowOf.get(id) as TextRecord;
  const isOther = (column: number) => !table.textColumns.includes(column) && column !== table.idColumn;
  const fields = table.columns.flatMap((name, column) =>
    isOther(column) && cells[column].trim() !== "" ? { name, value: cells[column] } : [],
  );
  return { id, text, fields };
}

/** The next few hits. After the last of them come the weaker matches, which the default cut leaves out. */
export function searchRecords({ query, from }: { query: string; from: number }) {
  const { index } = records;
  if (records.found?.query !== query) records.found = { query, hits: index.search(query, { limit: MAX_LIMIT }) };
  const { found } = records;
  const total = found.hits.length;
  const isWeak = from >= total;
  if (isWeak && !found.weaker) {
    const kept = new Set(found.hits.map(({ id }) => id));
    found.weaker = index.search(query, { limit: MAX_LIMIT, minConfidence: 0 }).filter(({ id }) => !kept.has(id));
  }
  const rest = isWeak ? (found.weaker as Hit[]).slice(from - total) : found.hits.slice(from);
  const hits = rest.slice(0, HITS_AT_ONCE).map(({ id, score, confidence, passage, highlights, conflicts }) => ({
    ...rowView(records, id),
    score,
    confidence,
    passage,
    highlights,
    conflicts,
  }));
  const hasMore = rest.length > hits.length || (!isWeak && index.size > total);
  return { query, from, hits, total, isWeak, hasMore, isCapped: total === MAX_LIMIT };
}

export async function groupRecords(ignore: ("number" | "name")[]) {
  const own = records;
  const job = startJob("duplicates");
  let reached = 0;
  function onProgress({ stage, done, total }: Progress): void {
    reached = Math.max(reached, (GROUPING_STAGES.indexOf(stage) + done / total) / GROUPING_STAGES.length);
    job.report(reached, stage);
  }
  own.groups = await findDuplicatesInParallel(own.index, job.run, { ignore, onProgress });
  return own.groups.map(({ members }) => members.map(({ id, score }) => ({ ...rowView(own, id), score })));
}

/** The user's own columns, then the results, in the file's format. A table without ids gets the rows' numbers. */
async function fileOf(name: string, added: string[], rows: [TextRecord, unknown[]][]): Promise<File> {
  const { table } = records;
  const ownId = table.idColumn === undefined ? ["row"] : [];
  const format = table.format === "text" ? "csv" : table.format;
  const results = rows.map(([row, values]): ResultRow => [row, [...ownId.map(() => row.id), ...values]]);
  const pieces: BlobPart[] = [];
  for await (const piece of writeBack(table, [results], { format, added: [...ownId, ...added] }))
    pieces.push(piece as BlobPart);
  return new File(pieces, `${name}.${format}`);
}

const rounded = (score: number) => Number(score.toFixed(4));

export function hitsFile(): Promise<File> {
  const { found, rowOf } = records;
  const rowFor = ({ id, confidence }: Hit): [TextRecord, unknown[]] => [
    rowOf.get(id) as TextRecord,
    [rounded(confidence)],
  ];
  return fileOf("hits", ["confidence"], found?.hits.map(rowFor) ?? []);
}

export function groupsFile(): Promise<File> {
  const { table, groups = [] } = records;
  const places = new Map<string, unknown[]>();
  for (const [group, { representative, members }] of groups.entries()) {
    for (const { id, score } of members) places.set(id, [group + 1, representative.id, rounded(score)]);
  }
  const rows = table.rows.map((row): [TextRecord, unknown[]] => [row, places.get(row.id) ?? []]);
  return fileOf("duplicates", ["group", "representative", "score"], rows);
}

export type RowView = ReturnType<typeof rowView>;
export type RecordsAnswer = Awaited<ReturnType<typeof openRecords>>;
export type HitsAnswer = ReturnType<typeof searchRecords>;
export type GroupsAnswer = Awaited<ReturnType<typeof groupRecords>>;
