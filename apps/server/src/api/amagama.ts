import type { Suggestion } from "@samesense/translation-memory";
import { MAX_SUGGESTIONS } from "../limits.js";
import type { Memory } from "../storage/store.js";
import type { InputOf, ResultOf } from "./routes.js";

// The defaults of amaGama itself.
const MIN_SIMILARITY = 70;
const MAX_CANDIDATES = 5;

const protocolCode = (code: string) => code.toLowerCase().replaceAll("-", "_");

/** From "pt_br", "zh-Hans" or "sr@latin", with the script filled in. */
function localeOf(code: string) {
  try {
    const locale = new Intl.Locale(
      code
        .replaceAll("_", "-")
        .replace(/@latin$/i, "-Latn")
        .split(/[.@]/)[0],
    );
    return { language: locale.language, script: locale.maximize().script, region: locale.region };
  } catch {
    return undefined;
  }
}

/** "de" and "de_de" fit each other. "pt_pt" and "pt_br" do not, nor do "zh_hans" and "zh_tw". */
function fits(asked: string, own: string): boolean {
  if (protocolCode(asked) === protocolCode(own)) return true;
  const [a, b] = [asked, own].map(localeOf);
  if (!a || a.language !== b?.language || a.script !== b.script) return false;
  return !a.region || !b.region || a.region === b.region;
}

/** Weblate asks only for listed codes, and knows de-DE as "de" and zh-CN as "zh_hans". */
function codesOf(code: string): string[] {
  const { language = code, script } = localeOf(code) ?? {};
  const isUsualScript = language !== "zh" && script === localeOf(language)?.script;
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
    quality: source === text ? 100 : Math.min(99, Math.round(score * 100)),
    rank: score,
  };
}

type LookUp = InputOf<"lookUp">;

/** Another pair of languages has no matches, and is no error: Weblate tests every new service with English to German. */
export async function lookUp(memory: Memory, { params, query }: LookUp): Promise<ResultOf<"lookUp">> {
  const { text, sourceLanguage, targetLanguage } = params;
  if (localeOf(sourceLanguage)?.language !== "en" || !fits(targetLanguage, memory.targetLanguage)) return [];
  const suggestions = await memory.target.suggest(asPlaceholders(text), {
    limit: Math.min(query.max_candidates || MAX_CANDIDATES, MAX_SUGGESTIONS),
    minScore: (query.min_similarity ?? MIN_SIMILARITY) / 100,
  });
  const matches = suggestions.map((suggestion) => matchOf(text, suggestion));
  // Two stored units may be repaired to the same pair.
  return matches.filter(
    (match, index) =>
      index === matches.findIndex(({ source, target }) => source === match.source && target === match.target),
  );
}
