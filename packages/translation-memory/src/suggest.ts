import type { Span, TranslationUnit } from "@samesense/core";
import type { Analysis, Comparer, Comparison, Conflict } from "@samesense/similarity";
import { type Choice, choiceKeys, choicesFor, type Wish } from "./choices.js";
import { bigramKeys, looseKey, wordKey } from "./keys.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import type { Steps } from "./lookup.js";
import { habitKeysFor } from "./repair/habits.js";
import { hasSamePlaceholders } from "./repair/placeholders.js";
import type { Meaning } from "./repair/context.js";
import { draftRepair, finishRepair, type Repaired } from "./repair/repair.js";
import { bandOf, scoreOf } from "./score.js";
import { shortlist } from "./shortlist.js";
import { isRepairable, MAX_REPAIR_LENGTH } from "./text/pair.js";
import { readEnglish, type Sentence, spanIn } from "./text/sentence.js";
import { t } from "./tune.js";
import type { ReviewReason, Suggestion } from "./types.js";

/** What suggesting needs beside the store. */
export interface Tools {
  comparer: Comparer;
  /** Analyses a unit's source, with a cache. */
  analysisOf(unit: TranslationUnit): Analysis;
  lexicon: Lexicon;
}

export interface Request extends Wish {
  limit: number;
  minScore: number;
}

export interface Query {
  sentence: Sentence;
  analysis: Analysis;
}

const SAME_MEANING = new Set(["synonym", "spelling", "abbreviation", "negated-antonym"]);

export function queryOf(text: string, { comparer }: Tools): Query {
  const sentence = readEnglish(text);
  return { sentence, analysis: comparer.analyze(sentence.plain) };
}

const namesIn = ({ words }: Analysis) => words.filter(({ ignoredAs }) => ignoredAs === "name");

function meaningOf(query: Analysis, source: Analysis, { alignment, score, conflicts, unmatched }: Comparison): Meaning {
  const isLoose = alignment.some(({ relation }) => relation === "related") && t("rel", 1) > 0;
  return {
    queryNames: namesIn(query),
    sourceNames: namesIn(source),
    synonyms: alignment.filter(({ relation, score }) => SAME_MEANING.has(relation) && score >= t("syn", 0.6)),
    isParaphrase: score >= t("para", 0.65) && conflicts.length + unmatched.a.length + unmatched.b.length === 0 && !isLoose,
  };
}

const CONFLICT_MESSAGES: Record<Conflict["kind"], string> = {
  negation: "One text denies what the other says",
  antonym: "The texts say opposite things",
  number: "The texts have different numbers",
  name: "The texts have different names",
  role: "The same words have other roles",
};

function conflictReason({ kind, a, b }: Conflict): ReviewReason {
  const words = [a, b].flatMap((span) => (span ? [JSON.stringify(span.text)] : []));
  return { code: "conflict", message: `${CONFLICT_MESSAGES[kind]}: ${words.join(" and ")}.` };
}

export function suggestionOf(text: string, choice: Choice, score: number, repaired?: Repaired, conflicts: Conflict[] = []): Suggestion {
  const { translation = choice.unit.target, differences = [], repairs = [] } = repaired ?? {};
  const reasons = [...conflicts.map(conflictReason), ...choice.reasons, ...(repaired?.reasons ?? [])];
  if (!hasSamePlaceholders(text, translation)) {
    reasons.unshift({ code: "placeholders", message: "The translation does not have the placeholders and tags of the query." });
  }
  const unit = choice.unit.plural || choice.unit.data !== undefined ? structuredClone(choice.unit) : choice.unit;
  const rounded = Math.round(score * 1000) / 1000;
  return { ...unit, translation, score: rounded, band: bandOf(rounded), differences, repairs, conflicts, needsReview: reasons.length > 0, reasons };
}

/** Scores one stored unit for a query. The words of both must have been learnt. */
export function appraise(query: Query, choice: Choice, { comparer, analysisOf, lexicon }: Tools) {
  const pair = lexicon.pairOf(choice.unit);
  const analysis = analysisOf(choice.unit);
  const comparison = comparer.compare(query.analysis, analysis);
  const meaning = meaningOf(query.analysis, analysis, comparison);
  const trial = draftRepair(query.sentence, pair, meaning, lexicon, false);
  const score = scoreOf(trial, comparison);
  const finish = (): Suggestion => {
    const needsSpelling = trial.draft.edits.some(({ origin }) => origin === "transliterator");
    const context = needsSpelling ? draftRepair(query.sentence, pair, meaning, lexicon, true) : trial;
    const inText = (sentence: Sentence, side: "a" | "b", span?: Span) => span && { [side]: spanIn(sentence, span) };
    const conflicts = comparison.conflicts.map(({ kind, a, b }) => ({ kind, ...inText(query.sentence, "a", a), ...inText(pair.source, "b", b) }));
    return suggestionOf(query.sentence.text, choice, score, finishRepair(context), conflicts);
  };
  return { score, finish };
}

function* inexactSuggestions(text: string, request: Request, tools: Tools): Steps<Suggestion[]> {
  const { lexicon } = tools;
  const query = queryOf(text, tools);
  const { sentence, analysis } = query;
  const keys = [looseKey(sentence), ...bigramKeys(sentence.tokens), ...sentence.tokens.filter(({ isContent, kind }) => isContent || kind === "code").map(({ key }) => wordKey(key))];
  const contentCount = ({ tokens }: Sentence) => tokens.filter(({ isContent }) => isContent).length;
  const isShort = contentCount(sentence) <= t("short2", 4);
  const search = { query: analysis, limit: Math.max(isShort ? 20 : t("depth", 10), 2 * request.limit), expand: isShort };
  const mayServe = (unit: TranslationUnit) => unit.source !== text && isRepairable(unit) && (request.accepts?.(unit) ?? true);
  const found = (yield* lexicon.fetch({ search, examples: keys, counts: habitKeysFor(sentence) })).filter(mayServe);
  const pool = new Set(found);
  for (const key of keys) for (const unit of lexicon.examples(key).units) if (mayServe(unit)) pool.add(unit);
  const listed = shortlist(sentence, pool, request.limit + t("k", 1), lexicon.pairOf);
  const units = listed.filter(({ overlap }, index) => index < request.limit || overlap > listed[0].overlap - t("margin", 0.03)).map(({ unit }) => unit);
  const hasRoom = (unit: TranslationUnit) => {
    const extra = contentCount(lexicon.pairOf(unit).source) - contentCount(sentence);
    return extra === 0 || (Math.abs(extra) === 1 && found.indexOf(unit) < 2);
  };
  for (const unit of isShort ? found.filter(hasRoom).slice(0, t("ks", 4)) : []) {
    if (!units.some(({ source }) => source === unit.source) && tools.comparer.similarity(analysis, tools.analysisOf(unit)) >= t("semc", 0.68)) units.push(unit);
  }
  const tokens = [sentence, ...units.map((unit) => lexicon.pairOf(unit).source)].flatMap((each) => each.tokens);
  yield* lexicon.learn(tokens, { examples: units.flatMap(({ source }) => choiceKeys(source, request)) });
  const appraisals = [];
  for (const unit of units) {
    const choices = yield* choicesFor(unit.source, request, lexicon);
    const choice = choices.find((each) => isRepairable(each.unit)) ?? { unit, reasons: [] };
    appraisals.push(appraise(query, choice, tools));
  }
  return appraisals
    .sort((a, b) => b.score - a.score)
    .slice(0, request.limit)
    .map(({ finish }) => finish())
    .filter(({ score }) => score >= request.minScore);
}

export function* suggestSteps(text: string, request: Request, tools: Tools): Steps<Suggestion[]> {
  if (text.trim() === "") return [];
  const choices = yield* choicesFor(text, request, tools.lexicon);
  const exact = choices.slice(0, request.limit).map((choice) => suggestionOf(text, choice, 1));
  const limit = request.limit - exact.length;
  if (limit === 0 || request.minScore === 1 || text.length > MAX_REPAIR_LENGTH) return exact;
  return [...exact, ...(yield* inexactSuggestions(text, { ...request, limit }, tools))];
}
