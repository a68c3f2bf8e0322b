import { assertOptions, describeValue, rule, SamesenseError } from "@samesense/core";
import { uniqueNames } from "../names.js";
import { guardFormula, textOf } from "./cells.js";
import { TABLE_RULES } from "./types.js";

export interface WriterOptions {
  /** Default: "csv". */
  format?: "csv" | "tsv" | "jsonl";
  /** Names of result columns that follow the table's own. One that is taken gets a number: "score_2". */
  added?: string[];
  /** For CSV. With ";", numbers get a decimal comma, as the spreadsheets that use it expect. Default: ",". */
  delimiter?: string;
  /** Start with a byte-order mark, without which Excel misreads UTF-8. Default: true for CSV only. */
  bom?: boolean;
}

/** Turns rows into text one at a time. Both parts end with their line end. */
export interface TableWriter {
  /** Write this first. Empty for JSON Lines. */
  header: string;
  /** In JSON Lines, a row's own `json` stands in for its cells. */
  row(cells: readonly unknown[], added?: readonly unknown[], json?: string): string;
}

/** What stands between an object's braces, on one line. Undefined if it has comments, or one of the names `taken`. */
function membersOf(json: string, taken: string[]): string | undefined {
  try {
    const parsed = JSON.parse(json);
    if (taken.some((name) => Object.hasOwn(parsed, name))) return undefined;
  } catch {
    return undefined;
  }
  return json
    .slice(1, -1)
    .replace(/[\r\n]\s*/g, "")
    .trim();
}

/**
 * A writer of CSV, TSV or JSON Lines. In CSV and TSV, text that a spreadsheet would run as a formula gets an
 * apostrophe before it, which our readers take off; arrays and objects are written as JSON.
 */
export function createTableWriter(columns: readonly string[], options: WriterOptions = {}): TableWriter {
  const names = rule.listOf(rule.string);
  assertOptions(options, {
    format: rule.oneOf(["csv", "tsv", "jsonl"]),
    added: names,
    delimiter: TABLE_RULES.delimiter,
    bom: rule.boolean,
  });
  if (!names.accepts(columns)) {
    throw new SamesenseError("INVALID_INPUT", `columns must be an array of strings, but is ${describeValue(columns)}.`);
  }
  const { format = "csv", added: addedNames = [], bom = format === "csv" } = options;
  const width = columns.length;
  const unique = uniqueNames("_");
  const header = [...columns, ...addedNames].map((name) => unique(name));
  // Cells of columns that a JSON Lines stream met after the header was written go last, so results keep their place.
  const arrange = (cells: readonly unknown[], added: readonly unknown[]) => {
    const values = cells.slice(0, width);
    while (values.length < width) values.push(undefined);
    for (let index = 0; index < addedNames.length; index++) values.push(added[index]);
    return cells.length > width ? values.concat(cells.slice(width)) : values;
  };

  if (format === "jsonl") {
    const member = (value: unknown, index: number) => {
      header[index] ??= unique(columns[index - addedNames.length] ?? `column${index + 1}`);
      return `${JSON.stringify(header[index])}:${JSON.stringify(value) ?? "null"}`;
    };
    const resultNames = header.slice(width);
    const row: TableWriter["row"] = (cells, added = [], json) => {
      const own = json?.[0] === "{" && membersOf(json, resultNames);
      const members = own
        ? [own, ...resultNames.map((_, index) => member(added[index], width + index))]
        : arrange(cells, added).map(member);
      return `{${members.join(",")}}\n`;
    };
    return { header: "", row };
  }

  const delimiter = format === "tsv" ? "\t" : (options.delimiter ?? ",");
  // A spreadsheet may split CSV at another delimiter than ours, and find a formula after it.
  const special = format === "tsv" ? /["\t\r\n]|^\uFEFF/ : /["\t\r\n,;|]|^\s|\s$/;
  const cellText = (value: unknown, isQuoted: boolean) => {
    if (typeof value === "number") return delimiter === ";" ? String(value).replace(".", ",") : String(value);
    const text = guardFormula(textOf(value));
    return isQuoted || special.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  function line(values: unknown[]): string {
    // A TSV row with a tab in a cell is quoted throughout, or it could pass for rows with stray quotation marks.
    const isQuoted = format === "tsv" && values.some((value) => typeof value === "string" && value.includes("\t"));
    return (
      (values.map((value) => cellText(value, isQuoted)).join(delimiter) || '""') + (format === "csv" ? "\r\n" : "\n")
    );
  }
  return { header: (bom ? "\uFEFF" : "") + line(header), row: (cells, added = []) => line(arrange(cells, added)) };
}
