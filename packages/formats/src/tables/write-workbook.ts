import { describeValue, SamesenseError } from "@samesense/core";
import { textOf } from "./cells.js";

const MAX_CELL_LENGTH = 32_767;
const MAX_ROWS = 2 ** 20;

/** The library drops some characters that OOXML can spell as _xHHHH_, and leaves text of that form unescaped. */
const TO_SPELL = /_(?=x[\da-f]{4})|(?![\t\n])[\p{Cc}\uFDD0-\uFDEF\uFFFD-\uFFFF]/giu;
const spelled = (char: string) => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;

const tooLarge = (what: string) =>
  new SamesenseError("INPUT_TOO_LARGE", `${what} of Excel can hold. Write CSV instead.`);

function cellOf(value: unknown, row: number): string | number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const text = textOf(value);
  if (text.length > MAX_CELL_LENGTH) throw tooLarge(`Row ${row + 1} has a longer text than a cell`);
  // The library keeps its strings in a plain object, where "constructor" is already taken.
  return text.replace(text in {} ? /^./ : TO_SPELL, spelled);
}

/** An .xlsx file of one sheet. Numbers are stored as numbers, and all else as text, which is never run as a formula. */
export async function writeWorkbook(rows: readonly (readonly unknown[])[]): Promise<Uint8Array> {
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
    throw new SamesenseError("INVALID_INPUT", `rows must be an array of arrays, but is ${describeValue(rows)}.`);
  }
  if (rows.length > MAX_ROWS) throw tooLarge("There are more rows than a sheet");
  const cells = rows.map((values, row) => Array.from(values, (value) => cellOf(value, row)));
  const { default: write } = await import("write-excel-file/universal");
  return new Uint8Array(await (await write(cells).toBlob()).arrayBuffer());
}
