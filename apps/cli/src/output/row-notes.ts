import { type CheckedRow, type ChosenColumns, type Column, describeRow, type TableInfo } from "@samesense/formats";
import { nameOf } from "../input/sources.js";
import { counted } from "./layout.js";
import { note } from "./terminal.js";

const MAX_ROW_NOTES = 10;

/** Names the columns that were taken for the text, where others might have been meant. */
function describeChoice({ columns, textColumns, otherTextColumns, idColumn, scoreColumn }: TableInfo & ChosenColumns) {
  if (textColumns.length === 0) return "There are no rows.";
  const namesOf = (some: number[], joiner: string) => some.map((column) => `"${columns[column]}"`).join(joiner);
  const names = namesOf(textColumns, " and ");
  const others = otherTextColumns.length > 0 ? `, not ${namesOf(otherTextColumns, " or ")}` : "";
  const used = [...textColumns, idColumn, scoreColumn];
  const isPlain = names.toLowerCase() === '"text"' || [...columns.keys()].every((column) => used.includes(column));
  return isPlain ? undefined : `Reading ${names} as the text${others}. Pass --column to choose.`;
}

/** Tells the user about a table's odd rows, without flooding the terminal. Call `finish` after the last. */
export function rowReporter(path: string, table: TableInfo & ChosenColumns, askedColumns?: readonly Column[]) {
  const name = nameOf(path);
  const choice = askedColumns ? undefined : describeChoice(table);
  if (choice) note(`${name}: ${choice}`);
  let count = 0;
  const tell = (message?: string) => {
    if (message && ++count <= MAX_ROW_NOTES) note(`${name}: ${message}`);
  };
  return {
    check: (row: CheckedRow, refusal?: string) => tell(refusal ? `Line ${row.line}: ${refusal}` : describeRow(row)),
    finish() {
      if (count > MAX_ROW_NOTES) note(`${name}: ${counted(count - MAX_ROW_NOTES, "more row")} like these.`);
      for (const each of table.notes) note(`${name}: ${each}`);
    },
  };
}
