import { type PluralHeader, toGettextLocale } from "@samesense/messages";
import { flagLines, type PoEntry, quote, targetsOf } from "./po-syntax.js";
import type { Document, Edit } from "./types.js";

export const TEMPLATE_PLURALS = /nplurals=INTEGER; plural=EXPRESSION;?/;

const pluralText = ({ forms, rule }: PluralHeader) => `nplurals=${forms}; plural=(${rule});`;

export const headerText = (language = "", plurals?: PluralHeader) =>
  `Language: ${toGettextLocale(language)}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n` +
  `Content-Transfer-Encoding: 8bit\n${plurals ? `Plural-Forms: ${pluralText(plurals)}\n` : ""}`;

/** Fills in what a template's header leaves open and translations depend on: charset, language and plural forms. */
export function completeHeader(
  { text, lineEnd }: Document,
  entry: PoEntry | undefined,
  language?: string,
  plurals?: PluralHeader,
): Edit {
  if (!entry) {
    const header = quote(headerText(language, plurals), lineEnd);
    return { start: 0, end: 0, text: `msgid ""${lineEnd}msgstr ${header}${lineEnd}${lineEnd}` };
  }
  const [{ start, end, value }] = targetsOf(entry);
  let written = text.slice(start, end).replace("charset=CHARSET", "charset=UTF-8");
  let separator = value === "" || value.endsWith("\n") ? "" : "\\n";
  function complete(name: string, blank: RegExp, content: string) {
    if (new RegExp(`^${name}:`, "im").test(value)) written = written.replace(blank, content);
    else {
      written += `${lineEnd}"${separator}${name}: ${content.trim()}\\n"`;
      separator = "";
    }
  }
  if (language)
    complete("Language", /(?<=(?:"|\\n)Language:) *(?:LANGUAGE|LL)?(?=\\n)/i, ` ${toGettextLocale(language)}`);
  if (plurals) complete("Plural-Forms", TEMPLATE_PLURALS, pluralText(plurals));
  return { start, end, text: written };
}

/** A template's header is fuzzy, and Babel compiles no catalog whose header still is. */
export const withoutFuzzy = (entry: PoEntry, { lineEnd }: Document): Edit[] =>
  flagLines(entry).map(({ text, start }) => {
    const rest = text.replace(/,\s*fuzzy\b/, "");
    const isEmpty = rest.trim() === "#";
    return { start, end: start + text.length + (isEmpty ? lineEnd.length : 0), text: isEmpty ? "" : rest };
  });
