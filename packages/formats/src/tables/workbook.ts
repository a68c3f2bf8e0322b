import { describeValue, SamesenseError } from "@samesense/core";
import { ambiguous, listed } from "../errors.js";
import { foldName } from "../names.js";
import { assertFits, joinBytes, prepend, whole } from "../streams.js";
import { findNamedHeader, layOut, withoutPadding } from "./layout.js";
import type { TableOptions, TableStream, Wanted } from "./types.js";

const MAX_ROWS = 2 ** 20;
const MAX_CELLS = 50_000_000;

/** The reader fills in every row and cell up to the last used one, so one far-off address could take all memory. */
function countCells(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [tag, , address] of xml.matchAll(/<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r\s*=\s*(["'])([^"'<>]*)[^<>]*/g)) {
    const [, letters, row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (!(Number(row) <= MAX_ROWS)) throw new Error(`${describeValue(address)} is no cell address`);
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
    if (!tag.endsWith("/")) columns = Math.max(columns, column);
  }
  return rows * columns;
}

const DAY_ZERO = Date.UTC(1899, 11, 30);
const SECONDS_A_DAY = 86_400;

/** In a form that Excel reads back. It keeps a time as a fraction of a day, so 14:05 arrives as 14:04:59.999. */
function dateText(date: Date): string {
  const seconds = Math.round((date.getTime() - DAY_ZERO) / 1000);
  const text = new Date(DAY_ZERO + seconds * 1000).toJSON()?.replace("T", " ").replace(".000Z", "") ?? "";
  // A time of day or a duration is a date in the calendar's first weeks.
  const isTime = seconds === 0 || (seconds > 0 && seconds < 60 * SECONDS_A_DAY && seconds % SECONDS_A_DAY > 0);
  return isTime ? String(Math.floor(seconds / 3600)).padStart(2, "0") + text.slice(-6) : text.replace(" 00:00:00", "");
}

function cellText(value: unknown): string {
  if (value instanceof Date) return dateText(value);
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

async function readSheets(bytes: Uint8Array) {
  const [{ unzipSync, zipSync }, { default: readWorkbook }] = await Promise.all([
    import("fflate"),
    import("read-excel-file/universal"),
  ]);
  try {
    let size = 0;
    let packed = 0;
    const parts = unzipSync(bytes, {
      filter({ name, originalSize, size: packedSize }) {
        if (!/\.(?:xml|rels)$/.test(name)) return false;
        packed += packedSize;
        if (packed > bytes.length) throw new Error("its parts overlap");
        size += Math.max(originalSize, packedSize);
        assertFits(size, "The unpacked workbook");
        return true;
      },
    });
    const cells = Object.values(parts).reduce((total, part) => total + countCells(new TextDecoder().decode(part)), 0);
    if (cells > MAX_CELLS) {
      throw new SamesenseError("INPUT_TOO_LARGE", "The workbook spans over 50 million cells. Save the sheet as CSV.");
    }
    // Stored again without compression, so that the reader sees only what was measured.
    const checked = zipSync(parts, { level: 0 });
    // Excel stores 17 digits, of which it shows 15: 0.1 is kept as 0.10000000000000001.
    const parseNumber = (text: string) => (/^\d+$/.test(text) ? text : String(Number(Number(text).toPrecision(15))));
    return await readWorkbook(checked.buffer as ArrayBuffer, { trim: false, parseNumber });
  } catch (cause) {
    if (cause instanceof SamesenseError) throw cause;
    const reason = cause instanceof Error ? cause.message : cause;
    throw new SamesenseError(
      "PARSE_ERROR",
      `This is no readable .xlsx workbook (${reason}). Save it again as .xlsx or CSV, without a password.`,
      { cause },
    );
  }
}

export async function openWorkbook(chunks: AsyncGenerator<Uint8Array>, options: TableOptions, wanted: Wanted) {
  const sheets = (await readSheets(joinBytes(await whole(chunks)))).map(({ sheet, data }) => ({
    name: String(sheet),
    rows: withoutPadding(data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))).filter(
      ({ cells }) => cells.length > 0,
    ),
  }));
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const names = listed(sheets.map(({ name }) => name));
  let chosen = filled.length > 1 ? filled.filter(({ rows }) => findNamedHeader(rows, wanted) >= 0) : filled;
  if (options.sheet !== undefined) {
    const { sheet } = options;
    const match =
      sheets.find(({ name }) => typeof sheet === "string" && foldName(name) === foldName(sheet)) ??
      sheets[Number(sheet) - 1];
    if (!match)
      throw new SamesenseError("INVALID_OPTION", `There is no sheet ${describeValue(sheet)}. Use one of: ${names}.`);
    chosen = [match];
  } else if (filled.length > 1 && chosen.length !== 1) {
    throw ambiguous(`The workbook has several sheets: ${names}. Pass "sheet" (--sheet) to choose one.`);
  }
  const table = await layOut(prepend([chosen[0]?.rows ?? []]), wanted, options.header);
  if (options.sheet === undefined && filled.length > 1)
    table.notes.push(`Of the sheets ${names}, only ${listed([chosen[0].name])} was read.`);
  return { format: "xlsx", ...table } satisfies TableStream;
}
