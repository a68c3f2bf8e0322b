/** A signed number, amount or phone number. With no name in it, it can call nothing and refer to nothing. */
const HARMLESS = /^ *[+-][\d\p{Zs}\p{Sc}.,:%‰'’/()–-]*(?:(?<=\d)e[+-]?\d+)?$/iu;

/** Leading apostrophes are looked past, so that guarding and unguarding undo each other for every text. */
const needsGuard = (text: string) =>
  /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/.test(text) && !HARMLESS.test(text.replace(/^'+/, ""));

/** Puts an apostrophe before text that a spreadsheet would run as a formula. */
export const guardFormula = (text: string) => (needsGuard(text) ? `'${text}` : text);

export const unguardFormula = (text: string) => (text[0] === "'" && needsGuard(text) ? text.slice(1) : text);

/** A value as a cell's text. Arrays and objects become JSON. */
export const textOf = (value: unknown) =>
  typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");

export const isFilled = (cell: string) => cell.trim() !== "";

/** Reads "4.5", "4,5" and "4.5e0". Undefined for anything else, numbers with several separators included. */
export function parseNumber(cell: string): number | undefined {
  const text = cell.normalize("NFKC").trim().replace("−", "-");
  if (!/^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i.test(text)) return undefined;
  const value = Number(text.replace(",", "."));
  return Number.isFinite(value) ? value : undefined;
}

/** A number, date, time or amount. */
export const isNumeric = (cell: string) => parseNumber(cell) !== undefined || (/\d/.test(cell) && !/\p{L}/u.test(cell));

export const isSentence = (cell: string) => /\p{L}[.?!।]["'”]?$|\S\s+\S+\s+\S+\s+\S/u.test(cell.slice(0, 200).trim());
