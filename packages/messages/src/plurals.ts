import { lazy, memoize, type PluralScheme, rule } from "@samesense/core";
import { parseFormula } from "./formula.js";
import { parseLocale } from "./locales.js";

export const PLURAL_CATEGORIES: readonly string[] = ["zero", "one", "two", "few", "many", "other"];

/** Every rule repeats by the hundred. Zero comes last, because 1 and 2 are the better examples of their forms. */
export const wholeCounts = lazy(() => Array.from({ length: 201 }, (_, index) => (index + 1) % 201));
/** Some categories are only for millions or fractions, which gettext does not tell apart. */
const RARE_COUNTS = [1_000_000, 1.5];
/** The share of a form's counts that must take one stored form. Serbian's extra form for exactly 1 leaves 94%. */
const MIN_AGREEMENT = 0.9;

const platformRules = lazy(() =>
  memoize(64, (code) => {
    const tag = parseLocale(code)?.tag;
    if (!tag || Intl.PluralRules.supportedLocalesOf(tag).length === 0) return undefined;
    const rules = new Intl.PluralRules(tag);
    return new Map([...wholeCounts(), ...RARE_COUNTS].map((count) => [count, rules.select(count) as string]));
  }),
);

export const categoryOf = (count: number, language = "") => platformRules()(language)?.get(count);

/** A language's CLDR categories in order. Undefined where the platform does not know the language. */
export function pluralCategories(language = ""): string[] | undefined {
  const used = new Set(platformRules()(language)?.values());
  return used.size > 0 ? PLURAL_CATEGORIES.filter((name) => used.has(name)) : undefined;
}

/** Whether `rule` and `categories` are left out, or well formed for so many forms. */
export function isPluralScheme({ rule: formula, categories }: PluralScheme, forms: number | undefined): boolean {
  if (formula !== undefined && (typeof formula !== "string" || !parseFormula(formula))) return false;
  if (categories === undefined) return true;
  return (
    rule.listOf(rule.oneOf(PLURAL_CATEGORIES)).accepts(categories) && (forms ?? categories.length) === categories.length
  );
}

/** The index of the form that a count from 0 to 200, a million or 1.5 takes; -1 if that is not known. */
export function formOfCount({ rule: formula, categories }: PluralScheme, count: number, language?: string): number {
  if (formula !== undefined) return parseFormula(formula)?.(Math.ceil(count)) ?? -1;
  const own = categories?.indexOf(categoryOf(count, language) ?? (count === 1 ? "one" : "other")) ?? -1;
  return own < 0 ? (categories?.indexOf("other") ?? -1) : own;
}

/** For each form, counts that take it, the best example first. */
export function countsByForm(scheme: PluralScheme, forms: number, language?: string): number[][] {
  const counts = Array.from({ length: forms }, (): number[] => []);
  for (const count of wholeCounts()) counts[formOfCount(scheme, count, language)]?.push(count);
  for (const count of scheme.rule === undefined ? RARE_COUNTS : []) {
    const list = counts[formOfCount(scheme, count, language)];
    if (list?.length === 0) list.push(count);
  }
  return counts;
}

/** The form that most counts take, which best translates the English plural. Without a rule, the last. */
export function usualPluralForm(scheme: PluralScheme, forms: number, language?: string): number {
  const sizes = countsByForm(scheme, forms, language).map(({ length }) => length);
  return sizes.lastIndexOf(Math.max(...sizes));
}

export interface MatchedForms {
  /** For each wanted form, the index of the stored one to use. */
  indexes: number[];
  /** False if the stored rule is not known, or does not draw the lines that the wanted one does. */
  isSure: boolean;
}

type Forms = PluralScheme & { forms: number };

const hasRule = ({ rule: formula, categories }: PluralScheme) => formula !== undefined || categories !== undefined;

/** Forms whose rule is lost are most likely in the order of the language's categories. */
function guessed({ forms }: Forms, language?: string): PluralScheme {
  const all = pluralCategories(language) ?? [];
  const whole = all.filter((name) => wholeCounts().some((count) => categoryOf(count, language) === name));
  const categories = [all, whole].find(({ length }) => length === forms);
  return categories ? { categories } : { rule: forms === 1 ? "0" : `n == 1 ? 0 : ${forms - 1}` };
}

/** Pairs the forms of two plurals in one language by the counts that take them. */
export function matchForms(stored: Forms, wanted: Forms, language?: string): MatchedForms {
  const isSameRule = stored.rule === wanted.rule && String(stored.categories) === String(wanted.categories);
  if (stored.forms === wanted.forms && (isSameRule || !hasRule(stored))) {
    return { indexes: Array.from({ length: wanted.forms }, (_, form) => form), isSure: hasRule(stored) };
  }
  const from = hasRule(stored) ? stored : guessed(stored, language);
  const into = hasRule(wanted) ? wanted : guessed(wanted, language);
  let isSure = hasRule(stored) && hasRule(wanted);
  const categoryByIndex = new Map<number, string | undefined>();
  const indexes = countsByForm(into, wanted.forms, language).map((all) => {
    const category = categoryOf(all[0], language);
    // Catalogs of one language disagree on zero, so it decides only the form that is meant for it.
    const counts =
      all.includes(0) && (category === "zero" || all.length === 1) ? [0] : all.filter((count) => count > 0);
    const votes = Array.from({ length: stored.forms }, () => 0);
    for (const form of counts.map((count) => formOfCount(from, count, language))) if (form in votes) votes[form]++;
    const index = votes.lastIndexOf(Math.max(...votes));
    if (all.length === 0 || RARE_COUNTS.includes(all[0])) return index;
    const isShared = categoryByIndex.has(index) && categoryByIndex.get(index) !== category;
    if (isShared || votes[index] < MIN_AGREEMENT * counts.length) isSure = false;
    categoryByIndex.set(index, category);
    return index;
  });
  return { indexes, isSure };
}
