import type { Comparison, Conflict } from "@samesense/similarity";
import type { RepairContext, Tally } from "./repair/context.js";
import type { Draft } from "./repair/draft.js";
import { overlaps } from "./text/sentence.js";
import type { MatchBand } from "./types.js";

/** Below this, a suggestion is more trouble than translating afresh. */
export const DEFAULT_MIN_SCORE = 0.6;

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

const BEST_NEAR = 0.99;
const WORST_NEAR = 0.95;
const BEST_GUESS = 0.94;

/** Only values, punctuation, case and accelerators differ. Each costs a little, so that the closest comes first. */
function nearScore({ draft, query }: RepairContext): number {
  const { source } = draft.pair;
  const blemishes =
    draft.differenceCount +
    draft.doubts.length +
    Number(query.ending !== source.ending) +
    Number(query.accelerator?.letter !== source.accelerator?.letter) / 2;
  return Math.max(WORST_NEAR, BEST_NEAR - 0.003 * blemishes);
}

/** The share of the query that the translation is likely to say, less what else it says. */
function fitOf({ kept, synonymous, moved, inflected, renamed, added, addedSurely, missing, removed, leftOver }: Tally) {
  const wanted = kept + synonymous + moved + inflected + renamed + added + missing;
  const frame = kept + synonymous + inflected + moved;
  // A name is easy to swap inside a sentence, but two texts that are all names have nothing in common.
  const framed = Math.min(renamed, 3 * frame);
  const reused = kept + 0.9 * (synonymous + framed) + 0.85 * inflected + 0.7 * moved + 0.4 * (renamed - framed);
  return (reused + 0.1 * added + 0.55 * addedSurely) / (wanted + 0.6 * leftOver + 0.45 * removed || 1);
}

/** What is left of a score after a conflict. One whose words were replaced is only a risk. */
function conflictFactor({ kind, a, b }: Conflict, { edits }: Draft): number {
  const isMended = edits.some(
    ({ query, source }) => (a && query && overlaps(a, query)) || (b && source && overlaps(b, source)),
  );
  return isMended ? 0.9 : kind === "role" ? 0.75 : 0.55;
}

/** How good the repaired translation is likely to be. */
export function scoreOf(context: RepairContext, comparison: Comparison | undefined): number {
  const { draft, query, tally } = context;
  const fit = fitOf(tally);
  const { score = fit, conflicts = [] } = comparison ?? {};
  const isSameMood = query.ending.includes("?") === draft.pair.source.ending.includes("?");
  const isWhole = fit === 1 || query.tokens.length + draft.pair.source.tokens.length === 0;
  if (isWhole && isSameMood && conflicts.length === 0 && draft.isAllRepaired) return nearScore(context);
  const blend = (0.8 * fit + 0.2 * score) * (isSameMood ? 1 : 0.9);
  // Below 0.9 the blend stands as it is; the rest is squeezed under the band of near matches.
  const capped = blend <= 0.9 ? blend : 0.9 + ((blend - 0.9) * (BEST_GUESS - 0.9)) / 0.1;
  return conflicts.reduce((product, conflict) => product * conflictFactor(conflict, draft), capped);
}
