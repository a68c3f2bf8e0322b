import { fitOfLocales, parseLocale } from "@samesense/messages";
import type { Suggestion } from "@samesense/translation-memory";
import { MAX_SUGGESTIONS } from "../limits.js";
import type { Memory } from "../storage/store.js";
import type { InputOf, ResultOf } from "./routes.js";

// The defaults of amaGama itself.
const MIN_SIMILARITY = 70;
const MAX_CANDIDATES = 5;
const BEST_FOR_REVIEW = 94;

const protocolCode = (code: string) => code.toLowerCase().replaceAll("-", "_");

/** Weblate asks only for listed codes, and knows de-DE as "de" and zh-CN as "zh_hans". */
function codesOf(code: string): string[] {
  const { language = code, script } = parseLocale(code) ?? {};
  const isUsualScript = language !== "zh" && script === parseLocale(language)?.script;
  return [...new Set([code, isUsualScript ? language : `${language}_${script}`].map(protocolCode))];
}

export const languagesOf = ({ sourceLanguage, targetLanguage }: Memory): ResultOf<"languages"> => ({
  sourceLanguages: codesOf(sourceLanguage),
  targetLanguages: codesOf(targetLanguage),
});

// Weblate sends each placeholder as "[X7X]", and puts it back wherever an answer has that mark.
const asPlaceholders = (text: string) => text.replace(/\[(X\d+X)\]/g, "{$1}");
const asMarks = (text: string) => text.replace(/\{(X\d+X)\}/g, "[$1]");

/** The protocol has no flag for review, so a repair is sent only where it needs none, as the query's own pair. */
function matchOf(text: string, { source, target, translation, score, needsReview }: Suggestion) {
  const isRepaired = !needsReview && translation !== target;
  return {
    ...(isRepaired ? { source: text, target: asMarks(translation) } : { source, target }),
    // Weblate may take a match of 100 without asking anyone.
    quality:
      source === text && !needsReview ? 100 : Math.min(needsReview ? BEST_FOR_REVIEW : 99, Math.round(score * 100)),
    rank: score,
  };
}

type LookUp = InputOf<"lookUp">;

/** Another pair of languages has no matches, and is no error: Weblate tests every new service with English to German. */
export async function lookUp(memory: Memory, { params, query }: LookUp): Promise<ResultOf<"lookUp">> {
  const { text, sourceLanguage, targetLanguage } = params;
  if (parseLocale(sourceLanguage)?.language !== "en" || fitOfLocales(targetLanguage, memory.targetLanguage) === "none")
    return [];
  const suggestions = await memory.target.suggest(asPlaceholders(text), {
    limit: Math.min(query.max_candidates || MAX_CANDIDATES, MAX_SUGGESTIONS),
    language: targetLanguage,
    minScore: (query.min_similarity ?? MIN_SIMILARITY) / 100,
  });
  const matches = suggestions.map((suggestion) => matchOf(text, suggestion));
  // Two stored units may be repaired to the same pair.
  return matches.filter(
    (match, index) =>
      index === matches.findIndex(({ source, target }) => source === match.source && target === match.target),
  );
}
