import { assertOptions, hashText, SamesenseError } from "@samesense/core";
import { openBytes, TEXT_RULES, type TextOptions } from "../decode.js";
import { naming } from "../errors.js";
import { foldName } from "../names.js";
import type { Input } from "../streams.js";
import { isFilled } from "../tables/cells.js";
import { openTable } from "../tables/open.js";
import { createTableWriter } from "../tables/write.js";
import type { AnsweredEntry } from "./fill.js";
import type { Answer, PendingEntry } from "./types.js";

const COLUMNS = ["key", "count", "source", "suggestion", "approved", "check"] as const;
const NOT_APPROVED = /^\s*(?:|no?|false|0|-)\s*$/i;

/** `others` are the cells of columns that the reviewer added. */
type Row = Record<(typeof COLUMNS)[number], string> & { others: string[] };

/** A spreadsheet may trim a cell, or change its line ends. */
const loosely = (text: string) => text.trim().replace(/\r\n?/g, "\n");
/** Shows later whether the suggestion was changed. The letter keeps a spreadsheet from taking it for a number. */
const checkOf = (suggestion: string) => `k${hashText(loosely(suggestion)).toString(36)}`;
const isReviewed = ({ suggestion, approved, check }: Row) =>
  isFilled(suggestion) && (!NOT_APPROVED.test(approved) || (check !== "" && check !== checkOf(suggestion)));
/** Files of the first release have no check, so any of their rows may be somebody's. */
const isWork = (row: Row) => isReviewed(row) || row.check === "" || isFilled(row.approved) || row.others.some(isFilled);

/** The first release left the count of a form for millions or fractions blank. */
function placeOf({ key, count, source }: Row): string {
  return JSON.stringify([key, /^\d{1,3}$/.test(count) ? count : "", source.trim().replace(/\s+/g, " ")]);
}

function rowsOf({ id = "", source, plural }: PendingEntry, targets: readonly string[] = []): Row[] {
  return (plural?.samples ?? [undefined]).map((count, form) => ({
    key: id,
    count: String(count ?? ""),
    source: plural && count !== 1 ? plural.source : source,
    suggestion: targets[form] ?? "",
    approved: "",
    check: checkOf(targets[form] ?? ""),
    others: [],
  }));
}

function csvOf(rows: readonly Row[], otherColumns: readonly string[] = [], delimiter?: string): string {
  const writer = createTableWriter([...COLUMNS, ...otherColumns], { delimiter });
  return writer.header + rows.map((row) => writer.row([...COLUMNS.map((name) => row[name]), ...row.others])).join("");
}

type Suggested = Pick<AnsweredEntry, "entry" | "targets">;

/** A CSV of suggestions for a person to check: a row for each, or for each of its plural forms. */
export const reviewCsv = (answers: readonly Suggested[]): string =>
  csvOf(answers.flatMap(({ entry, targets }) => rowsOf(entry, targets)));

/** A review file that a person may have worked on. */
export interface Review {
  /** A final answer, if each of the entry's rows was changed or approved and its English is still the same. */
  answerTo(entry: PendingEntry): Answer | undefined;
  /**
   * The file again, for the entries that are `open` now. A person's rows stay as they are, even where their entry is
   * gone, unless it is one of `done`. Undefined if no row is left.
   */
  update(open: readonly Suggested[], done: readonly PendingEntry[]): string | undefined;
}

async function readRows(input: Input, options: TextOptions) {
  const countNames = (cells: string[]) => COLUMNS.filter((name) => cells.map(foldName).includes(name)).length;
  const wanted = { countNames, givenNames: ["suggestion"], needsColumns: true, hasShortTexts: true };
  const { columns, hasHeader, delimiter, batches } = await openTable(
    await openBytes(input),
    { ...options, format: "csv" },
    wanted,
  );
  const places = COLUMNS.map((name) => columns.map(foldName).indexOf(name));
  const others = <Cell>(cells: Cell[]) => cells.filter((_, column) => !places.includes(column));
  const rows: Row[] = [];
  for await (const batch of batches) {
    for (const { cells, line, warning } of batch) {
      if (places.slice(0, 4).includes(-1) || warning) {
        const problem = warning ? `Line ${line} has more cells than columns` : "This is no review file";
        const remedy = "It needs the columns key, count, source and suggestion. Mend it, or name another file.";
        throw new SamesenseError("INVALID_INPUT", `${problem}. ${remedy}`);
      }
      const [key, count, source, suggestion, approved, check] = places.map((column) => cells[column] ?? "");
      rows.push({
        key: key.trim(),
        count: count.trim(),
        source,
        suggestion,
        approved,
        check: check.trim(),
        others: others(cells),
      });
    }
  }
  return { rows, otherColumns: hasHeader ? others(columns) : [], delimiter };
}

/** Reads what `reviewCsv` wrote, as a person has saved it since. */
export async function readReview(input: Input, options: TextOptions = {}): Promise<Review> {
  assertOptions(options, TEXT_RULES);
  const { rows, otherColumns, delimiter } = await naming(options.name, () => readRows(input, options));
  const work = rows.filter(isWork);
  const byPlace = new Map(work.map((row) => [placeOf(row), row]));
  const workOn = (row: Row) => byPlace.get(placeOf(row));
  return {
    answerTo(entry) {
      const given = rowsOf(entry).map(workOn);
      if (!given.every((row) => row !== undefined && isReviewed(row))) return undefined;
      return { targets: given.map((row) => row?.suggestion ?? ""), needsReview: false };
    },
    update(open, done) {
      const current = open.flatMap(({ entry, targets }) => rowsOf(entry, targets)).map((row) => workOn(row) ?? row);
      const settled = new Set([...current, ...done.flatMap((entry) => rowsOf(entry)).map(workOn)]);
      const all = [...current, ...work.filter((row) => !settled.has(row))];
      return all.length > 0 ? csvOf(all, otherColumns, delimiter === "\t" ? undefined : delimiter) : undefined;
    },
  };
}
