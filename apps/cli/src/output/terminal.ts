import { once } from "node:events";
import { styleText } from "node:util";

/** Control characters, and the marks that reorder or break a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A user's text on one line, with anything that a terminal would obey written out as `\u001b`. */
export const printable = (text: string) =>
  text.search(UNSAFE) < 0
    ? text
    : text.replace(/\s+/g, (gap) => (/[\t\n\r]/.test(gap) ? " " : gap)).replace(UNSAFE, escaped);

/** Like `printable`, but keeps tabs and line ends. */
export const printableLines = (text: string) =>
  text.replaceAll("\r\n", "\n").replace(UNSAFE, (each) => (each === "\n" || each === "\t" ? each : escaped(each)));

/** One line of JSON. `JSON.stringify` alone lets DEL and the 8-bit escapes through. */
export const jsonLine = (value: unknown) => `${JSON.stringify(value).replace(UNSAFE, escaped)}\n`;

/** One at a time: given a list, Node 20 colours even a pipe. */
export type Style = Extract<Parameters<typeof styleText>[0], string>;

/** Node leaves the text plain unless standard output is a terminal, and heeds NO_COLOR and FORCE_COLOR. */
export const paint = (style: Style, text: string) => (text === "" ? "" : styleText(style, text));

/** Writes results, waiting for a slow reader so that they never pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export const printLines = (lines: readonly string[]) => print(lines.map((line) => `${line}\n`).join(""));

let isBarShown = false;

/** While a progress bar holds the last line, notes wipe it first. */
export function setBarShown(isShown: boolean): void {
  isBarShown = isShown;
}

/** Tells the user something that is no part of the result. */
export function note(text: string): void {
  process.stderr.write(`${isBarShown ? "\r\u001b[K" : ""}${printable(text)}\n`);
}

/** A URL that is typed in the wrong place comes back in an error, as an unknown option or a missing file. */
export const withoutCredentials = (message: string) => message.replace(/(https?:\/+).*@/gi, "$1***@");
