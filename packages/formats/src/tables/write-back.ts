import { assertOptions, rule } from "@samesense/core";
import { type Row, TABLE_RULES, type TableFormat, type TableInfo } from "./types.js";
import { createTableWriter, type TableWriter } from "./write.js";
import { writeWorkbook } from "./write-workbook.js";

/** A row, and the results that follow its own cells. These start with the cells of `partner`, if there is one. */
export type ResultRow = [row: Row, added: readonly unknown[], partner?: Row];

export type ResultBatches = AsyncIterable<ResultRow[]> | Iterable<ResultRow[]>;

export interface WriteBackOptions {
  /** Default: the table's own. Lines of text that gain columns become TSV. */
  format?: TableFormat;
  /** Names of the results' columns. One that the table has already gets the prefix "samesense_". */
  added?: readonly string[];
  /** Default: true for CSV only. */
  bom?: boolean;
}

const RULES = { format: TABLE_RULES.format, added: rule.listOf(rule.string), bom: rule.boolean };

/** A number only if nothing is lost by it: "007" and a 16-digit card number stay text. */
const numberOrText = (cell: unknown) =>
  typeof cell === "string" && /^-?[\d.]{1,15}$/.test(cell) && String(Number(cell)) === cell ? Number(cell) : cell;

async function workbookOf({ columns }: TableInfo, added: string[], batches: ResultBatches, hasHeader: boolean) {
  const rows: ResultRow[] = [];
  for await (const batch of batches) for (const row of batch) rows.push(row);
  // A workbook has said which of its cells are numbers.
  const typed = (cell: unknown, from?: Row) => (from?.stored ? cell : numberOrText(cell));
  // Only now are all the columns of a JSON Lines stream known.
  const grid = rows.map(([row, results, partner]) => [
    ...columns.map((_, column) => typed(row.cells[column], row)),
    ...results.map((result, column) => typed(result, column < (partner?.cells.length ?? 0) ? partner : undefined)),
  ]);
  const stored = rows.map(([row, , partner]) => [
    ...columns.map((_, column) => row.stored?.[column]),
    ...(partner?.stored ?? []),
  ]);
  return hasHeader ? writeWorkbook([[...columns, ...added], ...grid], [[], ...stored]) : writeWorkbook(grid, stored);
}

const lineOf = (writer: TableWriter, [{ cells, json }, added]: ResultRow) => writer.row(cells, added, json);

async function* jsonOf({ columns, wrapper }: TableInfo, added: string[], batches: ResultBatches) {
  const writer = createTableWriter(columns, { format: "jsonl", added });
  // An item that is no object becomes one only to make room for results.
  const itemOf = (row: ResultRow, { json } = row[0]) =>
    added.length === 0 && json && json[0] !== "{" ? json : lineOf(writer, row).trimEnd();
  let count = 0;
  yield `${wrapper?.before ?? ""}[`;
  for await (const batch of batches) {
    yield batch.map((row) => `${count++ > 0 ? "," : ""}\n  ${itemOf(row)}`).join("");
  }
  yield `\n]${wrapper?.after ?? ""}\n`;
}

/**
 * Gives a table back, in pieces, with results added to its rows. In its own format it is as it came: CSV keeps its
 * delimiter, a workbook its cells' types and formats, and JSON its types, nesting and the keys around the records.
 */
export async function* writeBack(
  table: TableInfo,
  batches: ResultBatches,
  options: WriteBackOptions = {},
): AsyncGenerator<string | Uint8Array> {
  assertOptions(options, RULES);
  const { format = table.format, added: names = [], bom } = options;
  // The column "group.name" of a JSON record takes the key "group".
  const taken = new Set(table.columns.map((name) => name.toLowerCase().split(".")[0]));
  const added = names.map((name) => (taken.has(name) ? `samesense_${name}` : name));
  // Made-up column names are of use only beside added ones.
  const hasHeader = table.hasHeader || added.length > 0;
  if (format === "xlsx") yield await workbookOf(table, added, batches, hasHeader);
  else if (format === "json") yield* jsonOf(table, added, batches);
  else {
    const delimiter = table.format === "csv" ? table.delimiter : undefined;
    const writer: TableWriter =
      format === "text" && table.columns.length === 1 && !hasHeader
        ? { header: "", row: ([text]) => `${text}\n` }
        : createTableWriter(table.columns, { format: format === "text" ? "tsv" : format, added, delimiter, bom });
    yield hasHeader ? writer.header : writer.header.replace(/[^\uFEFF]+/, "");
    for await (const batch of batches) yield batch.map((row) => lineOf(writer, row)).join("");
  }
}
