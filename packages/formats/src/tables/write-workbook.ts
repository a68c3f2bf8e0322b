import { describeValue, SamesenseError } from "@samesense/core";
import { textOf } from "./cells.js";
import { MAX_ROWS } from "./read-sheets.js";
import type { StoredCell } from "./types.js";

const MAX_CELL_LENGTH = 32_767;
/** In characters. A number that does not fit its column is shown as ####. */
const WIDTHS = { least: 8, most: 60, margin: 2 };
/** Lower numbers are those of the built-in formats. */
const FIRST_OWN_FORMAT = 164;

const SCHEMAS = "http://schemas.openxmlformats.org";
const SPREADSHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CELL_TYPES = { number: "n", boolean: "b", error: "e" };

/** OOXML spells what XML cannot hold as _xHHHH_, so text of that form needs it too. */
const TO_SPELL = /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/giu;
const spelled = (char: string) => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text: string) => text.replace(TO_SPELL, spelled).replace(/[&<>"]/g, (char) => ENTITIES[char]);

const tooLarge = (what: string) =>
  new SamesenseError("INPUT_TOO_LARGE", `${what} of Excel can hold. Write CSV instead.`);

const lettersOf = (column: number): string =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

const links = (targets: Record<string, string>) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${LINKS}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

const contentType = (part: string, type: string) =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** A style for each number format, in their order. */
function stylesOf(formats: (string | number)[]): string {
  const idOf = (style: number) => (typeof formats[style] === "number" ? formats[style] : FIRST_OWN_FORMAT + style);
  const own = formats.flatMap((format, style) =>
    typeof format === "string" ? `<numFmt numFmtId="${idOf(style)}" formatCode="${escaped(format)}"/>` : [],
  );
  const plain = 'fontId="0" fillId="0" borderId="0"';
  const styles = formats.map((_, style) => `<xf numFmtId="${idOf(style)}" ${plain} xfId="0" applyNumberFormat="1"/>`);
  const list = (name: string, ...items: string[]) => `<${name} count="${items.length}">${items.join("")}</${name}>`;
  return `<styleSheet ${SPREADSHEET}>${[
    own.length > 0 ? list("numFmts", ...own) : "",
    list("fonts", '<font><sz val="11"/><name val="Calibri"/></font>'),
    list("fills", ...["none", "gray125"].map((type) => `<fill><patternFill patternType="${type}"/></fill>`)),
    list("borders", "<border><left/><right/><top/><bottom/><diagonal/></border>"),
    list("cellStyleXfs", `<xf numFmtId="0" ${plain}/>`),
    list("cellXfs", ...styles),
    list("cellStyles", '<cellStyle name="Normal" xfId="0" builtinId="0"/>'),
  ].join("")}</styleSheet>`;
}

/**
 * An .xlsx file of one sheet. Numbers are stored as numbers, and all else as text, which is never run as a formula. A
 * cell that has an entry in `stored`, at the same row and column, keeps that type and format.
 */
export async function writeWorkbook(
  rows: readonly (readonly unknown[])[],
  stored: readonly (readonly (StoredCell | undefined)[] | undefined)[] = [],
): Promise<Uint8Array> {
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
    throw new SamesenseError("INVALID_INPUT", `rows must be an array of arrays, but is ${describeValue(rows)}.`);
  }
  if (rows.length > MAX_ROWS) throw tooLarge("There are more rows than a sheet");
  const styles = new Map<string | number, number>([[0, 0]]);
  const widths: number[] = [];

  function cellOf(given: unknown, row: number, column: number): string {
    const text = textOf(given);
    const plain: StoredCell = { type: Number.isFinite(given) ? "number" : "text", value: text };
    const { type, value, format = 0 } = stored[row]?.[column] ?? plain;
    widths[column] = Math.max(widths[column] ?? WIDTHS.least, Math.min(text.length, WIDTHS.most));
    if (value === "") return "";
    if (value.length > MAX_CELL_LENGTH) throw tooLarge(`Row ${row + 1} has a longer text than a cell`);
    if (!styles.has(format)) styles.set(format, styles.size);
    const start = `<c r="${lettersOf(column)}${row + 1}" s="${styles.get(format)}"`;
    return type === "text"
      ? `${start} t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`
      : `${start} t="${CELL_TYPES[type]}"><v>${escaped(value)}</v></c>`;
  }
  const data = rows.map(
    (values, row) =>
      `<row r="${row + 1}">${Array.from(values, (value, column) => cellOf(value, row, column)).join("")}</row>`,
  );
  const columns = widths.map(
    (width, column) =>
      `<col min="${column + 1}" max="${column + 1}" width="${width + WIDTHS.margin}" customWidth="1"/>`,
  );
  const parts = {
    "[Content_Types].xml":
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      '<Default Extension="xml" ContentType="application/xml"/>' +
      `${contentType("workbook", "sheet.main")}${contentType("worksheets/sheet1", "worksheet")}${contentType("styles", "styles")}</Types>`,
    "_rels/.rels": links({ officeDocument: "xl/workbook.xml" }),
    "xl/workbook.xml": `<workbook ${SPREADSHEET} xmlns:r="${LINKS}"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
    "xl/styles.xml": stylesOf([...styles.keys()]),
    "xl/worksheets/sheet1.xml": `<worksheet ${SPREADSHEET}>${columns.length > 0 ? `<cols>${columns.join("")}</cols>` : ""}<sheetData>${data.join("")}</sheetData></worksheet>`,
  };
  const { strToU8, zipSync } = await import("fflate");
  const declared = (xml: string) => strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, declared(xml)])));
}
