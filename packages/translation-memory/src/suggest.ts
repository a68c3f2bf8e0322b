import type { Span, TranslationUnit } from "@samesense/core";
import type { Analysis, Comparer, Comparison, Conflict } from "@samesense/similarity";
import { type Choice, choiceKeys, choicesFor, type Wish } from "./choices.js";
import { bigramKeys, looseKey, wordKey } from "./keys.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import type { Steps } from "./lookup.js";
import { habitKeysFor } from "./repair/habits.js";
import { hasSamePlaceholders } from "./repair/placeholders.js";
import { draftRepair, finishRepair, type Meaning, type Repaired } from "./repair/repair.js";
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

function meaningOf({ words }: Analysis, { alignment }: Comparison): Meaning {
  return {
    queryNames: words.filter(({ ignoredAs }) => ignoredAs === "name"),
    synonyms: alignment.filter(({ relation, score }) => SAME_MEANING.has(relation) && score >= t("syn", 0.6)),
    isParaphrase: false,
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
  const comparison = comparer.compare(query.analysis, analysisOf(choice.unit));
  const meaning = meaningOf(query.analysis, comparison);
  const trial = draftRepair(query.sentence, pair, meaning, lexicon, false);
  const score = scoreOf(trial.draft, trial.outcome, comparison);
  const finish = (): Suggestion => {
    const needsSpelling = trial.draft.edits.some(({ origin }) => origin === "transliterator");
    const { draft } = needsSpelling ? draftRepair(query.sentence, pair, meaning, lexicon, true) : trial;
    const inText = (sentence: Sentence, side: "a" | "b", span?: Span) => span && { [side]: spanIn(sentence, span) };
    const conflicts = comparison.conflicts.map(({ kind, a, b }) => ({ kind, ...inText(query.sentence, "a", a), ...inText(pair.source, "b", b) }));
    return suggestionOf(query.sentence.text, choice, score, finishRepair(draft, lexicon), conflicts);
  };
  return { score, finish, outcome: trial.outcome, comparison };
}

function* inexactSuggestions(text: string, request: Request, tools: Tools): Steps<Suggestion[]> {
  const { lexicon } = tools;
  const query = queryOf(text, tools);
  const { sentence, analysis } = query;
  const keys = [looseKey(sentence), ...bigramKeys(sentence.tokens), ...sentence.tokens.filter(({ isContent, kind }) => isContent || kind === "code").map(({ key }) => wordKey(key))];
  const size = Math.max(t("k", 5), request.limit);
  const search = { query: analysis, limit: Math.max(t("depth", 20), 2 * size) };
  const found = yield* lexicon.fetch({ search, examples: keys, counts: habitKeysFor(sentence) });
  const mayServe = (unit: TranslationUnit) => unit.source !== text && isRepairable(unit) && (request.accepts?.(unit) ?? true);
  const examples = keys.flatMap((key) => lexicon.examples(key).units);
  const units = shortlist(sentence, found.filter(mayServe), examples.filter(mayServe), size, lexicon.pairOf);
  const tokens = [sentence, ...units.map((unit) => lexicon.pairOf(unit).source)].flatMap((each) => each.tokens);
  yield* lexicon.learn(tokens, { examples: units.flatMap(({ source }) => choiceKeys(source, request)) });
  const appraisals = [];
  for (const unit of units) {
    const choices = yield* choicesFor(unit.source, request, lexicon);
    const choice = choices.find((each) => isRepairable(each.unit)) ?? { unit, reasons: [] };
    appraisals.push(appraise(query, choice, tools));
  }
  (globalThis as any).SPY?.(appraisals);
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
