import { scan } from "@samesense/core";
import { type IcuMessage, looksLikeIcu, parseIcu } from "./icu.js";

/** A part of a message that is for the program. ICU has an `argument` for each name, and `syntax` around them. */
export interface Code {
  kind: "placeholder" | "tag" | "argument" | "syntax";
  start: number;
  end: number;
}

const MAY_HAVE_CODES = /[%{$<]|:[A-Za-z_]/;
/** The placeholders that only a message has, which the scanner of ordinary text leaves alone. */
const MESSAGE_PLACEHOLDER = new RegExp(
  [
    // i18next's reference to another key.
    /\$t\((?:[^()\n]|\([^()\n]{0,100}\)){1,200}\)/,
    // Laravel's and Polyglot's, but not a class such as "[:alpha:]".
    /(?<![A-Za-z\d:/\\]):[A-Za-z_]\w{1,63}(?!\w|:\])/,
    // glibc's flag for the locale's own digits.
    /%(?:\d\d?\$)?[-+#0']{0,3}I(?!64|32)[-+#0']{0,3}\d{0,3}(?:\.\d{1,3})?(?:hh?|ll?|[Lqjzt])?[diufFgG]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const PRINTF =
  /^%(?:(\d+)\$)?[-+#0',_^]*(?:I(?!64|32))?[-+#0']*([\d*]*(?:\.[\d*]*)?)((?:hh?|ll?|I64|I32|[Lqjzt])?[diouxXeEfFgGaAcspn@])$/;
const BRACES = /^\{(\d*)([!:][^{}]*)?\}$/;

/** The number of the argument that "%2$s" or "{1}" names, from 1. */
export function positionOf(placeholder: string): number | undefined {
  const [printf, braces] = [PRINTF.exec(placeholder)?.[1], BRACES.exec(placeholder)?.[1]];
  return printf ? Number(printf) : braces ? Number(braces) + 1 : undefined;
}

/** Whether it takes the next argument, as "%s" and "{}" do. */
export const isSequential = (placeholder: string) =>
  (PRINTF.test(placeholder) || BRACES.test(placeholder)) && positionOf(placeholder) === undefined;

/** "%2$s" for "%s", and "{1}" for "{}". Without a position, the other way round. */
export function withPosition(placeholder: string, position: number | undefined): string {
  if (placeholder[0] === "{") return placeholder.replace(/^\{\d*/, `{${position ? position - 1 : ""}`);
  return placeholder.replace(/^%(?:\d+\$)?/, () => (position ? `%${position}$` : "%"));
}

function codesInProse(text: string, start: number, end: number, codes: Code[]): void {
  const addScanned = (from: number, to: number) => {
    const part = text.slice(from, to);
    for (const { kind, start: at, end: until } of /[%{$<]/.test(part) ? scan(part) : []) {
      if (kind === "placeholder" || kind === "tag") codes.push({ kind, start: from + at, end: from + until });
    }
  };
  const prose = text.slice(start, end);
  let position = start;
  let lexemes: ReturnType<typeof scan> | undefined;
  let next = 0;
  for (const { 0: found, index } of prose.matchAll(MESSAGE_PLACEHOLDER)) {
    lexemes ??= scan(prose);
    while (lexemes[next].end <= index) next++;
    // The colon of "{:name}", or one in a tag or an address, starts nothing.
    if (lexemes[next].start < index) continue;
    addScanned(position, start + index);
    position = start + index + found.length;
    codes.push({ kind: "placeholder", start: start + index, end: position });
  }
  addScanned(position, end);
}

function codesInIcu(text: string, { prose, names }: IcuMessage): Code[] {
  const codes: Code[] = [];
  let position = 0;
  const addSyntax = (end: number) => end > position && codes.push({ kind: "syntax", start: position, end });
  const parts = [
    ...prose.map((range) => ({ ...range, isName: false })),
    ...names.map((range) => ({ ...range, isName: true })),
  ];
  for (const { start, end, isName } of parts.sort((a, b) => a.start - b.start)) {
    addSyntax(start);
    if (isName) codes.push({ kind: "argument", start, end });
    else codesInProse(text, start, end, codes);
    position = end;
  }
  addSyntax(text.length);
  return codes;
}

/** All of a message that is not prose, in order. */
export function findCodes(text: string): Code[] {
  if (!MAY_HAVE_CODES.test(text)) return [];
  const message = parseIcu(text);
  if (message) return codesInIcu(text, message);
  const codes: Code[] = [];
  codesInProse(text, 0, text.length, codes);
  return codes;
}

function isWellNested(tags: readonly string[]): boolean {
  const nameOf = (tag: string) => /^<\/?([^\s/>]+)/.exec(tag)?.[1];
  const closed = new Set(tags.filter((tag) => tag.startsWith("</")).map(nameOf));
  const open: (string | undefined)[] = [];
  for (const tag of tags) {
    if (!closed.has(nameOf(tag)) || tag.endsWith("/>")) continue;
    if (!tag.startsWith("</")) open.push(nameOf(tag));
    else if (open.pop() !== nameOf(tag)) return false;
  }
  return open.length === 0;
}

/** What a placeholder takes from the program. Flags, widths and spaces are the translator's to choose. */
function demandOf(placeholder: string, nextPosition: () => number): string {
  const position = isSequential(placeholder) ? nextPosition() : positionOf(placeholder);
  const [, , size, conversion] = PRINTF.exec(placeholder) ?? [];
  if (conversion) return `%${position}$${size.replace(/[^*]/g, "")}${conversion.replace("i", "d")}`;
  if (position) return withPosition(placeholder, position);
  if (placeholder[0] === ":") return placeholder.toLowerCase();
  return /^\{\s*(\w+)\s*(?:,[^{}]*)?\}$/.exec(placeholder)?.[1] ?? placeholder.replace(/\s/g, "");
}

function demandsOf(text: string) {
  const codes = findCodes(text);
  const textsOf = (wanted: Code["kind"]) =>
    codes.flatMap(({ kind, start, end }) => (kind === wanted ? text.slice(start, end) : []));
  const placeholders = textsOf("placeholder").filter((each) => each !== "%%");
  const message = parseIcu(text);
  let count = 0;
  return {
    arguments: new Set([...placeholders.map((each) => demandOf(each, () => ++count)), ...(message?.arguments ?? [])]),
    tags: textsOf("tag"),
    isIcu: message !== undefined,
    isMalformed: (!message && looksLikeIcu(text)) || (count > 0 && placeholders.some(positionOf)),
  };
}

/** Whether a program that fills in the source's placeholders, tags and ICU arguments can do so with the translation's. */
export function fitsMessage(source: string, translation: string): boolean {
  if (!MAY_HAVE_CODES.test(source) && !/[%{$<]/.test(translation)) return true;
  const [wanted, given] = [demandsOf(source), demandsOf(translation)];
  if ((given.isMalformed && !wanted.isMalformed) || (isWellNested(wanted.tags) && !isWellNested(given.tags)))
    return false;
  // Each branch repeats its tags, and languages differ in their number of branches.
  const tagsOf = ({ tags }: typeof wanted) =>
    (wanted.isIcu || given.isIcu ? [...new Set(tags)] : tags).toSorted().join("");
  const namesOf = (side: typeof wanted) => new Set([...side.arguments].map((each) => each.split("=")[0]));
  const names = namesOf(wanted);
  const hasColons = [...names].some((name) => name[0] === ":");
  return (
    tagsOf(wanted) === tagsOf(given) &&
    [...wanted.arguments].every((each) => given.arguments.has(each)) &&
    [...namesOf(given)].every((name) => names.has(name) || (name[0] === ":" && !hasColons))
  );
}
