import type { Span, TranslationUnit } from "@samesense/core";
import { fitsMessage } from "@samesense/messages";
import type { Conflict } from "@samesense/similarity";
import { candidatesFor } from "./candidates.js";
import { type Choice, choicesFor, type Wish } from "./choices.js";
import { sourceKey } from "./keys.js";
import type { Steps } from "./lookup.js";
import { conflictReason, meaningOf } from "./meaning.js";
import { draftRepair, finishRepair, type Repaired } from "./repair/repair.js";
import { bandOf, scoreOf } from "./score.js";
import { isRepairable, MAX_REPAIR_LENGTH, type Pair } from "./text/pair.js";
import { type Sentence, spanIn } from "./text/sentence.js";
import { type Query, queryOf, type Tools } from "./tools.js";
import type { Suggestion } from "./types.js";

export interface Request extends Wish {
  limit: number;
  minScore: number;
}

export function suggestionOf(
  text: string,
  choice: Choice,
  score: number,
  repaired?: Repaired,
  conflicts: Conflict[] = [],
): Suggestion {
  const { translation = choice.unit.target, differences = [], repairs = [] } = repaired ?? {};
  const reasons = conflicts.map(conflictReason).concat(choice.reasons, repaired?.reasons ?? []);
  if (!fitsMessage(text, translation)) {
    reasons.unshift({
      code: "placeholders",
      message: "The translation does not have the placeholders and tags of the query.",
    });
  }
  const { plural, flags, data } = choice.unit;
  const unit = plural || flags || data !== undefined ? structuredClone(choice.unit) : choice.unit;
  return Object.assign({}, unit, {
    translation,
    score,
    band: bandOf(score),
    differences,
    repairs,
    conflicts,
    needsReview: reasons.length > 0,
    reasons,
  });
}

/** Scores one stored unit for a query. The words of both must have been learnt. */
export function appraise(query: Query, choice: Choice, looksAlike: boolean, tools: Tools, neighbours: Pair[] = []) {
  const { lexicon } = tools;
  const pair = lexicon.pairOf(choice.unit);
  const meaning = meaningOf(query, pair.source, looksAlike, tools);
  const draft = (spells: boolean) => draftRepair(query.sentence, pair, meaning, { lexicon, neighbours, spells });
  const trial = draft(false);
  const score = Math.round(1000 * scoreOf(trial, meaning)) / 1000;
  const finish = (): Suggestion => {
    const needsSpelling = trial.draft.edits.some(({ origin }) => origin === "transliterator");
    const context = needsSpelling ? draft(true) : trial;
    const inText = (sentence: Sentence, side: "a" | "b", span?: Span) => span && { [side]: spanIn(sentence, span) };
    const conflicts = meaning.conflicts.map(({ kind, a, b }) => ({
      kind,
      ...inText(query.sentence, "a", a),
      ...inText(pair.source, "b", b),
    }));
    return suggestionOf(query.sentence.text, choice, score, finishRepair(context), conflicts);
  };
  return { score, finish };
}

function* inexactSuggestions(text: string, limit: number, request: Request, tools: Tools): Steps<Suggestion[]> {
  const { lexicon } = tools;
  const query = queryOf(text, tools);
  const { sentence } = query;
  const mayServe = (unit: TranslationUnit) =>
    unit.source !== text && isRepairable(unit) && (request.acceptsPlural?.(unit) ?? true);
  const { candidates, neighbours } = yield* candidatesFor(query, limit, mayServe, tools);
  const sources = candidates.map(({ unit }) => lexicon.pairOf(unit).source);
  yield* lexicon.learn(sources.concat(sentence), { examples: candidates.map(({ unit }) => sourceKey(unit.source)) });
  const appraisals: ReturnType<typeof appraise>[] = [];
  for (const { unit, looksAlike, hope } of candidates) {
    if (appraisals.length >= limit && appraisals[limit - 1].score >= hope) continue;
    const choices = yield* choicesFor(unit.source, request, lexicon);
    const choice = choices.find((each) => isRepairable(each.unit));
    if (choice) appraisals.push(appraise(query, choice, looksAlike, tools, neighbours));
    if (appraisals.length > 1) appraisals.sort((a, b) => b.score - a.score);
  }
  return appraisals
    .slice(0, limit)
    .filter(({ score }) => score >= request.minScore)
    .map(({ finish }) => finish());
}

export function* suggestSteps(text: string, request: Request, tools: Tools): Steps<Suggestion[]> {
  if (text.trim() === "") return [];
  const choices = yield* choicesFor(text, request, tools.lexicon);
  const exact = choices.slice(0, request.limit).map((choice) => suggestionOf(text, choice, 1));
  const limit = request.limit - exact.length;
  if (limit === 0 || request.minScore === 1 || text.length > MAX_REPAIR_LENGTH) return exact;
  return exact.concat(yield* inexactSuggestions(text, limit, request, tools));
}
