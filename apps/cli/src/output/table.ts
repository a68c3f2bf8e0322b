import { extname } from "node:path";
import { SamesenseError } from "@samesense/core";
import {
  createTableWriter,
  type Row,
  type TableInfo,
  type TableWriter,
  tableFormatOf,
  writeWorkbook,
} from "@samesense/formats";
import { writeFileAtomic } from "@samesense/formats/node";
import { TABLE_OUTPUTS, type TableOutputFlags } from "../input/table-options.js";
import { assertWritable } from "./file.js";
import { print, printableLines } from "./terminal.js";

/** A row, and the results that follow its own cells. */
export type ResultRow = [row: Row, added: readonly unknown[]];

function askedFormat({ output, json }: TableOutputFlags) {
  const named = tableFormatOf(output);
  if (/^\.(?:xls[bm]?|ods|numbers)$/i.test(extname(output ?? ""))) {
    throw new SamesenseError("INVALID_OPTION", `Tables are written as ${TABLE_OUTPUTS}, not as ${output}.`);
  }
  if (json && (named === "csv" || named === "tsv" || named === "xlsx")) {
    throw new SamesenseError("INVALID_OPTION", `--json does not fit ${output}. Leave it out, or name a JSON file.`);
  }
  return json && named !== "json" ? "jsonl" : named === "text" ? undefined : named;
}

/** Refuses a bad destination before the work, not after it. */
export async function checkTableOutput(flags: TableOutputFlags, inputs: readonly (string | undefined)[]) {
  askedFormat(flags);
  if (flags.output) await assertWritable(flags.output, inputs);
}

/** Whether the table goes to a terminal. */
export const showsRows = ({ output }: TableOutputFlags) => !output && process.stdout.isTTY === true;

const LINE_WRITER: TableWriter = { header: "", row: ([text]) => `${text}\n` };

const LIKE_INPUT = { text: "tsv", tsv: "tsv", csv: "csv", xlsx: "csv", json: "jsonl", jsonl: "jsonl" } as const;

type Batches = AsyncIterable<ResultRow[]> | Iterable<ResultRow[]>;

/** A number only if nothing is lost by it: "007" and a 16-digit card number stay text. */
const numberOrText = (cell: unknown) =>
  typeof cell === "string" && /^-?[\d.]{1,15}$/.test(cell) && String(Number(cell)) === cell ? Number(cell) : cell;

async function workbookOf({ columns }: TableInfo, added: string[], batches: Batches, hasHeader: boolean) {
  const rows: ResultRow[] = [];
  for await (const batch of batches) for (const row of batch) rows.push(row);
  // Only now are all the columns of a JSON Lines stream known.
  const grid = rows.map(([{ cells }, results]) =>
    [...columns.map((_, column) => cells[column]), ...results].map(numberOrText),
  );
  return writeWorkbook(hasHeader ? [[...columns, ...added], ...grid] : grid);
}

const lineOf = (writer: TableWriter, [{ cells, json }, added]: ResultRow) => writer.row(cells, added, json);

async function* jsonArrayOf(writer: TableWriter, batches: Batches) {
  let count = 0;
  yield "[";
  for await (const batch of batches) {
    yield batch.map((row) => `${count++ > 0 ? "," : ""}\n  ${lineOf(writer, row).trimEnd()}`).join("");
  }
  yield "\n]\n";
}

/** Writes a table back with result columns added, in its own format unless another is asked for. */
export async function writeTable(
  table: TableInfo,
  addedNames: readonly string[],
  batches: Batches,
  flags: TableOutputFlags,
): Promise<void> {
  const { output } = flags;
  const format = askedFormat(flags) ?? LIKE_INPUT[table.format];
  const isShown = showsRows(flags);
  // The column "group.name" of a JSON record takes the key "group".
  const taken = new Set(table.columns.map((name) => name.toLowerCase().split(".")[0]));
  const added = addedNames.map((name) => (taken.has(name) ? `samesense_${name}` : name));
  // Made-up column names are of use only beside added ones.
  const hasHeader = table.hasHeader || added.length > 0;
  // Only the output's name can ask for a workbook.
  if (format === "xlsx") return writeFileAtomic(output as string, await workbookOf(table, added, batches, hasHeader));
  const isPlainList = table.format === "text" && !hasHeader && !askedFormat(flags);
  const writer = isPlainList
    ? LINE_WRITER
    : createTableWriter(table.columns, {
        format: format === "json" ? "jsonl" : format,
        added,
        delimiter: table.format === "csv" ? table.delimiter : undefined,
        bom: format === "csv" && !isShown,
      });
  async function* lines() {
    yield hasHeader ? writer.header : writer.header.replace(/[^\uFEFF]+/, "");
    for await (const batch of batches) yield batch.map((row) => lineOf(writer, row)).join("");
  }
  const pieces = format === "json" ? jsonArrayOf(writer, batches) : lines();
  if (output) return writeFileAtomic(output, pieces);
  for await (const piece of pieces) await print(isShown ? printableLines(piece) : piece);
}
