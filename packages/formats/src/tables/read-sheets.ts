import { describeValue, SamesenseError } from "@samesense/core";
import { decode, openBytes } from "../decode.js";
import { assertFits } from "../streams.js";
import { type XmlElement, xmlParser } from "../units/xml.js";
import { loadNumberFormats } from "./number-formats.js";
import type { Row, StoredCell } from "./types.js";

export const MAX_ROWS = 2 ** 20;
/** Rows are filled in up to the last used column, so one far-off address could take all memory. */
const MAX_CELLS = 50_000_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const MS_A_DAY = 86_400_000;
const DAYS_FROM_1900_TO_1904 = 1462;

export interface Sheet {
  name: string;
  /** Those with a cell that holds something, all of one width. */
  rows: Row[];
  /** Formulas that were saved without their result, as programs other than spreadsheets save them. */
  uncalculated: number;
}

type Parts = Record<string, Uint8Array | undefined>;

async function unpack(bytes: Uint8Array): Promise<Parts> {
  const { unzipSync } = await import("fflate");
  let size = 0;
  let packed = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize, size: packedSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      packed += packedSize;
      if (packed > bytes.length) throw new Error("its parts overlap");
      size += Math.max(originalSize, packedSize);
      assertFits(size, "The unpacked workbook");
      return true;
    },
  });
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [pathOf(name, ""), part]));
}

/** A part's name is a URL's path, in any letter case. */
const pathOf = (name: string, base: string) => new URL(name, `part://zip/${base}`).pathname.slice(1).toLowerCase();

async function eachElement(part: Uint8Array | undefined, names: string[], use: (element: XmlElement) => void) {
  if (!part) return;
  const parser = await xmlParser(names, () => {}, use);
  for await (const text of (await decode(await openBytes(part))).chunks) parser.write(text);
  parser.close();
}

async function elementsOf(part: Uint8Array | undefined, ...names: string[]): Promise<XmlElement[]> {
  const elements: XmlElement[] = [];
  await eachElement(part, names, (element) => elements.push(element));
  return elements;
}

const childrenOf = (element: XmlElement | undefined, name: string) =>
  (element?.children ?? []).filter((child): child is XmlElement => typeof child !== "string" && child.name === name);

const contentOf = (element?: XmlElement) =>
  element?.children.filter((child) => typeof child === "string").join("") ?? "";

const unescaped = (text: string) =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Plain or in styled runs, and without the phonetic guides beside them. */
const stringOf = (element?: XmlElement) =>
  unescaped([element, ...childrenOf(element, "r")].map((run) => contentOf(childrenOf(run, "t")[0])).join(""));

/** The parts that the part at `path` refers to. */
async function linksOf(parts: Parts, path: string) {
  const links = await elementsOf(parts[path.replace(/[^/]*$/, "_rels/$&.rels")], "Relationship");
  return links.map(({ attributes: { Id, Type = "", Target = "" } }) => ({
    id: Id,
    type: Type.slice(Type.lastIndexOf("/") + 1),
    path: pathOf(Target, path),
  }));
}

/** The number format of each style. */
async function formatsOf(part: Uint8Array | undefined): Promise<StoredCell["format"][]> {
  const lists = await elementsOf(part, "numFmts", "cellXfs");
  const all = (name: string) => lists.flatMap((list) => childrenOf(list, name)).map(({ attributes }) => attributes);
  const own = new Map(all("numFmt").map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return all("xf").map(({ numFmtId }) => own.get(numFmtId) ?? (Number(numFmtId) || undefined));
}

function columnOf(address: string): number {
  const [, letters] = /^([A-Z]{1,3})\d+$/.exec(address) ?? [];
  if (!letters) throw new Error(`${describeValue(address)} is no cell address`);
  return [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Every sheet of an .xlsx file (ECMA-376, part 1, 18.3). A row's cells are what Excel shows. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const [parts, { show, isDate }] = await Promise.all([unpack(bytes), loadNumberFormats()]);
  const path = (await linksOf(parts, "")).find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  const links = await linksOf(parts, path);
  const partWhere = (test: (link: (typeof links)[number]) => boolean) => parts[links.find(test)?.path ?? ""];
  const book = await elementsOf(parts[path], "workbookPr", "sheet");
  const is1904 = book.some(({ attributes }) => /^(?:1|true)$/.test(attributes.date1904 ?? ""));
  const formats = await formatsOf(partWhere(({ type }) => type === "styles"));
  const strings: string[] = [];
  const stringPart = partWhere(({ type }) => type === "sharedStrings");
  await eachElement(stringPart, ["si"], (item) => strings.push(stringOf(item)));

  function storedOf(cell: XmlElement): StoredCell {
    const { t: type, s: style = 0 } = cell.attributes;
    const format = formats[Number(style)];
    const value = contentOf(childrenOf(cell, "v")[0]);
    if (type === "inlineStr") return { type: "text", value: stringOf(childrenOf(cell, "is")[0]), format };
    if (value === "" || type === "str") return { type: "text", value: unescaped(value), format };
    if (type === "s") return { type: "text", value: strings[Number(value)] ?? "", format };
    if (type === "b" || type === "e") return { type: type === "b" ? "boolean" : "error", value, format };
    const number =
      type === "d" ? (Date.parse(value.replace(/(T[\d:.]+)$/, "$1Z")) - DAY_ZERO) / MS_A_DAY : Number(value);
    if (!Number.isFinite(number)) return { type: "text", value, format };
    if (type === "d") return { type: "number", value: String(number), format: format ?? 22 };
    return {
      type: "number",
      value: is1904 && isDate(format) ? String(number + DAYS_FROM_1900_TO_1904) : value,
      format,
    };
  }

  const sheets: Sheet[] = [];
  let spanned = 0;
  for (const { attributes } of book.filter(({ name }) => name === "sheet")) {
    const [, linkId] = Object.entries(attributes).find(([name]) => name.endsWith(":id")) ?? [];
    const part = partWhere(({ id }) => id === linkId);
    const sheet: Sheet = { name: unescaped(attributes.name ?? ""), rows: [], uncalculated: 0 };
    if (!part) throw new Error(`the sheet ${describeValue(sheet.name)} is missing`);
    let [line, width] = [0, 0];
    await eachElement(part, ["row"], (element) => {
      line = Number(element.attributes.r ?? line + 1);
      if (!(line <= MAX_ROWS)) throw new Error(`${describeValue(element.attributes.r)} is no row's number`);
      const row: Row & { stored: StoredCell[] } = { line, cells: [], stored: [] };
      let column = -1;
      for (const cell of childrenOf(element, "c")) {
        column = cell.attributes.r ? columnOf(cell.attributes.r) : column + 1;
        const stored = storedOf(cell);
        if (stored.value === "") {
          if (cell.attributes.t !== "str" && childrenOf(cell, "f").length > 0) sheet.uncalculated++;
          continue;
        }
        row.cells[column] = show(stored);
        if (stored.type !== "text" || stored.format) row.stored[column] = stored;
      }
      width = Math.max(width, row.cells.length);
      if (row.cells.length > 0 && spanned + sheet.rows.push(row) * width > MAX_CELLS) {
        throw new SamesenseError("INPUT_TOO_LARGE", "The workbook spans over 50 million cells. Save the sheet as CSV.");
      }
    });
    for (const row of sheet.rows) row.cells = Array.from({ length: width }, (_, column) => row.cells[column] ?? "");
    spanned += sheet.rows.length * width;
    sheets.push(sheet);
  }
  if (sheets.length === 0) throw new Error("it has no sheets");
  return sheets;
}
