import { describeValue, SamesenseError, type TranslationUnit } from "@samesense/core";
import { formOfCount, isPluralScheme, parseLocale } from "@samesense/messages";
import { defined } from "./types.js";

/**
 * What a format has no place for travels beside the unit as JSON under this name: the fields in which the unit differs
 * from what the format itself holds, with null for one that the unit lacks.
 */
export const EXTRAS = "samesense";

/** `marked` says that the export gave the entry the format's mark for review. */
type Extras = Partial<TranslationUnit> & { marked?: true };

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML forbids
const UNWRITABLE = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF\p{Surrogate}]/gu;

/** Replaces what XML forbids and what UTF-8 cannot encode. */
export const writable = (text: string) => text.replace(UNWRITABLE, "\uFFFD");

const FIELDS = ["source", "target", "id", "context", "plural", "language", "status", "flags"] as const;
const STATUSES: readonly unknown[] = ["unfinished", "corrected", "older"];

/** Whether a program that shows the target as it is could be showing a wrong one. */
export const isDoubtful = ({ status, language }: TranslationUnit) =>
  language !== undefined || status === "unfinished" || status === "corrected";

/** The JSON that turns `held` back into `unit`; undefined if they are the same. */
export function packExtras(unit: TranslationUnit, held: TranslationUnit, isMarked = false): string | undefined {
  const differing = FIELDS.filter((field) => JSON.stringify(unit[field]) !== JSON.stringify(held[field]));
  const fields = Object.fromEntries(differing.map((field) => [field, unit[field] ?? null]));
  const json = JSON.stringify({ ...fields, data: unit.data, marked: isMarked || undefined });
  return json === "{}"
    ? undefined
    : json.replace(/[\uFFFE\uFFFF\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isPlural = (value: TranslationUnit["plural"]) =>
  isText(value?.source) &&
  isTexts(value.targets) &&
  value.targets.length > 0 &&
  isPluralScheme(value, value.targets.length);

/** PO demands that a target's outer line breaks follow its source's. */
const withoutOuterBreaks = (text: string) => text.replace(/^\n+|(?<!\n)\n+$/g, "");
const isHeldAs = (exact: string, held: string) =>
  exact === held || withoutOuterBreaks(writable(exact)) === withoutOuterBreaks(held);

function parseExtras(json?: string): Extras {
  try {
    return { ...(json && JSON.parse(json)) };
  } catch {
    return {};
  }
}

/** Whether the mark for review on an entry is the one that an export gave it. */
export const isMarkedByExport = (json?: string) => parseExtras(json).marked === true;

const singularForm = (plural: NonNullable<TranslationUnit["plural"]>) =>
  Math.min(Math.max(0, formOfCount(plural, 1)), plural.targets.length - 1);

/** The forms that were exported, unless a translator has changed those that the file holds. */
function restorePlural(unit: TranslationUnit, held: TranslationUnit, { plural, target }: Extras): void {
  if (!plural || !isPlural(plural)) return;
  const { source, targets, rule, categories } = plural;
  const forms = held.plural?.targets ?? [held.target];
  const isEdited = forms.some((form) => form !== "" && !targets.some((exact) => isHeldAs(exact, form)));
  if (isEdited && held.plural) return;
  const restored = isEdited ? targets.with(singularForm(plural), held.target) : targets;
  unit.plural = defined({ source, targets: restored, rule, categories });
  unit.target = !isEdited && isText(target) ? target : restored[0];
}

/**
 * Completes a unit from its extras. Damaged extras are passed over, and a translator's later edit outranks them, as
 * does taking away the mark for review in a format that has one.
 */
export function unpackExtras(held: TranslationUnit, json?: string, isMarked?: boolean): TranslationUnit {
  const unit = defined(held);
  const extras = parseExtras(json);
  for (const field of ["source", "target"] as const) {
    const exact = extras[field];
    if (isText(exact) && (held[field] === "" || isHeldAs(exact, held[field]))) unit[field] = exact;
  }
  for (const field of ["id", "context"] as const) {
    if (extras[field] === null) delete unit[field];
    else if (isText(extras[field])) unit[field] = extras[field];
  }
  restorePlural(unit, held, extras);
  if (isTexts(extras.flags)) unit.flags = extras.flags;
  if (!extras.marked || isMarked) {
    if (STATUSES.includes(extras.status)) unit.status = extras.status;
    if (isText(extras.language) && parseLocale(extras.language)) unit.language = extras.language;
  }
  const isMarkExplained = extras.marked && (isDoubtful(unit) || unit.plural !== held.plural);
  if (isMarked && !isMarkExplained) unit.status = "unfinished";
  if (extras.data !== undefined) unit.data = extras.data;
  return unit;
}

export function assertUnit(unit: TranslationUnit, index: number): void {
  const { source, target, id = "", context = "", language = "", flags = [], plural } = unit ?? {};
  if (isTexts([source, target, id, context, language]) && isTexts(flags) && (plural === undefined || isPlural(plural)))
    return;
  throw new SamesenseError(
    "INVALID_INPUT",
    `Unit ${index + 1} (${describeValue(source ?? unit)}) must be { source, target, id?, context?, plural?: { source, targets } }, all of strings.`,
  );
}

/** The unit's texts alone, as any format holds them. Of a plural, that is the form for one. */
export const plainUnit = ({ source, target, plural }: TranslationUnit): TranslationUnit => ({
  source: writable(source),
  target: writable(plural && singularForm(plural) > 0 ? plural.targets[singularForm(plural)] : target),
});

/** Stands in for a missing id where a format demands one, and is dropped again on reading. */
export const madeUpId = (index: number) => `${EXTRAS}-${index + 1}`;
export const isMadeUpId = (id: string) => /^samesense-\d+$/.test(id);
