import { SamesenseError } from "@samesense/core";
import { ambiguous, listed } from "../errors.js";
import { foldName } from "../names.js";
import { isFilled, isNumeric, isSentence } from "./cells.js";
import type { Row, TableOptions, Wanted } from "./types.js";

const MAX_TITLE_ROWS = 20;
/** More rows than this, shaped like the table and above a header, are a table themselves. */
const MAX_LOOKALIKE_ROWS = 5;

const filledCount = ({ cells }: Row) => cells.filter(isFilled).length;
export const usedWidth = ({ cells }: Row) => cells.findLastIndex(isFilled) + 1;
/** As a heading that spans several columns leaves. */
const hasGap = (row: Row) => row.cells.findIndex(isFilled) + filledCount(row) < usedWidth(row);
const hasData = ({ cells }: Row) => cells.some((cell) => isSentence(cell) || isNumeric(cell));

const isGivenName = (cell: string, { givenNames }: Wanted) => givenNames.includes(foldName(cell));
const givenCount = ({ cells }: Row, wanted: Wanted) =>
  new Set(cells.filter((cell) => isGivenName(cell, wanted)).map(foldName)).size;

/** A header leaves out all that is above it, so that must be told from the table by its shape. */
function hasOnlyTitleAbove(rows: Row[], index: number, wanted: Wanted): boolean {
  const row = rows[index];
  const above = rows.slice(0, index);
  if (above.every((title) => filledCount(title) < Math.min(2, filledCount(row)))) return true;
  if (hasData(row) && wanted.countNames(row.cells) < 2) return false;
  const width = Math.max(...rows.slice(index, index + MAX_TITLE_ROWS).map(usedWidth));
  const lookalikes = above.filter((title) => usedWidth(title) === width || usedWidth(title) === usedWidth(row));
  const isSetApart = above[index - 1].line < row.line - 1 || above[index - 1].cells.length === 0;
  if (hasData(row)) return above.every((title) => filledCount(title) <= 2) && lookalikes.length === 0;
  const isSmaller = (title: Row) =>
    usedWidth(title) < usedWidth(row) || (hasGap(title) && filledCount(title) < filledCount(row));
  if (above.every(isSmaller)) return true;
  const names = wanted.countNames(row.cells);
  if (lookalikes.length === 0) return isSetApart || names > 1;
  // A title or "Exported by, Anna" has the shape of a narrow table's rows.
  const isNarrow = width <= 2 && lookalikes.length <= MAX_LOOKALIKE_ROWS;
  const hasSentences = lookalikes.filter(({ cells }) => cells.some(isSentence)).length > 1;
  return isNarrow && names === filledCount(row) && (isSetApart || (names > 1 && !hasSentences));
}

/** The index of the row that has the names that the user gave, or else the most expected names; -1 if none. */
export function findNamedHeader(rows: Row[], wanted: Wanted): number {
  const candidates = rows.slice(0, MAX_TITLE_ROWS).flatMap((row, index) => {
    const [given, names] = [givenCount(row, wanted), wanted.countNames(row.cells)];
    const isOnTop = names > 0 && hasOnlyTitleAbove(rows, index, wanted);
    // A mistaken name may be met as a label in the data.
    const isGiven = given > 0 && !hasData({ ...row, cells: row.cells.filter((cell) => !isGivenName(cell, wanted)) });
    return isOnTop || isGiven
      ? { index, given, names: isOnTop ? names : 0, width: isOnTop ? filledCount(row) : 0 }
      : [];
  });
  return candidates.sort((a, b) => b.given - a.given || b.names - a.names || b.width - a.width)[0]?.index ?? -1;
}

const unsure = ({ line, cells }: Row) =>
  ambiguous(
    `Line ${line} (${listed(cells)}) could be a header or data. ` +
      `Pass "header": ${line} (--header ${line}) or "header": false (--no-header).`,
    { option: "header", candidates: [line, false] },
  );

/** The index of the header among the first rows; -1 if there is none. */
function findHeader(rows: Row[], wanted: Wanted): number {
  const named = findNamedHeader(rows, wanted);
  if (named >= 0) {
    const row = rows[named];
    // Expected words may as well be labels in the data, such as "Question" in a column of kinds.
    const isSure = !hasData(row) || (wanted.countNames(row.cells) > 1 && !isNumeric(row.cells[0]));
    if (isSure || givenCount(row, wanted) > 0) return named;
  }
  const widest = Math.max(...rows.map(filledCount));
  const start = widest > 1 ? rows.findIndex((row) => filledCount(row) > 1) : 0;
  const first = rows[start];
  if (!first || start >= MAX_TITLE_ROWS) return -1;
  const below = (column: number) => rows.slice(start + 1).flatMap(({ cells }) => cells[column]?.trim() || []);
  const headsNumbers = (cell: string, column: number) =>
    /\p{L}/u.test(cell) &&
    !/^(?:n\/?a|nan|null|none|#.+)$/i.test(cell) &&
    below(column).filter(isNumeric).length > (2 / 3) * below(column).length;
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

export function chooseHeader(rows: Row[], wanted: Wanted, header: TableOptions["header"]): number {
  if (header === undefined) return findHeader(rows, wanted);
  if (header === false || rows.length === 0) return -1;
  const index = header === true ? 0 : rows.findIndex(({ line }) => line === header);
  if (index >= 0) return index;
  throw new SamesenseError("INVALID_OPTION", `The option "header" names line ${header}, but no row starts there.`);
}
