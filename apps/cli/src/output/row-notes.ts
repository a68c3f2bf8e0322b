import { type CheckedRow, describeRow, type TableInfo } from "@samesense/formats";
import { nameOf } from "../input/sources.js";
import { counted } from "./layout.js";
import { note } from "./terminal.js";

const MAX_ROW_NOTES = 10;

/** Tells the user about a table's odd rows, without flooding the terminal. Call `finish` after the last. */
export function rowReporter(path: string, table: TableInfo) {
  const name = nameOf(path);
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
