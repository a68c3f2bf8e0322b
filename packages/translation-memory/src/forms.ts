import type { TranslationUnit } from "@samesense/core";
import { formOfCount, usualPluralForm } from "@samesense/messages";

type Plural = NonNullable<TranslationUnit["plural"]>;

/** The form that translates the English singular. Without a rule, that is most likely the first. */
export function singularForm(plural: Plural, language: string): number {
  const form = formOfCount(plural, 1, language);
  return form >= 0 && form < plural.targets.length ? form : 0;
}

/** A stored unit, or one side of a plural. */
export interface Face extends TranslationUnit {
  /** The stored unit's `source`, where this `source` is its plural. */
  singular?: string;
}

/** A plural unit as two plain ones, which keep its `plural`: its singular and its plural, each with its own form. */
export function facesOf(unit: TranslationUnit, language: string): Face[] {
  const { plural } = unit;
  if (!plural) return [unit];
  const { source, targets } = plural;
  return [
    { ...unit, target: targets[singularForm(plural, language)] },
    { ...unit, source, singular: unit.source, target: targets[usualPluralForm(plural, targets.length, language)] },
  ];
}

/** The same for units that say the same, in whatever order they have their forms. */
export const wordingOf = ({ target, plural }: TranslationUnit) =>
  plural ? [...new Set(plural.targets)].sort().join("\0") : target;

/** Whether a unit may show how a word is translated. */
export const isSound = ({ status }: TranslationUnit) => status === undefined || status === "older";
