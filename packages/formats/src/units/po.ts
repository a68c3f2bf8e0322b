import { countsByForm, customaryPluralForms, parsePluralForms } from "@samesense/messages";
import { isFilled } from "../tables/cells.js";
import { isMarkedByExport, unpackExtras, writable } from "./extras.js";
import { agrees, declaredLanguage, inRegion } from "./languages.js";
import { fitsFormat } from "./placeholders.js";
import { completeHeader, TEMPLATE_PLURALS, withoutFuzzy } from "./po-header.js";
import {
  fieldOf,
  flagLines,
  flagsOf,
  isFormatFlag,
  matchLineBreaks,
  type PoEntry,
  parsePo,
  quote,
  targetsOf,
} from "./po-syntax.js";
import { EXTRAS_COMMENT } from "./po-write.js";
import {
  type Answer,
  type Document,
  defined,
  type Edit,
  emptyFillable,
  type Fillable,
  type Languages,
  type SkipReason,
} from "./types.js";

/** msgfmt lets a plural form leave out arguments if fewer than this many numbers take it. */
const OFTEN = 5;

const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** The lines that show a reviewer which source a fuzzy translation was made for, as msgmerge writes them. */
function previousLines({ source, context, plural }: NonNullable<Answer["from"]>, lineEnd: string): string {
  return Object.entries({ msgctxt: context, msgid: source, msgid_plural: plural })
    .map(([keyword, text]) =>
      text === undefined ? "" : `#| ${keyword} ${quote(writable(text), `${lineEnd}#| `)}${lineEnd}`,
    )
    .join("");
}

function markFuzzy(entry: PoEntry, from: Answer["from"], { lineEnd, canHold }: Document): Edit[] {
  const edits: Edit[] = [];
  const previous = entry.comments.filter(({ text }) => text.startsWith("#|"));
  const at = previous[0]?.start ?? entry.start;
  // gettext takes only the last line of flags.
  const flags = flagLines(entry).at(-1);
  if (!flagsOf(entry).includes("fuzzy")) {
    edits.push(flags ? insertion(flags.start + 2, " fuzzy,") : insertion(at, `#, fuzzy${lineEnd}`));
  }
  const lines = from && previousLines(from, lineEnd);
  if (!lines || !canHold(lines)) return edits;
  const removals = previous.map(({ text, start }) => ({ start, end: start + text.length + lineEnd.length, text: "" }));
  return [...edits, insertion(at, lines), ...removals];
}

/** `numbers` are those that take each plural form. */
function writeEntry(
  document: Document,
  entry: PoEntry,
  numbers: number[][],
  { targets: answers, needsReview, from }: Answer,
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
    ...(needsReview ? markFuzzy(entry, from, document) : []),
    { start: fields[0].start, end: fields[fields.length - 1].end, text },
  ];
}

export function openPo(document: Document, wanted: Languages): Fillable {
  const entries = parsePo(document.text);
  const headerEntry = entries.find(
    (entry) => fieldOf(entry, "msgid") === "" && fieldOf(entry, "msgctxt") === undefined,
  );
  const header = headerEntry && targetsOf(headerEntry)[0];
  const headerValue = (name: string) => new RegExp(`^${name}:(.*)`, "im").exec(header?.value ?? "")?.[1].trim();
  const [ownSource, ownTarget] = ["X-Source-Language", "Language"].map((name) => declaredLanguage(headerValue(name)));
  const targetLanguage = wanted.targetLanguage ?? ownTarget;
  const file = emptyFillable({ sourceLanguage: wanted.sourceLanguage ?? ownSource ?? "en", targetLanguage });
  for (const code of [ownSource, ownTarget]) if (code) file.found.add(code);
  const isWanted = agrees(ownSource, wanted.sourceLanguage) && agrees(ownTarget, targetLanguage);
  const ownPlurals = headerValue("Plural-Forms");
  const lacksPlurals = ownPlurals === undefined || TEMPLATE_PLURALS.test(ownPlurals);
  const hasPlurals = entries.some((entry) => fieldOf(entry, "msgid_plural") !== undefined);
  const newPlurals = lacksPlurals && (hasPlurals || ownPlurals) ? customaryPluralForms(targetLanguage) : undefined;
  const { forms: formCount = 0, rule } = newPlurals ?? parsePluralForms(ownPlurals) ?? {};
  const numbers = countsByForm({ rule }, formCount);
  /** Without a header of its own, gettext takes the first of two forms for one. */
  const ruleOf = ({ length }: string[]) =>
    lacksPlurals ? (length === 2 ? "n != 1" : undefined) : length === formCount ? rule : undefined;

  for (const entry of entries) {
    if (entry === headerEntry) continue;
    const { line } = entry;
    const [source, context, plural] = ["msgid", "msgctxt", "msgid_plural"].map((name) => fieldOf(entry, name));
    const targets = targetsOf(entry).map(({ value }) => value);
    const flags = flagsOf(entry);
    const isFuzzy = flags.includes("fuzzy");
    const extras = entry.comments
      .find(({ text }) => text.startsWith(EXTRAS_COMMENT))
      ?.text.slice(EXTRAS_COMMENT.length);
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
          : defined({ source: plural, forms: formCount, samples: numbers.map(([first]) => first), rule });
      file.slots.push({
        entry: defined({ line, source, context, plural: forms }),
        write: (answer) => writeEntry(document, entry, numbers, answer),
      });
    } else if (isFuzzy && !isMarkedByExport(extras)) skip("fuzzy");
    else if (!targets.every(isFilled)) skip(plural === undefined ? "no-text" : "incomplete-plural");
    else {
      const unit = {
        source,
        target: targets[0],
        context,
        plural: plural === undefined ? undefined : defined({ source: plural, targets, rule: ruleOf(targets) }),
        flags: flags.some(isFormatFlag) ? flags.filter(isFormatFlag) : undefined,
      };
      file.units.push(inRegion(unpackExtras(unit, extras, isFuzzy), ownTarget, targetLanguage));
    }
  }
  const isTemplate = !ownTarget || file.units.length === 0;
  file.finish = (edits) => [
    ...(headerEntry && isTemplate ? withoutFuzzy(headerEntry, document) : []),
    completeHeader(document, headerEntry, targetLanguage, newPlurals),
    ...edits,
  ];
  return file;
}
