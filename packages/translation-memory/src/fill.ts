import { assertText, rule, type TranslationUnit } from "@samesense/core";
import { bigramKeys } from "./keys.js";
import type { Steps } from "./lookup.js";
import { habitKeysFor } from "./repair/habits.js";
import { hasSamePlaceholders } from "./repair/placeholders.js";
import { bandOf } from "./score.js";
import { appraise, suggestionOf, suggestSteps } from "./suggest.js";
import { isRepairable, MAX_REPAIR_LENGTH } from "./text/pair.js";
import { queryOf, type Tools } from "./tools.js";
import type { FilledUnit, PendingUnit, ReviewReason, Suggestion } from "./types.js";
import { assertObject, invalidInput } from "./units.js";

type Plural = NonNullable<PendingUnit["plural"]>;

const FORM_COUNT = rule.integer(1, 20);

export function assertPending(unit: PendingUnit, name: string): void {
  assertObject(unit, name, "a source");
  assertText(unit.source, `${name}.source`);
  if (unit.context !== undefined) assertText(unit.context, `${name}.context`);
  if (unit.plural === undefined) return;
  assertObject(unit.plural, `${name}.plural`, "a source");
  assertText(unit.plural.source, `${name}.plural.source`);
  if (unit.plural.forms !== undefined && !FORM_COUNT.accepts(unit.plural.forms)) {
    throw invalidInput(`${name}.plural.forms must be ${FORM_COUNT.expected}.`);
  }
}

/** The form that translates the English singular. A language with one form has none. */
function singularForm({ samples }: Plural, forms: number): number {
  if (forms === 1) return -1;
  return samples?.includes(1) ? samples.indexOf(1) : 0;
}

function* repairForm(
  text: string,
  unit: TranslationUnit,
  reasons: ReviewReason[],
  tools: Tools,
): Steps<Suggestion | undefined> {
  if (text === unit.source) return suggestionOf(text, { unit, reasons }, 1);
  if (text.length > MAX_REPAIR_LENGTH || !isRepairable(unit)) return undefined;
  const query = queryOf(text, tools);
  const { sentence } = query;
  const tokens = [...sentence.tokens, ...tools.lexicon.pairOf(unit).source.tokens];
  yield* tools.lexicon.learn(tokens, { examples: bigramKeys(sentence.tokens), counts: habitKeysFor(sentence) });
  return appraise(query, { unit, reasons }, true, tools).finish();
}

/** "One file" may be translated with the plural's "%d": in Russian that form also serves 21. */
function allowingPluralPlaceholders(suggestion: Suggestion, pluralSource: string): Suggestion {
  if (!hasSamePlaceholders(pluralSource, suggestion.translation)) return suggestion;
  const reasons = suggestion.reasons.filter(({ code }) => code !== "placeholders");
  return { ...suggestion, reasons, needsReview: reasons.length > 0 };
}

/** Repairs each form of the closest stored plural that has as many forms. */
function* fromStoredPlural(
  { source, context }: PendingUnit,
  plural: Plural,
  tools: Tools,
): Steps<(Suggestion | undefined)[]> {
  const hasForms = (unit: TranslationUnit) =>
    unit.plural !== undefined && (plural.forms ?? unit.plural.targets.length) === unit.plural.targets.length;
  const isSame = (unit: TranslationUnit) =>
    hasForms(unit) && unit.source === source && unit.plural?.source === plural.source;
  let [best] = yield* suggestSteps(source, { limit: 1, minScore: 1, context, accepts: isSame }, tools);
  const accepts = (unit: TranslationUnit) =>
    hasForms(unit) && (unit.source === source || unit.plural?.source !== source);
  if (!best) [best] = yield* suggestSteps(source, { limit: 1, minScore: 0, context, accepts }, tools);
  if (!best?.plural) return [];
  const { translation, score, band, differences, repairs, conflicts, needsReview, reasons, ...stored } = best;
  const ofChoice = reasons.filter(({ code }) => code === "ambiguous" || code === "context");
  const suggestions: (Suggestion | undefined)[] = [];
  for (const [form, target] of best.plural.targets.entries()) {
    const isSingular = form === singularForm(plural, best.plural.targets.length);
    const unit = { ...stored, source: isSingular ? best.source : best.plural.source, target };
    const suggestion = yield* repairForm(isSingular ? source : plural.source, unit, ofChoice, tools);
    suggestions.push(suggestion && allowingPluralPlaceholders(suggestion, plural.source));
  }
  return suggestions;
}

/** Where a language has at most a singular and a plural, two ordinary units can give them. */
function* fromOrdinaryUnits(
  { source, context }: PendingUnit,
  plural: Plural,
  tools: Tools,
): Steps<(Suggestion | undefined)[]> {
  const forms = plural.forms ?? 0;
  const suggestions: (Suggestion | undefined)[] = [];
  for (let form = 0; forms <= 2 && form < forms; form++) {
    const text = form === singularForm(plural, forms) ? source : plural.source;
    const [best] = yield* suggestSteps(text, { limit: 1, minScore: 0, context }, tools);
    const reason: ReviewReason = { code: "plural", message: "The plural forms come from separate units." };
    suggestions.push(best && { ...best, needsReview: true, reasons: [...best.reasons, reason] });
  }
  return suggestions;
}

const lowestScore = (suggestions: readonly (Suggestion | undefined)[]) =>
  suggestions.length === 0 ? -1 : Math.min(...suggestions.map((suggestion) => suggestion?.score ?? -1));

/** Every plural form, or none. */
export function* fillSteps(pending: PendingUnit, minScore: number, tools: Tools): Steps<FilledUnit | undefined> {
  const { source, context, plural } = pending;
  let found: (Suggestion | undefined)[];
  if (!plural) found = yield* suggestSteps(source, { limit: 1, minScore, context }, tools);
  else {
    found = yield* fromStoredPlural(pending, plural, tools);
    const others = lowestScore(found) < 1 ? yield* fromOrdinaryUnits(pending, plural, tools) : [];
    if (lowestScore(others) > lowestScore(found)) found = others;
  }
  const score = lowestScore(found);
  if (score < minScore) return undefined;
  const suggestions = found as Suggestion[];
  const isClean = suggestions.every(({ needsReview }) => !needsReview);
  const targets = suggestions.map(({ translation }) => translation);
  return { targets, needsReview: !isClean || score < 1, isClean, score, band: bandOf(score), suggestions };
}
