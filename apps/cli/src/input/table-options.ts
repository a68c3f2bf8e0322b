import type { RecordOptions } from "@samesense/formats";
import { type Command, Option } from "commander";
import { positiveInteger, repeated } from "./flags.js";
import { encodingOption } from "./sources.js";

export interface LayoutFlags {
  column?: string[];
  sheet?: string;
  header?: number | false;
  delimiter?: string;
  quotes?: boolean;
  encoding?: string;
}

export interface TableFlags extends LayoutFlags {
  id?: string;
  inputFormat?: RecordOptions["format"];
}

const LAYOUT_FLAGS = ["column", "sheet", "header", "delimiter", "quotes"];
export const TABLE_FLAGS = [...LAYOUT_FLAGS, "id", "inputFormat"];

/** For the help on an argument. */
export const TABLE = 'a text, CSV, TSV, Excel, JSON or JSON Lines file, a folder of documents, or "-"';
export const TABLES = 'text, CSV, TSV, Excel, JSON or JSON Lines files, Markdown or HTML documents, folders, or "-"';

const TABS = new Set(["tab", "\\t"]);

/** The options of any file with rows and columns. */
export const addLayoutOptions = (command: Command, columnHelp: string) =>
  command
    .optionsGroup("Reading files:")
    .option("-c, --column <name>", columnHelp, repeated)
    .option("--sheet <name>", "a workbook's sheet, by name or number")
    .option("--header <line>", "the line that names the columns", positiveInteger)
    .option("--no-header", "no line names the columns")
    .option("--delimiter <character>", 'what stands between cells, or "tab"', (each) => (TABS.has(each) ? "\t" : each))
    .option("--no-quotes", "quotation marks are text, and enclose no cells")
    .addOption(encodingOption());

export const addTableOptions = (command: Command, columnHelp = "a column of text, by name or number; repeatable") =>
  addLayoutOptions(command, columnHelp)
    .option("--id <name>", "the column that identifies a row")
    .addOption(
      new Option("--input-format <format>", "where the name and content do not tell").choices([
        "text",
        "csv",
        "tsv",
        "xlsx",
        "json",
        "jsonl",
      ]),
    );

export const layoutOptionsOf = ({ column, sheet, header, delimiter, quotes, encoding }: LayoutFlags) => ({
  columns: column,
  sheet,
  header,
  delimiter,
  // Commander makes this true when --no-quotes is absent, where the file should decide.
  quotes: quotes === false ? false : undefined,
  encoding,
});

export const tableOptionsOf = (flags: TableFlags) => ({
  ...layoutOptionsOf(flags),
  id: flags.id,
  format: flags.inputFormat,
});

export interface TableOutputFlags {
  output?: string;
  json?: boolean;
}

export const TABLE_OUTPUTS = ".csv, .tsv, .xlsx, .json or .jsonl";

export const addTableOutputOptions = (command: Command, jsonHelp = "write JSON Lines") =>
  command
    .optionsGroup("Output:")
    .option("-o, --output <file>", `write the table to a ${TABLE_OUTPUTS} file`)
    .option("--json", jsonHelp);
