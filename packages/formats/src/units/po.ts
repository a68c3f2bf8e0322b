import type { TranslationUnit } from "@samesense/core";
import { isFilled } from "../tables/cells.js";
import { EXTRAS, packExtras, plainUnit, unpackExtras, writable } from "./extras.js";
import { agrees, languageIn } from "./languages.js";
import { fitsFormat } from "./placeholders.js";
import { parsePluralForms, pluralHeader, pluralHeaderFor } from "./plurals.js";
import { type PoEntry, type PoField, parsePo, quote } from "./po-syntax.js";
import {
  type Document,
  defined,
  type Edit,
  emptyFillable,
  type Fillable,
  type Languages,
  type SkipReason,
} from "./types.js";

const EXTRAS_COMMENT = `#. ${EXTRAS}: `;
const TEMPLATE_PLURALS = /nplurals=INTEGER; plural=EXPRESSION;?/;
/** msgfmt lets a plural form leave out arguments if fewer than this many numbers take it. */
const OFTEN = 5;

const fieldOf = ({ fields }: PoEntry, name: string) => fields.find(({ keyword }) => keyword === name)?.value;
const targetsOf = ({ fields }: PoEntry) => fields.filter(({ keyword }) => keyword.startsWith("msgstr"));
const flagLines = ({ comments }: PoEntry) => comments.filter(({ text }) => text.startsWith("#,"));
const flagsOf = (entry: PoEntry) =>
  flagLines(entry).flatMap(({ text }) =>
    text
      .slice(2)
      .trim()
      .split(/[\s,]+/),
  );
const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

const headerText = (language = "", plurals?: string) =>
  `Language: ${language.replaceAll("-", "_")}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n` +
  `Content-Transfer-Encoding: 8bit\n${plurals ? `Plural-Forms: ${plurals}\n` : ""}`;

/** Fills in what a template's header leaves open and translations depend on: charset, language and plural forms. */
function completeHeader(
  { text, lineEnd }: Document,
  header: PoField | undefined,
  language?: string,
  plurals?: string,
): Edit {
  if (!header)
    return insertion(
      0,
      `msgid ""${lineEnd}msgstr ${quote(headerText(language, plurals), lineEnd)}${lineEnd}${lineEnd}`,
    );
  let written = text.slice(header.start, header.end).replace("charset=CHARSET", "charset=UTF-8");
  if (language) written = written.replace(/"Language: ?\\n/, `"Language: ${language.replaceAll("-", "_")}\\n`);
  if (plurals) {
    const separator = header.value === "" || header.value.endsWith("\n") ? "" : "\\n";
    written = /^Plural-Forms:/im.test(header.value)
      ? written.replace(TEMPLATE_PLURALS, plurals)
      : `${written}${lineEnd}"${separator}Plural-Forms: ${plurals}\\n"`;
  }
  return { start: header.start, end: header.end, text: written };
}

function markFuzzy(entry: PoEntry, lineEnd: string): Edit[] {
  if (flagsOf(entry).includes("fuzzy")) return [];
  // gettext takes only the last line of flags.
  const flags = flagLines(entry).at(-1);
  if (flags) return [insertion(flags.start + 2, " fuzzy,")];
  return [
    insertion(entry.comments.find(({ text }) => text.startsWith("#|"))?.start ?? entry.start, `#, fuzzy${lineEnd}`),
  ];
}

/** msgfmt demands that a translation starts and ends with a line break just if its source does. */
function matchLineBreaks(source: string, target: string): string {
  const start = source.startsWith("\n") ? target.replace(/^\n?/, "\n") : target.replace(/^\n+/, "");
  if (source.endsWith("\n")) return start.endsWith("\n") ? start : `${start}\n`;
  return start.replace(/(?<!\n)\n+$/, "");
}

/** `numbers` are those that take each plural form. */
function writeEntry(
  document: Document,
  entry: PoEntry,
  numbers: number[][],
  answers: string[],
  needsReview: boolean,
): Edit[] | string {
  const { lineEnd } = document;
  const source = fieldOf(entry, "msgid") ?? "";
  const plural = fieldOf(entry, "msgid_plural");
  const targets = answers.map((answer) => matchLineBreaks(source, answer));
  if (targets.some((target) => writable(target) !== target)) return "it has a control character";
  if (!targets.every(document.canHold)) return "the file's encoding cannot hold it; convert the file to UTF-8";
  if (plural !== undefined && matchLineBreaks(source, plural) !== plural)
    return "its msgid and msgid_plural differ in their line breaks";
  for (const flag of flagsOf(entry).filter((each) => /^(?!no-).*-format$/.test(each))) {
    const mayOmit = (form: number) => plural !== undefined && numbers[form].length > 0 && numbers[form].length < OFTEN;
    const fits = (target: string, form: number) =>
      fitsFormat(plural ?? source, target, flag.replace("possible-", ""), mayOmit(form));
    if (!targets.every(fits)) return `its placeholders differ from the source's (${flag})`;
  }
  const fields = targetsOf(entry);
  const text = targets
    .map((target, form) => (form > 0 ? `msgstr[${form}] ` : "") + quote(target, lineEnd))
    .join(lineEnd);
  return [
    ...(needsReview ? markFuzzy(entry, lineEnd) : []),
    { start: fields[0].start, end: fields[fields.length - 1].end, text },
  ];
}

export function readPo(document: Document, wanted: Languages): Fillable {
  const entries = parsePo(document.text);
  const headerEntry = entries.find(
    (entry) => fieldOf(entry, "msgid") === "" && fieldOf(entry, "msgctxt") === undefined,
  );
  const header = headerEntry && targetsOf(headerEntry)[0];
  const headerValue = (name: string) => new RegExp(`^${name}:(.*)`, "im").exec(header?.value ?? "")?.[1].trim();
  const [ownSource, ownTarget] = ["X-Source-Language", "Language"].map((name) => languageIn(headerValue(name) ?? ""));
  const targetLanguage = wanted.targetLanguage ?? ownTarget;
  const file = emptyFillable({ sourceLanguage: wanted.sourceLanguage ?? ownSource ?? "en", targetLanguage });
  for (const code of [ownSource, ownTarget]) if (code) file.found.add(code);
  const isWanted = agrees(ownSource, wanted.sourceLanguage) && agrees(ownTarget, targetLanguage);
  const ownPlurals = headerValue("Plural-Forms");
  const lacksPlurals = ownPlurals === undefined || TEMPLATE_PLURALS.test(ownPlurals);
  const hasPlurals = entries.some((entry) => fieldOf(entry, "msgid_plural") !== undefined);
  const newPlurals = lacksPlurals && (hasPlurals || ownPlurals) ? pluralHeaderFor(targetLanguage) : undefined;
  const numbers = parsePluralForms(newPlurals ?? ownPlurals)?.numbers ?? [];

  for (const entry of entries) {
    if (entry === headerEntry) continue;
    const { line } = entry;
    const [source, context, plural] = ["msgid", "msgctxt", "msgid_plural"].map((name) => fieldOf(entry, name));
    const targets = targetsOf(entry).map(({ value }) => value);
    const skip = (reason: SkipReason) => file.skipped.push(defined({ line, reason, source }));
    if (source === undefined) skip("obsolete");
    else if (!isWanted) skip("other-language");
    else if (!isFilled(source)) skip("no-text");
    else if (targets.every((target) => target === "")) {
      skip("untranslated");
      if (plural !== undefined && numbers.length === 0) {
        file.unfillable.push({
          line,
          source,
          reason: "the header has no usable Plural-Forms, and the language gives none",
        });
        continue;
      }
      const forms =
        plural === undefined
          ? undefined
          : { source: plural, forms: numbers.length, samples: numbers.map(([first]) => first) };
      file.slots.push({
        entry: defined({ line, source, context, plural: forms }),
        write: (answers, needsReview) => writeEntry(document, entry, numbers, answers, needsReview),
      });
    } else if (flagsOf(entry).includes("fuzzy")) skip("fuzzy");
    else if (!targets.every(isFilled)) skip(plural === undefined ? "no-text" : "incomplete-plural");
    else {
      const extras = entry.comments
        .find(({ text }) => text.startsWith(EXTRAS_COMMENT))
        ?.text.slice(EXTRAS_COMMENT.length);
      const unit = {
        source,
        target: targets[0],
        context,
        plural: plural === undefined ? undefined : { source: plural, targets },
      };
      file.units.push(unpackExtras(unit, extras));
    }
  }
  file.finish = (edits) => [completeHeader(document, header, targetLanguage, newPlurals), ...edits];
  return file;
}

export function* writePo(units: TranslationUnit[], { sourceLanguage, targetLanguage }: Languages) {
  const known = pluralHeaderFor(targetLanguage);
  const knownForms = parsePluralForms(known)?.numbers.length;
  const firstForms = units.find(({ plural }) => plural)?.plural?.targets.length;
  const forms = knownForms ?? Math.min(firstForms ?? 2, 2);
  const plurals = known ?? pluralHeader(forms, forms === 1 ? "0" : "n != 1");
  const field = (keyword: string, text?: string) => (text === undefined ? "" : `${keyword} ${quote(text, "\n")}\n`);
  yield field("msgid", "") +
    field("msgstr", `${headerText(targetLanguage, plurals)}X-Source-Language: ${sourceLanguage}\n`);
  const counts = new Map<string, number>();
  for (const unit of units) {
    const held = { ...plainUnit(unit), context: unit.context && writable(unit.context) };
    held.target = matchLineBreaks(held.source, held.target);
    // A catalog may hold a source only once in each context.
    const key = JSON.stringify([held.context, held.source]);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > 1) held.context = `${held.context ?? ""} (${EXTRAS} ${count})`.trim();
    if (unit.plural) {
      const given = unit.plural.targets
        .filter(isFilled)
        .map((target) => matchLineBreaks(held.source, writable(target)));
      const targets = Array.from({ length: forms }, (_, form) =>
        form === 0 ? held.target : (given[form] ?? given.at(-1) ?? held.target),
      );
      held.plural = { source: writable(unit.plural.source), targets };
    }
    const extras = packExtras(unit, held);
    const targets =
      held.plural?.targets.map((target, form) => field(`msgstr[${form}]`, target)).join("") ??
      field("msgstr", held.target);
    yield `\n${extras ? `${EXTRAS_COMMENT}${extras}\n` : ""}${field("msgctxt", held.context)}${field("msgid", held.source)}`;
    yield field("msgid_plural", held.plural?.source) + targets;
  }
}
