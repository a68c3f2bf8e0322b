import { assertText, rule, type TranslationUnit } from "@samesense/core";
import { countsByForm, fitsMessage, formOfCount, isPluralScheme, matchForms } from "@samesense/messages";
import { UNKNOWN_RULE } from "./choices.js";
import { singularForm } from "./forms.js";
import { bigramKeys } from "./keys.js";
import type { Steps } from "./lookup.js";
import { linesOf, withSpans } from "./paragraph.js";
import { habitKeysFor } from "./repair/habits.js";
import { BEST_GUESS, bandOf } from "./score.js";
import { appraise, suggestionOf, suggestSteps } from "./suggest.js";
import { isRepairable, MAX_REPAIR_LENGTH } from "./text/pair.js";
import { queryOf, type Tools } from "./tools.js";
import type { FilledUnit, PendingUnit, ReviewCode, ReviewReason, Suggestion } from "./types.js";
import { assertLanguage, assertObject, invalidInput, PLURAL_SCHEME } from "./units.js";

type Plural = NonNullable<PendingUnit["plural"]>;

/** An answer for each form, and the stored source that they were made from. */
interface Forms {
  suggestions: (Suggestion | undefined)[];
  from?: FilledUnit["from"];
}

const FORM_COUNT = rule.integer(1, 20);
/** The doubts that are about a unit, and so about each of its forms. */
const OF_THE_UNIT: readonly ReviewCode[] = ["ambiguous", "context", "locale", "unfinished", "corrected"];

export function assertPending(unit: PendingUnit, name: string): void {
  assertObject(unit, name, "a source");
  assertText(unit.source, `${name}.source`);
  if (unit.context !== undefined) assertText(unit.context, `${name}.context`);
  if (unit.language !== undefined) assertLanguage(unit.language, `${name}.language`);
  if (unit.plural === undefined) return;
  assertObject(unit.plural, `${name}.plural`, "a source");
  assertText(unit.plural.source, `${name}.plural.source`);
  if (unit.plural.forms !== undefined && !FORM_COUNT.accepts(unit.plural.forms)) {
    throw invalidInput(`${name}.plural.forms must be ${FORM_COUNT.expected}.`);
  }
  if (!isPluralScheme(unit.plural, unit.plural.forms)) throw invalidInput(`${name}.plural ${PLURAL_SCHEME}`);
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
  const sentences = [sentence, tools.lexicon.pairOf(unit).source];
  yield* tools.lexicon.learn(sentences, { examples: bigramKeys(sentence.tokens), counts: habitKeysFor(sentence) });
  return appraise(query, { unit, reasons }, true, tools).finish();
}

/** "One file" may be translated with the plural's "%d": in Russian that form also serves 21. */
function allowingPlaceholdersOf(sources: readonly string[], suggestion: Suggestion): Suggestion {
  if (!sources.some((source) => fitsMessage(source, suggestion.translation))) return suggestion;
  const reasons = suggestion.reasons.filter(({ code }) => code !== "placeholders");
  return { ...suggestion, reasons, needsReview: reasons.length > 0 };
}

/** Which stored form goes into each wanted one, and the doubt about that if there is any. */
function arrangeForms(stored: NonNullable<TranslationUnit["plural"]>, plural: Plural, language: string) {
  const forms = plural.forms ?? plural.categories?.length ?? stored.targets.length;
  const isOpen = plural.rule === undefined && plural.categories === undefined && forms === stored.targets.length;
  const wanted = { ...(isOpen ? stored : plural), forms };
  const { indexes, isSure } = matchForms({ ...stored, forms: stored.targets.length }, wanted, language);
  // A form that spells its number out is right only for the counts that it was written for.
  const isStretched = countsByForm(wanted, forms, language).some(
    (counts, form) =>
      !fitsMessage(stored.source, stored.targets[indexes[form]]) &&
      counts.some((count) => formOfCount(stored, count, language) !== indexes[form]),
  );
  const hasRule = stored.rule !== undefined || stored.categories !== undefined;
  const message = hasRule ? "The stored forms follow another plural rule." : UNKNOWN_RULE;
  const doubts: ReviewReason[] = isSure && !isStretched ? [] : [{ code: "plural", message }];
  return { indexes, doubts };
}

/** Repairs the forms of the closest stored plural. */
function* fromStoredPlural(
  { source, context, isContextName, language }: PendingUnit,
  plural: Plural,
  tools: Tools,
): Steps<Forms> {
  const request = { limit: 1, context, isContextName, language };
  const isSingular = (unit: TranslationUnit) =>
    unit.plural !== undefined && (unit.source !== unit.plural.source || source === plural.source);
  const isSame = (unit: TranslationUnit) => isSingular(unit) && unit.plural?.source === plural.source;
  let [best] = yield* suggestSteps(source, { ...request, minScore: 1, acceptsPlural: isSame }, tools);
  if (!best) [best] = yield* suggestSteps(source, { ...request, minScore: 0, acceptsPlural: isSingular }, tools);
  if (!best?.plural) return { suggestions: [] };
  const { translation, score, band, differences, repairs, conflicts, needsReview, reasons, ...stored } = best;
  const { tag } = tools.lexicon.language;
  const { indexes, doubts } = arrangeForms(best.plural, plural, tag);
  const ofUnit = [...reasons.filter(({ code }) => OF_THE_UNIT.includes(code)), ...doubts];
  const { targets } = best.plural;
  const suggestions: Forms["suggestions"] = [];
  for (const index of indexes) {
    const isForOne = targets.length > 1 && index === singularForm(best.plural, tag);
    const text = isForOne ? { source: best.source } : { source: best.plural.source, singular: best.source };
    const unit = { ...stored, ...text, target: targets[index] };
    const suggestion = yield* repairForm(isForOne ? source : plural.source, unit, ofUnit, tools);
    suggestions.push(suggestion && allowingPlaceholdersOf([source, plural.source], suggestion));
  }
  return { suggestions, from: { ...originOf(best), plural: best.plural.source } };
}

/** Where a language has at most a singular and a plural, two ordinary units can give them. */
function* fromOrdinaryUnits(
  { source, context, isContextName, language }: PendingUnit,
  plural: Plural,
  tools: Tools,
): Steps<Forms> {
  const { forms = 0, samples } = plural;
  const suggestions: Forms["suggestions"] = [];
  const wholeForms =
    samples?.filter((count) => count === undefined || (Number.isInteger(count) && count < 1000)).length ?? forms;
  const singular = forms === 1 ? -1 : Math.max(0, samples?.indexOf(1) ?? 0);
  for (let form = 0; wholeForms <= 2 && form < forms; form++) {
    const [best] = yield* suggestSteps(
      form === singular ? source : plural.source,
      { limit: 1, minScore: 0, context, isContextName, language },
      tools,
    );
    const reason: ReviewReason = { code: "plural", message: "The plural forms come from separate units." };
    suggestions.push(best && { ...best, needsReview: true, reasons: [...best.reasons, reason] });
  }
  return { suggestions };
}

/** A text of several lines that the memory lacks as a whole, if it has every line. */
function* lineByLine(
  { source, context, isContextName, language }: PendingUnit,
  minScore: number,
  tools: Tools,
): Steps<FilledUnit | undefined> {
  const lines = linesOf(source, { start: 0, end: source.length });
  const suggestions: Suggestion[] = [];
  for (const { text } of lines.length > 1 ? lines : []) {
    const [best] = yield* suggestSteps(text, { limit: 1, minScore, context, isContextName, language }, tools);
    if (!best) return undefined;
    suggestions.push(best);
  }
  if (suggestions.length === 0) return undefined;
  const score = Math.min(BEST_GUESS, lowestScore({ suggestions }));
  const targets = [
    withSpans(
      source,
      lines,
      suggestions.map(({ translation }) => translation),
    ),
  ];
  const from = { source: suggestions.map((each) => each.source).join("\n") };
  return { targets, needsReview: true, isClean: false, from, score, band: bandOf(score), suggestions };
}

const originOf = ({ source, context }: TranslationUnit) => ({ source, ...(context !== undefined && { context }) });

const lowestScore = ({ suggestions }: Forms) =>
  suggestions.length === 0 ? -1 : Math.min(...suggestions.map((suggestion) => suggestion?.score ?? -1));

/** Every plural form, or none. */
export function* fillSteps(pending: PendingUnit, minScore: number, tools: Tools): Steps<FilledUnit | undefined> {
  const { source, context, isContextName, language, plural } = pending;
  let found: Forms;
  if (!plural)
    found = {
      suggestions: yield* suggestSteps(source, { limit: 1, minScore, context, isContextName, language }, tools),
    };
  else {
    found = yield* fromStoredPlural(pending, plural, tools);
    const others = lowestScore(found) < 1 ? yield* fromOrdinaryUnits(pending, plural, tools) : found;
    if (lowestScore(others) > lowestScore(found)) found = others;
  }
  const score = lowestScore(found);
  const byLine =
    !plural && score < BEST_GUESS && minScore <= BEST_GUESS ? yield* lineByLine(pending, minScore, tools) : undefined;
  if (byLine && byLine.score > score) return byLine;
  if (score < minScore) return undefined;
  const suggestions = found.suggestions as Suggestion[];
  const needsReview = suggestions.some((suggestion) => suggestion.needsReview);
  const targets = suggestions.map(({ translation }) => translation);
  const from = found.from ?? originOf(suggestions[0]);
  return { targets, needsReview, isClean: !needsReview, from, score, band: bandOf(score), suggestions };
}
