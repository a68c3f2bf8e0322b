import { SamesenseError } from "@samesense/core";
import { ambiguous, listed } from "../errors.js";
import { foldName, uniqueNames } from "../names.js";
import { mapBatches, peek, prepend } from "../streams.js";
import { isFilled, isNumeric, isSentence } from "./cells.js";
import type { Row, TableOptions, Wanted } from "./types.js";

export const SAMPLE_ROWS = 200;
const MAX_TITLE_ROWS = 20;

/** Each row gets a cell for every column, so a table without this limit could take memory by the square of its size. */
export function assertWidth(columns: number, line: number): void {
  if (columns <= 2000) return;
  throw new SamesenseError(
    "INPUT_TOO_LARGE",
    `Line ${line}: the table has over 2,000 columns or keys. Keep only those that you need.`,
  );
}

const filledCount = ({ cells }: Row) => cells.filter(isFilled).length;
const usedWidth = ({ cells }: Row) => cells.findLastIndex(isFilled) + 1;

/** Blank lines, rows of bare delimiters, Excel's `sep=` line and the fences of a copied code block. */
const isPadding = ({ cells, line }: Row) =>
  cells.length > 0 &&
  (!cells.some(isFilled) ||
    (cells.length <= 2 && !cells[1] && (line === 1 ? /^(?:```\w*|sep=.?)$/ : /^```$/).test(cells[0])));

/** The index of the row that has the most expected names and only a title or such above it; -1 if none. */
export function findNamedHeader(rows: Row[], wanted: Wanted): number {
  let best = -1;
  let bestScore = 0;
  const firstGap = rows.findIndex(
    ({ line }, index) => index > 0 && (rows[index - 1].line < line - 1 || rows[index - 1].cells.length === 0),
  );
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const names = wanted.countNames(row.cells);
    if (names === 0) continue;
    const width = filledCount(row);
    const above = rows.slice(0, index);
    const isSetApart = index === firstGap;
    if (names < 2 && !isSetApart && !above.every((title) => filledCount(title) < width)) continue;
    const score = names + width / (width + 1);
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  return best;
}

const unsure = ({ line, cells }: Row) =>
  ambiguous(
    `Line ${line} (${listed(cells)}) could be a header or data. ` +
      `Pass "header": ${line} (--header ${line}) or "header": false (--no-header).`,
  );

/** The index of the header among the first rows; -1 if there is none. */
function findHeader(rows: Row[], wanted: Wanted): number {
  const named = findNamedHeader(rows, wanted);
  if (named >= 0) {
    const { cells } = rows[named];
    if (wanted.countNames(cells) > 1 || cells.some((cell) => wanted.givenNames.includes(foldName(cell)))) return named;
    // One expected word may as well be a label in the data, such as "question" in a column of kinds.
    if (!cells.some((cell) => isSentence(cell) || isNumeric(cell))) return named;
  }
  const widest = Math.max(...rows.map(filledCount));
  const start = widest > 1 ? rows.findIndex((row) => filledCount(row) > 1) : 0;
  const first = rows[start];
  if (!first || start >= MAX_TITLE_ROWS) return -1;
  const below = (column: number) => rows.slice(start + 1).flatMap(({ cells }) => cells[column]?.trim() || []);
  const headsNumbers = (cell: string, column: number) =>
    /\p{L}/u.test(cell) &&
    !/^(?:n\/?a|nan|null|none|#.+)$/i.test(cell) &&
    below(column).length > 0 &&
    below(column).every(isNumeric);
  if (first.cells.some(isNumeric)) return -1;
  if (first.cells.some(headsNumbers)) return start;
  if (named >= 0) throw unsure(rows[named]);
  if (wanted.hasShortTexts || first.cells.some(isSentence)) return -1;
  const headsSentences = (_: string, column: number) =>
    below(column).length > 0 && below(column).filter(isSentence).length >= 0.8 * below(column).length;
  if (!first.cells.some(headsSentences)) return -1;
  const isColumnName = (cell: string) =>
    /^\w+_\w+$|^[a-z]+[A-Z]\w+$/.test(cell) || wanted.countNames(cell.split(" ")) > 0;
  if (first.cells.some((cell, column) => headsSentences(cell, column) && isColumnName(cell))) return start;
  throw unsure(first);
}

function chooseHeader(rows: Row[], wanted: Wanted, header: TableOptions["header"]): number {
  if (header === undefined) return findHeader(rows, wanted);
  if (header === false || rows.length === 0) return -1;
  const index = header === true ? 0 : rows.findIndex(({ line }) => line === header);
  if (index >= 0) return index;
  throw new SamesenseError("INVALID_OPTION", `The option "header" names line ${header}, but no row starts there.`);
}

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
