import { describeValue, SamesenseError } from "@samesense/core";
import type { Comparison } from "./types.js";

/** What an `aligned` score means, highest first. docs/benchmarks.md gives the ratings that people gave in each band. */
export const SCORE_BANDS = [
  { from: 0.85, label: "very close" },
  { from: 0.65, label: "mostly the same" },
  { from: 0.45, label: "partly the same" },
  { from: 0.2, label: "same topic" },
  { from: 0, label: "unrelated" },
] as const;

/** An `aligned` score in words. Only `describeComparison` can say that two texts mean the same. */
export function describeScore(score: number, conflictCount = 0): string {
  const band = score <= 1 ? SCORE_BANDS.find(({ from }) => score >= from) : undefined;
  if (!band) throw new SamesenseError("INVALID_INPUT", `score must be from 0 to 1, but is ${describeValue(score)}.`);
  if (conflictCount === 0) return band.label;
  return band.from >= SCORE_BANDS[2].from ? "alike, but in conflict" : "in conflict";
}

/** A comparison in words: "same meaning" only where `isSame` holds, and otherwise its conflict or its closeness. */
export function describeComparison(
  comparison: Pick<Comparison<string>, "isSame" | "score" | "conflicts" | "method">,
): string {
  if (typeof comparison?.isSame !== "boolean") {
    throw new SamesenseError(
      "INVALID_INPUT",
      `comparison must be a result of compare, but is ${describeValue(comparison)}.`,
    );
  }
  const { isSame, score, conflicts, method } = comparison;
  if (isSame) return "same meaning";
  if (method !== "aligned") return "not the same";
  return conflicts.length === 0 && score >= SCORE_BANDS[1].from
    ? "close, but not the same"
    : describeScore(score, conflicts.length);
}
