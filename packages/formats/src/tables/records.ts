import { assertOptions, describeValue, rule, SamesenseError } from "@samesense/core";
import { openBytes } from "../decode.js";
import { naming, namingEach } from "../errors.js";
import { uniqueNames } from "../names.js";
import { collect, type Input, mapBatches, peek } from "../streams.js";
import { isFilled, parseNumber } from "./cells.js";
import { choosePair, chooseScore, chooseText, columnNamed, findColumn, proseColumns, wantTexts } from "./columns.js";
import { SAMPLE_ROWS } from "./layout.js";
import { openTable } from "./open.js";
import {
  COLUMN_RULE,
  type Column,
  type Row,
  TABLE_RULES,
  type TableInfo,
  type TableOptions,
  type TableStream,
  type Wanted,
} from "./types.js";

export interface RecordOptions extends TableOptions {
  /** The columns that hold the text. A record's are joined by line breaks; pairs take exactly two. */
  columns?: Column[];
  /** Default: a column called "id", else the row's number from 1. */
  id?: Column;
  /** A longer text is marked "oversized". Default: 100,000 characters. */
  maxLength?: number;
}

export interface PairOptions extends RecordOptions {
  /** The column of gold scores. Default: one called score, gold, label or the like. */
  score?: Column;
}

export interface CheckedRow extends Row {
  /** Unique: a repeated id becomes "7#2", and a missing one "row-3". The cell keeps what the file had. */
  id: string;
  /** Set when the text should not be used. The row is there to be reported and written back. */
  problem?: "empty" | "oversized";
}

export interface TextRecord extends CheckedRow {
  text: string;
  /** Set where the record is a whole Markdown or HTML file. */
  format?: "markdown" | "html";
}

export interface TextPair extends CheckedRow {
  a: string;
  b: string;
  /** Absent where the cell is empty or no number. */
  gold?: number;
}

/** Indexes into `columns`, from 0. */
export interface ChosenColumns {
  textColumns: number[];
  /** Others that hold phrases or sentences, such as the answers beside a column of questions. */
  otherTextColumns: number[];
  idColumn?: number;
  scoreColumn?: number;
}

export type RecordStream<Item = TextRecord> = TableStream<Item> & ChosenColumns;
export type RecordTable<Item = TextRecord> = TableInfo & ChosenColumns & { rows: Item[] };

export const RECORD_RULES = {
  ...TABLE_RULES,
  columns: rule.listOf(COLUMN_RULE),
  id: COLUMN_RULE,
  maxLength: rule.integer(1),
};

/** Keeps the ids of several files apart. */
export interface IdScope {
  prefix: string;
  unique(id: string): string;
}

/** Picks the columns of text in an open table. `check` gives a row its id and problem. */
async function pickTexts(table: TableStream, options: RecordOptions, choose: typeof chooseText, scope?: IdScope) {
  const { head, all } = await peek(table.batches, SAMPLE_ROWS);
  const sample = head.flat().slice(0, SAMPLE_ROWS);
  const { columns } = table;
  const isEmpty = sample.length === 0;
  const id = options.id === undefined || isEmpty ? columnNamed(columns, ["id"]) : findColumn(columns, options.id);
  const given = options.columns?.length ? options.columns : undefined;
  const textColumns = isEmpty
    ? []
    : (given?.map((column) => findColumn(columns, column)) ?? choose(columns, sample, id));
  const { maxLength = 100_000 } = options;
  const unique = scope?.unique ?? (id < 0 ? (number: string) => number : uniqueNames());
  let count = 0;
  function check(row: Row, texts: string[]): CheckedRow {
    count++;
    const prefix = scope?.prefix ?? "";
    const own = id < 0 ? `${prefix}${count}` : row.cells[id].trim() || `${prefix}row-${count}`;
    const checked: CheckedRow = Object.assign(row, { id: unique(own) });
    if (id >= 0 && checked.id !== own) checked.warning ??= `repeats the id ${describeValue(own)}`;
    if (texts.includes("")) checked.problem = "empty";
    else if (texts.some(({ length }) => length > maxLength)) checked.problem = "oversized";
    return checked;
  }
  const otherTextColumns = proseColumns(columns, sample, [id, ...textColumns]);
  const info = { ...table, textColumns, otherTextColumns, ...(id >= 0 && { idColumn: id }) };
  return { info, sample, check, rows: all };
}

export async function recordsOf(table: TableStream, options: RecordOptions, scope?: IdScope): Promise<RecordStream> {
  const { info, check, rows } = await pickTexts(table, options, chooseText, scope);
  const batches = mapBatches(rows, (row): TextRecord => {
    const text = info.textColumns
      .map((column) => row.cells[column].trim())
      .filter(Boolean)
      .join("\n");
    return Object.assign(check(row, [text]), { text });
  });
  return { ...info, batches: namingEach(options.name, batches) };
}

function withTable<Result>(
  input: Input,
  options: TableOptions,
  wanted: Wanted,
  use: (table: TableStream) => Promise<Result>,
): Promise<Result> {
  return naming(options.name, async () => {
    const bytes = await openBytes(input);
    return openTable(bytes, options, wanted).then(use).catch(bytes.abandon);
  });
}

export function openRecords(input: Input, options: RecordOptions, scope?: IdScope): Promise<RecordStream> {
  const wanted = wantTexts([...(options.columns ?? []), options.id], false);
  return withTable(input, options, wanted, (table) => recordsOf(table, options, scope));
}

/** Opens a table of texts and gives its rows in batches, without holding the file. */
export async function streamRecords(input: Input, options: RecordOptions = {}): Promise<RecordStream> {
  assertOptions(options, RECORD_RULES);
  return openRecords(input, options);
}

/** Opens a table of pairs of texts, with gold scores if it has them, and gives its rows in batches. */
export async function streamPairs(input: Input, options: PairOptions = {}): Promise<RecordStream<TextPair>> {
  assertOptions(options, { ...RECORD_RULES, score: COLUMN_RULE });
  if (options.columns?.length && options.columns.length !== 2) {
    throw new SamesenseError(
      "INVALID_OPTION",
      `Pairs take two "columns" (--column), but got ${options.columns.length}.`,
    );
  }
  const wanted = wantTexts([...(options.columns ?? []), options.id, options.score], true);
  return withTable(input, options, wanted, async (table) => {
    const { info, sample, check, rows } = await pickTexts(table, options, choosePair);
    const score =
      options.score === undefined || sample.length === 0
        ? chooseScore(info.columns, sample, info.hasHeader, info.textColumns)
        : findColumn(info.columns, options.score);
    const batches = mapBatches(rows, (row) => {
      const [a, b] = info.textColumns.map((column) => row.cells[column].trim());
      const pair: TextPair = Object.assign(check(row, [a, b]), { a, b });
      const cell = score < 0 ? "" : row.cells[score];
      // A workbook may show fewer digits than it keeps.
      const stored = row.stored?.[score];
      const gold = parseNumber(stored?.type === "number" ? stored.value : cell);
      if (gold !== undefined) pair.gold = gold;
      else if (isFilled(cell)) pair.warning ??= `has the score ${describeValue(cell)}, which is no plain number`;
      return pair;
    });
    return { ...info, ...(score >= 0 && { scoreColumn: score }), batches: namingEach(options.name, batches) };
  });
}

/** Reads the rest of a stream of records or pairs. */
export async function collectRows<Item extends Row>({
  batches,
  ...info
}: RecordStream<Item>): Promise<RecordTable<Item>> {
  const rows = await collect(batches);
  for (const { cells } of rows) while (cells.length < info.columns.length) cells.push("");
  return { ...info, rows };
}

/** Reads a whole table of texts. */
export async function readRecords(input: Input, options?: RecordOptions): Promise<RecordTable> {
  return collectRows(await streamRecords(input, options));
}

/** Reads a whole table of pairs. */
export async function readPairs(input: Input, options?: PairOptions): Promise<RecordTable<TextPair>> {
  return collectRows(await streamPairs(input, options));
}

/** One line to tell the user about a row, or undefined if all is well. */
export function describeRow({ line, problem, warning }: CheckedRow): string | undefined {
  const what = [problem && (problem === "empty" ? "has an empty text" : "has too long a text"), warning].filter(
    Boolean,
  );
  return what.length > 0 ? `Line ${line} ${what.join(", and ")}.` : undefined;
}
