import { extname } from "node:path";
import { SamesenseError } from "@samesense/core";
import { createTableWriter, type TableInfo, type TableWriter, tableFormatOf } from "@samesense/formats";
import { writeFileAtomic } from "@samesense/formats/node";
import type { TableOutputFlags } from "../input/table-options.js";
import { assertWritable } from "./file.js";
import { print, printableLines } from "./terminal.js";

/** A row's own cells, and the results that follow them. */
export type ResultRow = [cells: readonly unknown[], added: readonly unknown[]];

function askedFormat({ output, json }: TableOutputFlags) {
  const named = tableFormatOf(output);
  if (named === "xlsx" || named === "json" || /^\.(?:xls|ods)$/i.test(extname(output ?? ""))) {
    throw new SamesenseError("INVALID_OPTION", `Tables are written as .csv, .tsv or .jsonl, not as ${output}.`);
  }
  if (json && (named === "csv" || named === "tsv")) {
    throw new SamesenseError("INVALID_OPTION", `--json does not fit ${output}. Leave it out, or name a .jsonl file.`);
  }
  return json ? "jsonl" : named === "text" ? undefined : named;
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

/** Writes a table back with result columns added, in its own format unless another is asked for. */
export async function writeTable(
  table: TableInfo,
  addedNames: readonly string[],
  batches: AsyncIterable<ResultRow[]> | Iterable<ResultRow[]>,
  flags: TableOutputFlags,
): Promise<void> {
  const format = askedFormat(flags) ?? LIKE_INPUT[table.format];
  const isShown = showsRows(flags);
  const taken = new Set(table.columns.map((name) => name.toLowerCase()));
  const isPlainList = table.format === "text" && !table.hasHeader && addedNames.length === 0 && !askedFormat(flags);
  const writer = isPlainList
    ? LINE_WRITER
    : createTableWriter(table.columns, {
        format,
        added: addedNames.map((name) => (taken.has(name) ? `samesense_${name}` : name)),
        delimiter: table.format === "csv" ? table.delimiter : undefined,
        bom: format === "csv" && !isShown,
      });
  async function* pieces() {
    // Made-up column names are of use only beside added ones.
    yield table.hasHeader || addedNames.length > 0 ? writer.header : writer.header.replace(/[^\uFEFF]+/, "");
    for await (const batch of batches) yield batch.map(([cells, added]) => writer.row(cells, added)).join("");
  }
  if (flags.output) return writeFileAtomic(flags.output, pieces());
  for await (const piece of pieces()) await print(isShown ? printableLines(piece) : piece);
}
