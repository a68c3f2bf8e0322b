import type { TranslationUnit } from "@samesense/core";
import { customaryPluralForms, type PluralHeader } from "@samesense/messages";
import { EXTRAS, isDoubtful, packExtras, plainUnit, writable } from "./extras.js";
import { formsAs } from "./plural-forms.js";
import { headerText } from "./po-header.js";
import { isFormatFlag, matchLineBreaks, quote } from "./po-syntax.js";
import { defined, type Languages } from "./types.js";

export const EXTRAS_COMMENT = `#. ${EXTRAS}: `;

/** The rule that most of the plurals came with, else the language's usual one. */
function pluralHeaderOf(units: readonly TranslationUnit[], language?: string): PluralHeader {
  const plurals = units.flatMap(({ plural }) => plural ?? []);
  const counts = new Map<string | undefined, number>();
  for (const { rule } of plurals) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const [rule] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const forms = plurals.find((plural) => plural.rule === rule)?.targets.length ?? 2;
  if (rule !== undefined) return { forms, rule };
  return customaryPluralForms(language) ?? (forms === 1 ? { forms, rule: "0" } : { forms: 2, rule: "n != 1" });
}

const field = (keyword: string, text?: string) => (text === undefined ? "" : `${keyword} ${quote(text, "\n")}\n`);

export function* writePo(units: TranslationUnit[], { sourceLanguage, targetLanguage }: Languages) {
  const header = pluralHeaderOf(units, targetLanguage);
  yield field("msgid", "") +
    field("msgstr", `${headerText(targetLanguage, header)}X-Source-Language: ${sourceLanguage}\n`);
  // A catalog may hold a source only once in each context, and that place goes to a unit that can be trusted.
  const keyOf = ({ context, source }: TranslationUnit) =>
    JSON.stringify([context && writable(context), writable(source)]);
  const trusted = new Set(units.filter((unit) => !unit.status && !unit.language).map(keyOf));
  const taken = new Set<string>();
  for (const [index, unit] of units.entries()) {
    const flags = unit.flags?.filter(isFormatFlag);
    const held = defined<TranslationUnit>({
      ...plainUnit(unit),
      context: unit.context && writable(unit.context),
      flags: flags?.length ? flags : undefined,
    });
    const key = keyOf(unit);
    if (taken.has(key) || ((unit.status || unit.language) && trusted.has(key))) {
      held.context = `${held.context ?? ""} (${EXTRAS} ${index + 1})`.trim();
    } else taken.add(key);
    const { targets: forms, isSure } = formsAs(unit, header, targetLanguage);
    const targets = (unit.plural ? forms : [unit.target]).map((form) => matchLineBreaks(held.source, writable(form)));
    held.target = targets[0];
    if (unit.plural) held.plural = { source: writable(unit.plural.source), targets, rule: header.rule };
    const isMarked = isDoubtful(unit) || !isSure;
    const extras = packExtras(unit, held, isMarked);
    const marks = [...(isMarked ? ["fuzzy"] : []), ...(held.flags ?? [])];
    yield `\n${extras ? `${EXTRAS_COMMENT}${extras}\n` : ""}${marks.length > 0 ? `#, ${marks.join(", ")}\n` : ""}`;
    yield field("msgctxt", held.context) + field("msgid", held.source) + field("msgid_plural", held.plural?.source);
    yield targets.map((target, form) => field(held.plural ? `msgstr[${form}]` : "msgstr", target)).join("");
  }
}
