import type { Comparison } from "@samesense/similarity";
import type { Draft } from "./repair/draft.js";
import type { Outcome } from "./repair/repair.js";
import { t } from "./tune.js";
import type { MatchBand } from "./types.js";

/** Below this, a suggestion is more trouble than translating afresh. */
export const DEFAULT_MIN_SCORE = 0.5;

/** What a suggestion's score means, highest first. */
export const MATCH_BANDS: readonly { band: MatchBand; from: number; label: string }[] = [
  { band: "exact", from: 1, label: "the same source" },
  { band: "near", from: 0.95, label: "only values, punctuation or case differ" },
  { band: "close", from: 0.75, label: "a name or a few words differ" },
  { band: "partial", from: 0, label: "partly the same" },
];

/** The band of a score, or `none` for no suggestion. */
export const bandOf = (score: number | undefined): MatchBand =>
  MATCH_BANDS.find(({ from }) => score !== undefined && score >= from)?.band ?? "none";

const BEST_INEXACT = 0.99;
const BEST_GUESS = 0.94;

/** How good the repaired translation is likely to be. */
export function scoreOf(draft: Draft, outcome: Outcome, comparison: Comparison): number {
  const { kept, synonymous, moved, added, addedSurely, missing, removed, leftOver } = outcome;
  const changed = synonymous + moved + added + missing + removed + leftOver;
  if (changed === 0 && comparison.conflicts.length === 0) {
    const { query, pair } = draft;
    const blemishes = draft.differences().length + Number(query.ending !== pair.source.ending) + Number(query.accelerator?.letter !== pair.source.accelerator?.letter) / 2;
    const isSure = draft.reasons.length === 0 && query.ending.includes("?") === pair.source.ending.includes("?");
    return Math.max(0.955, BEST_INEXACT - 0.003 * blemishes) - (isSure ? 0 : 0.005) - (draft.reasons.some(({ code }) => code === "unrepaired") ? 0.05 : 0);
  }
  const wanted = kept + synonymous + moved + added + missing;
  const right = kept + t("wsyn", 0.9) * synonymous + t("wmov", 0.7) * moved + t("wadd", 0.3) * added + t("wsure", 0.55) * addedSurely;
  const fit = right / (wanted + t("wleft", 0.5) * leftOver + t("wrem", 0.2) * removed || 1);
  const meaning = t("wsim", 0.35);
  let score = (1 - meaning) * fit + meaning * comparison.score;
  for (const { kind, a, b } of comparison.conflicts) {
    const isMended = draft.edits.some(({ query, source }) => (a && query && query.start < a.end && a.start < query.end) || (b && source && source.start < b.end && b.start < source.end));
    score *= isMended ? t("cmend", 0.9) : kind === "role" ? t("crole", 0.8) : t("copen", 0.6);
  }
  return Math.min(BEST_GUESS, BEST_GUESS * score / t("top", 0.97));
}
