import { describeValue, SamesenseError, type TranslationUnit } from "@samesense/core";
import { defined } from "./types.js";

/**
 * What a format has no place for travels beside the unit as JSON under this name: the fields in which the unit differs
 * from what the format itself holds, with null for one that the unit lacks.
 */
export const EXTRAS = "samesense";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML forbids
const UNWRITABLE = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF\p{Surrogate}]/gu;

/** Replaces what XML forbids and what UTF-8 cannot encode. */
export const writable = (text: string) => text.replace(UNWRITABLE, "\uFFFD");

const FIELDS = ["source", "target", "id", "context", "plural"] as const;

/** The JSON that turns `held` back into `unit`; undefined if they are the same. */
export function packExtras(unit: TranslationUnit, held: TranslationUnit): string | undefined {
  const differing = FIELDS.filter((field) => JSON.stringify(unit[field]) !== JSON.stringify(held[field]));
  const extras = { ...Object.fromEntries(differing.map((field) => [field, unit[field] ?? null])), data: unit.data };
  const json = JSON.stringify(extras);
  return json === "{}"
    ? undefined
    : json.replace(/[\uFFFE\uFFFF\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
}

const isText = (value: unknown): value is string => typeof value === "string";
const isPlural = (value: TranslationUnit["plural"]) =>
  isText(value?.source) && Array.isArray(value.targets) && value.targets.length > 0 && value.targets.every(isText);

/** PO demands that a target's outer line breaks follow its source's. */
const withoutOuterBreaks = (text: string) => text.replace(/^\n+|(?<!\n)\n+$/g, "");

/** Completes a unit from its extras. Damaged extras are passed over, and a translator's later edit outranks them. */
export function unpackExtras(held: TranslationUnit, json?: string): TranslationUnit {
  const unit = defined(held);
  let extras: Partial<TranslationUnit>;
  try {
    extras = { ...(json && JSON.parse(json)) };
  } catch {
    return unit;
  }
  for (const field of ["source", "target"] as const) {
    const exact = extras[field];
    if (isText(exact) && withoutOuterBreaks(writable(exact)) === withoutOuterBreaks(held[field])) unit[field] = exact;
  }
  for (const field of ["id", "context"] as const) {
    if (extras[field] === null) delete unit[field];
    else if (isText(extras[field])) unit[field] = extras[field];
  }
  if (extras.plural && isPlural(extras.plural)) {
    const { source, targets } = extras.plural;
    unit.plural = { source, targets: [unit.target, ...targets.slice(1)] };
  }
  if (extras.data !== undefined) unit.data = extras.data;
  return unit;
}

export function assertUnit(unit: TranslationUnit, index: number): void {
  const { source, target, id = "", context = "", plural } = unit ?? {};
  if ([source, target, id, context].every(isText) && (plural === undefined || isPlural(plural))) return;
  throw new SamesenseError(
    "INVALID_INPUT",
    `Unit ${index + 1} (${describeValue(source ?? unit)}) must be { source, target, id?, context?, plural?: { source, targets } }, all of strings.`,
  );
}

/** The unit's texts alone, as any format holds them. */
export const plainUnit = ({ source, target }: TranslationUnit): TranslationUnit => ({
  source: writable(source),
  target: writable(target),
});

/** Stands in for a missing id where a format demands one, and is dropped again on reading. */
export const madeUpId = (index: number) => `${EXTRAS}-${index + 1}`;
export const isMadeUpId = (id: string) => /^samesense-\d+$/.test(id);
