import type { Options } from "#csv";
import { parseError } from "../errors.js";
import { countLineEnds, MAX_WHOLE_SIZE, peek, prepend, splitLines } from "../streams.js";
import { unguardFormula } from "./cells.js";
import type { Row, Wanted } from "./types.js";

/** How much text, from the first quotation mark on, decides whether the marks of a TSV file are quoting. */
const QUOTING_SAMPLE = 1 << 20;
const NO_QUOTES = 'Close it, or pass "quotes": false (--no-quotes) if quotation marks in this file are plain text.';

const STRICT = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true } satisfies Options;

export interface Dialect {
  delimiter: string;
  /** A space follows each delimiter, as people type it. */
  isSpaced: boolean;
  quotes?: boolean;
}

/** How well `delimiter` explains the first lines of a file. */
export async function tryDelimiter(sample: string, delimiter: string, wanted: Wanted) {
  const { parse } = await import("#csv-sync");
  const lines = splitLines(sample);
  const firstCells = lines.find((line) => line.includes(delimiter))?.split(delimiter) ?? [];
  const isSpaced = delimiter !== "\t" && firstCells.length > 1 && firstCells.slice(1).every((cell) => cell[0] === " ");
  const lenient = { relax_quotes: true, skip_records_with_error: true, skip_empty_lines: true, ltrim: isSpaced };
  const parsed = parse(sample, { ...STRICT, ...lenient, delimiter, to: 50 });
  const split = lines.slice(0, 50).flatMap((line) => (line.trim() ? [line.split(delimiter)] : []));
  const measure = (rows: string[][]) => {
    const counts = new Map<number, number>();
    for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    return Math.max(0, ...counts.values()) / Math.max(1, rows.length);
  };
  const rows = parsed.length > 0 ? parsed : split;
  return {
    delimiter,
    isSpaced,
    /** The share of rows that have the commonest number of cells, two or more. */
    regularity: Math.max(measure(rows), delimiter === "\t" ? measure(split) : 0),
    names: Math.max(0, ...rows.slice(0, 20).map((cells) => (cells.length > 1 ? wanted.countNames(cells) : 0))),
    startsWithNames: rows.length > 0 && wanted.countNames(rows[0]) > 0 && rows[0].length > 1,
  };
}

/** The rows of `text`, or the code of the error that stops a strict parser. */
async function parseStrictly(text: string, { delimiter, isSpaced }: Dialect): Promise<string[][] | string> {
  const { parse } = await import("#csv-sync");
  try {
    return parse(text, { ...STRICT, delimiter, ltrim: isSpaced });
  } catch (error) {
    return (error as { code: string }).code;
  }
}

/** Spreadsheets quote TSV cells by the rules of CSV; most programs write quotation marks as they come. */
async function isQuoted(sample: string, isWhole: boolean, dialect: Dialect): Promise<boolean> {
  const lines = splitLines(sample).filter(Boolean);
  const widths = new Set(lines.map((line) => line.split(dialect.delimiter).length));
  // Two stray marks on different lines can pass for one long cell, which would swallow the rows between them.
  const isRowPerLine = widths.size === 1 && !widths.has(1) && lines.length > 1;
  if (isRowPerLine && !sample.includes('"\t"') && lines.some((line) => line.split('"').length % 2 === 0)) return false;
  const rows = await parseStrictly(sample, dialect);
  return typeof rows !== "string" || (!isWhole && rows === "CSV_QUOTE_NOT_CLOSED");
}

async function* quotedRows(pieces: AsyncIterable<string>, firstLine: number, dialect: Dialect) {
  const { parse } = await import("#csv");
  const { delimiter, isSpaced } = dialect;
  const options = { delimiter, ltrim: isSpaced, relax_quotes: true, raw: true, max_record_size: MAX_WHOLE_SIZE };
  const parser = parse({ ...STRICT, ...options });
  const records: { record: string[]; raw: string }[] = [];
  parser.on("data", (record) => records.push(record));
  const ended = new Promise<Error | undefined>((resolve) => parser.on("end", resolve).on("error", resolve));
  let line = firstLine;
  async function take(error?: Error | null) {
    const rows: Row[] = [];
    for (const { record, raw } of records.splice(0)) {
      const lineEnds = raw.includes('"') ? countLineEnds(record.join(" ")) : 0;
      // The lenient parser gives an unclosed cell its opening mark back, and with it the rows up to the next mark.
      const isSuspect = lineEnds > 0 && record.some((cell) => cell[0] === '"' && countLineEnds(cell) > 0);
      if (isSuspect && typeof (await parseStrictly(raw, dialect)) === "string") {
        throw parseError(line, `a cell's opening quotation mark is not closed. ${NO_QUOTES}`);
      }
      // A lone "" is how programs write an empty row of one column, where a blank line would be passed over.
      rows.push({ line, cells: raw.trim() === '""' ? [] : record.map(unguardFormula) });
      line += 1 + lineEnds;
    }
    if (error) throw parseError(line, `a cell's opening quotation mark is not closed. ${NO_QUOTES}`, error);
    return rows;
  }
  for await (const piece of pieces) {
    const written = new Promise<Error | null | undefined>((resolve) => parser.write(piece, resolve));
    yield await take(await written);
  }
  parser.end();
  yield await take(await ended);
}

/** The rows of a CSV or TSV file. `pieces` hold whole lines. */
export async function* delimitedRows(pieces: AsyncGenerator<string>, dialect: Dialect): AsyncGenerator<Row[]> {
  const { delimiter, isSpaced, quotes } = dialect;
  let line = 1;
  const plainCell = isSpaced ? (cell: string) => unguardFormula(cell.trimStart()) : unguardFormula;
  const plainRows = (piece: string) =>
    splitLines(piece).map((text) => ({ line: line++, cells: text.split(delimiter).map(plainCell) }));
  // Up to the first quotation mark, quoted and unquoted files read alike.
  for await (const piece of pieces) {
    if (quotes === false || !piece.includes('"')) {
      yield plainRows(piece);
      continue;
    }
    const { head, isWhole, all } = await peek(prepend([piece], pieces), QUOTING_SAMPLE);
    if (quotes || delimiter !== "\t" || (await isQuoted(head.join(""), isWhole, dialect))) {
      yield* quotedRows(all, line, dialect);
    } else for await (const rest of all) yield plainRows(rest);
  }
}
