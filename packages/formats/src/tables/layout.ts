import { SamesenseError } from "@samesense/core";
import { listed } from "../errors.js";
import { uniqueNames } from "../names.js";
import { mapBatches, peek, prepend } from "../streams.js";
import { isFilled, isNumeric, isSentence } from "./cells.js";
import { chooseHeader, usedWidth } from "./header.js";
import type { Row, TableOptions, Wanted } from "./types.js";

export const SAMPLE_ROWS = 200;

/** Each row gets a cell for every column, so a table without this limit could take memory by the square of its size. */
export function assertWidth(columns: number, line: number): void {
  if (columns <= 2000) return;
  throw new SamesenseError(
    "INPUT_TOO_LARGE",
    `Line ${line}: the table has over 2,000 columns or keys. Keep only those that you need.`,
  );
}

/** Blank lines, rows of bare delimiters, Excel's `sep=` line and the fences of a copied code block. */
const isPadding = ({ cells, line }: Row) =>
  cells.length > 0 &&
  (!cells.some(isFilled) ||
    (cells.length <= 2 && !cells[1] && (line === 1 ? /^(?:```\w*|sep=.?)$/ : /^```$/).test(cells[0])));

export const withoutPadding = (rows: Row[]) => rows.filter((row) => !isPadding(row));

/** Finds the header of a grid of cells, and gives every row below it one cell for each column. */
export async function layOut(grid: AsyncIterable<Row[]>, wanted: Wanted, header: TableOptions["header"], joiner = " ") {
  async function* filled() {
    for await (const batch of grid) yield withoutPadding(batch);
  }
  const rest = filled();
  const rows = (await peek(rest, SAMPLE_ROWS + (typeof header === "number" ? header : 0))).head.flat();
  const index = chooseHeader(typeof header === "number" ? rows : rows.slice(0, SAMPLE_ROWS), wanted, header);
  const names = rows[index]?.cells ?? [];
  const body = rows.slice(index + 1);
  const widest = body.reduce((most, row) => Math.max(most, usedWidth(row)), 0);
  // Unnamed columns count where the header has a place for them and some row fills it.
  const width = index < 0 ? Math.max(1, widest) : Math.max(usedWidth(rows[index]), Math.min(names.length, widest), 1);
  assertWidth(width, rows[0]?.line);
  const unique = uniqueNames("_");
  const columns = Array.from({ length: width }, (_, column) => unique(names[column]?.trim() || `column${column + 1}`));

  function fit(row: Row): Row {
    const { cells } = row;
    if (cells.length === width) return row;
    const used = usedWidth(row);
    if (used > width) {
      cells[width - 1] = cells.slice(width - 1, used).join(joiner);
      if (width > 1) row.warning = `has ${used} cells for ${width} columns; the last column holds the rest`;
    }
    while (cells.length < width) cells.push("");
    cells.length = width;
    return row;
  }
  const notes = index > 0 ? [`The header is on line ${rows[index].line}; the lines above it were left out.`] : [];
  if (index < 0 && header === undefined && rows[0]?.cells.every((cell) => !isSentence(cell) && !isNumeric(cell))) {
    const { line, cells } = rows[0];
    notes.push(
      `Line ${line} (${listed(cells)}) was read as data. If it is a header, pass "header" (--header ${line}).`,
    );
  }
  return { columns, hasHeader: index >= 0, notes, batches: mapBatches(prepend([body], rest), fit) };
}
