import { describeValue, SamesenseError } from "@samesense/core";

/** What an `aligned` score means, highest first. docs/benchmarks.md gives the ratings that people gave in each band. */
export const SCORE_BANDS = [
  { from: 0.85, label: "same meaning" },
  { from: 0.65, label: "mostly the same" },
  { from: 0.45, label: "partly the same" },
  { from: 0.2, label: "same topic" },
  { from: 0, label: "unrelated" },
] as const;

/** An `aligned` score in words. Texts with a conflict are never called the same, however high they score. */
export function describeScore(score: number, conflictCount = 0): string {
  const band = score <= 1 ? SCORE_BANDS.find(({ from }) => score >= from) : undefined;
  if (!band) throw new SamesenseError("INVALID_INPUT", `score must be from 0 to 1, but is ${describeValue(score)}.`);
  return conflictCount > 0 && band.from >= SCORE_BANDS[2].from ? "alike, but in conflict" : band.label;
}
