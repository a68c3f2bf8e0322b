import { extname } from "node:path";
import { SamesenseError } from "@samesense/core";
import { type ResultBatches, type TableInfo, tableFormatOf, writeBack } from "@samesense/formats";
import { writeFileAtomic } from "@samesense/formats/node";
import { TABLE_OUTPUTS, type TableOutputFlags } from "../input/table-options.js";
import { assertWritable } from "./file.js";
import { note, print, printableLines } from "./terminal.js";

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

/** A workbook is written only to a file of that name, and bare JSON records are of more use to a pipe as lines. */
const likeInput = ({ format, wrapper }: TableInfo) =>
  format === "xlsx" ? "csv" : format === "json" && !wrapper ? "jsonl" : format;

/** Writes a table back with result columns added, in its own format unless another is asked for. */
export async function writeTable(
  table: TableInfo,
  added: readonly string[],
  batches: ResultBatches,
  flags: TableOutputFlags,
): Promise<void> {
  const format = askedFormat(flags) ?? likeInput(table);
  if (table.wrapper && format !== "json")
    note("Only the records are written. A .json output keeps the keys around them.");
  const isShown = showsRows(flags);
  const pieces = writeBack(table, batches, { format, added, bom: format === "csv" && !isShown });
  if (flags.output) return writeFileAtomic(flags.output, pieces);
  for await (const piece of pieces as AsyncIterable<string>) await print(isShown ? printableLines(piece) : piece);
}
