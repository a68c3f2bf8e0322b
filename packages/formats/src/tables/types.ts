import { rule } from "@samesense/core";
import { TEXT_RULES, type TextOptions } from "../decode.js";

export const TABLE_FORMATS = ["text", "csv", "tsv", "xlsx", "json", "jsonl"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** A column's name, in any case, or its number from 1. */
export type Column = string | number;

export interface TableOptions extends TextOptions {
  /** Default: from the name's extension, else from the content. */
  format?: TableFormat;
  /** A workbook's sheet, by name or by number from 1; or the key of the list in a JSON object. */
  sheet?: string | number;
  /** Whether the first row names the columns, or the line of the row that does. Default: from the content. */
  header?: boolean | number;
  /** The character between cells. Default: from the content. */
  delimiter?: string;
  /** Whether quotation marks enclose cells (true) or are text (false). Default: from the content. */
  quotes?: boolean;
}

export const COLUMN_RULE = rule.either(rule.string, rule.integer(1));

export const TABLE_RULES = {
  ...TEXT_RULES,
  format: rule.oneOf(TABLE_FORMATS),
  sheet: COLUMN_RULE,
  header: rule.either(rule.boolean, rule.integer(1)),
  delimiter: {
    expected: "one character other than a quotation mark or line end",
    accepts: (value: unknown) => typeof value === "string" && /^[^"\r\n]$/.test(value),
  },
  quotes: rule.boolean,
};

/** A cell as a workbook keeps it. */
export interface StoredCell {
  type: "text" | "number" | "boolean" | "error";
  /** As the file spells it. A date is a number of days, counted from 1900. */
  value: string;
  /** A number format's code, such as "00000", or the number of a built-in one. */
  format?: string | number;
}

export interface Row {
  /** Where the row starts in the file, from 1. */
  line: number;
  /** One for each of the table's columns, as in the file. */
  cells: string[];
  /** A JSON record as the file has it, so that it can be written back with its types and nesting. */
  json?: string;
  /** From a workbook, each cell that is more than plain text, so that it can be written back with its type and format. */
  stored?: (StoredCell | undefined)[];
  /** Something to tell the user about a row that was read all the same. */
  warning?: string;
}

export interface TableInfo {
  format: TableFormat;
  /** "column1" and so on where the file names none. A JSON Lines stream adds keys that it first meets late. */
  columns: string[];
  hasHeader: boolean;
  /** Of a CSV or TSV file, so that results can be written the same way. */
  delimiter?: string;
  /** Of a workbook with several sheets that are not empty: their names, and the one that was read. */
  sheets?: { names: string[]; chosen: string };
  /** Of a JSON object that holds the list of records, the text on either side of the list. */
  wrapper?: { before: string; after: string };
  /** What was left out, such as a title above the header. */
  notes: string[];
}

/** Rows arrive in batches, in order, and can be read once. */
export interface TableStream<Item = Row> extends TableInfo {
  batches: AsyncGenerator<Item[]>;
}

/** What a caller looks for in a table, which is how its header, delimiter and sheet are recognised. */
export interface Wanted {
  /** How many of a row's cells are column names that the caller expects. */
  countNames(cells: string[]): number;
  /** Names that the user gave: a row that has one is the header. */
  givenNames: string[];
  /** The caller needs several columns, so plain lines would be of no use. */
  needsColumns: boolean;
  /** Short texts are normal, so a first row of them is no sign of a header. */
  hasShortTexts: boolean;
}
