import { parseError } from "../errors.js";
import { countLineEnds } from "../streams.js";

/** "CHARSET" is the placeholder in a template. */
export const PO_ENCODING = /"Content-Type:[^"\n]*charset=(?!CHARSET)([\w-]+)/i;

/** A keyword's text, and the range of the quoted strings that spell it. */
interface PoField {
  keyword: string;
  value: string;
  start: number;
  end: number;
}

export interface PoEntry {
  line: number;
  comments: { text: string; start: number }[];
  /** Where its first keyword starts. */
  start: number;
  fields: PoField[];
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v" };

function unquote(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/((?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+)|\\(.)/gs, (_, numbered?: string, char = "") => {
      if (!numbered) return ESCAPES[char] ?? char;
      const bytes = numbered
        .split("\\")
        .slice(1)
        .map((code) => (code[0] === "x" ? Number.parseInt(code.slice(1), 16) : Number.parseInt(code, 8)));
      return new TextDecoder().decode(Uint8Array.from(bytes));
    });
}

/** A text as PO strings, one for each of its lines. */
export function quote(text: string, lineEnd: string): string {
  const escaped = (char: string) => `\\${Object.keys(ESCAPES).find((letter) => ESCAPES[letter] === char) ?? char}`;
  const lines = text.split(/(?<=\n)/).map((line) => `"${line.replace(/["\\\n\t\r]/g, escaped)}"`);
  return (lines.length > 1 ? ['""', ...lines] : lines).join(lineEnd);
}

const SHAPE = /^(?:msgctxt )?msgid (?:msgstr|msgid_plural(?: msgstr\[\d+\])+)$/;

/**
 * Splits a PO file into entries that know their offsets, which filling needs and the PO libraries do not give.
 * An obsolete entry has no fields.
 */
export function parsePo(text: string): PoEntry[] {
  // The bound on escapes in one line keeps the match within the stack.
  const token =
    /(\s+)|(#[^\r\n]*)|(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)|("[^"\\\r\n]*(?:\\[^\r\n][^"\\\r\n]*){0,100000}")/y;
  const entries: PoEntry[] = [];
  let line = 1;
  const fresh = (): PoEntry => ({ line, comments: [], start: 0, fields: [] });
  let entry = fresh();
  function close() {
    const { fields } = entry;
    const forms = fields.filter(({ keyword }) => keyword.endsWith("]"));
    const isValid =
      SHAPE.test(fields.map(({ keyword }) => keyword).join(" ")) &&
      fields.every(({ end }) => end > 0) &&
      forms.every(({ keyword }, index) => keyword === `msgstr[${index}]`);
    if (!isValid)
      throw parseError(
        entry.line,
        "this entry needs a msgid and a msgstr, or a msgid_plural and msgstr[0] onwards, each with a quoted text.",
      );
    entries.push(entry);
    entry = fresh();
  }
  while (token.lastIndex < text.length) {
    const start = token.lastIndex;
    const [match, space, comment, keyword, literal] = token.exec(text) ?? [];
    const field = entry.fields.at(-1);
    if (!match || (literal && !field)) {
      throw parseError(
        line,
        'this is not valid PO. A text must be in quotation marks on its line, with \\" for one inside it.',
      );
    }
    if (space) line += countLineEnds(space);
    else if (literal && field) {
      if (field.end === 0) field.start = start;
      field.end = token.lastIndex;
      field.value += unquote(literal);
    } else {
      if (field?.keyword.startsWith("msgstr") && !keyword?.startsWith("msgstr")) close();
      if (keyword) {
        if (entry.fields.length === 0) Object.assign(entry, { line, start });
        entry.fields.push({ keyword, value: "", start: 0, end: 0 });
      } else if (/^#~\s*msgid\s/.test(comment)) {
        entries.push(fresh());
        entry.comments = [];
      } else if (!comment.startsWith("#~")) entry.comments.push({ text: comment, start });
    }
  }
  if (entry.fields.length > 0) close();
  return entries;
}

export const fieldOf = ({ fields }: PoEntry, name: string) => fields.find(({ keyword }) => keyword === name)?.value;
export const targetsOf = ({ fields }: PoEntry) => fields.filter(({ keyword }) => keyword.startsWith("msgstr"));
export const flagLines = ({ comments }: PoEntry) => comments.filter(({ text }) => text.startsWith("#,"));
export const flagsOf = (entry: PoEntry) =>
  flagLines(entry).flatMap(({ text }) =>
    text
      .slice(2)
      .trim()
      .split(/[\s,]+/),
  );

export const isFormatFlag = (flag: string) => /^[\w+-]+-format$/.test(flag);

/** msgfmt demands that a translation starts and ends with a line break just if its source does. */
export function matchLineBreaks(source: string, target: string): string {
  const start = source.startsWith("\n") ? target.replace(/^\n?/, "\n") : target.replace(/^\n+/, "");
  if (source.endsWith("\n")) return start.endsWith("\n") ? start : `${start}\n`;
  return start.replace(/(?<!\n)\n+$/, "");
}
