import { Category, type Operator } from "@samesense/document";
import type { Side } from "../alignment/side.js";
import type { Clash } from "../conflicts/clash.js";
import { findReplacements } from "../conflicts/replacements.js";
import { confirmNames } from "../conflicts/substitutions.js";
import type { PairMeasurement } from "../measure.js";
import type { Passage } from "../passage.js";
import { Difference } from "../score/difference-names.js";
import { rawScoreOf } from "../score/pooling.js";
import type { Settings } from "../settings.js";
import type { ConflictKind } from "../types.js";
import { evidenceOf } from "./evidence.js";

/** From this `sameness` on, `isSame` holds. */
export const MIN_SAMENESS = 0.57;
/** How sure of a contradiction the network must be to confirm a rule, and to call a mere replacement a conflict. */
const MIN_CONTRADICTION = 0.6;
const MIN_FOR_REPLACEMENT = 0.75;
/** The network learnt from pairs that look alike, so the score moves its log-odds: down for a pair that is far apart. */
const SCORE_WEIGHT = 4;
const USUAL_SCORE = 0.8;
const OFTEN_FALSE = new Set<ConflictKind>(["role", "tense", "name"]);
/** Up to this many words, word order gives roles reliably. */
const SHORT_WORDS = 14;
/** What is left of a probability when a conflict, or a value that one side lacks, overrules the network. */
const OVERRULED = 0.1;
const STATED_OVERRULED = 0.25;
/** A near miss shares nearly all of a claim's words, so what may be a contradiction does not state it. */
const MAX_CONTRADICTION_IF_STATED = 0.35;

export interface Verdict {
  sameness: number;
  /** The probability that `b` states `a`. */
  stated: number;
  /** In the order of `a`. */
  clashes: Clash[];
}

/** Whether a value, symbol, address or placeholder has no counterpart. "One" and "first" are often just words. */
function lacksLiteral(side: Side): boolean {
  return side.words.some(({ category, kind, key, ignoredAs }, index) => {
    const isLiteral = category === Category.Number || category === Category.Symbol || kind !== "plain";
    return isLiteral && key !== "1" && !ignoredAs && side.creditOf(index) < 0.5;
  });
}

const isDecisive = ({ meaning }: Operator) => meaning === "almost";

export function verdictOf(pair: PairMeasurement, settings: Settings): Verdict {
  const { a, b, findings } = pair;
  const evidence = evidenceOf(pair);
  const hasDiscrepancy = evidence.sides.some(({ discrepancies }) => discrepancies.length > 0);
  if (
    !hasDiscrepancy &&
    findings.clashes.length === 0 &&
    !findings.isReordered &&
    !pair.differences[Difference.question]
  ) {
    // Only a typo leaves any doubt.
    const sameness = a.links.reduce((least, { match, isGiven }) => (isGiven ? least : Math.min(least, match.score)), 1);
    return { sameness, stated: sameness, clashes: [] };
  }

  const { aligned, verdict } = settings.model();
  const score = aligned.calibrated(rawScoreOf(pair.factors, aligned.vectorShare));
  const { same, contradicted, stated } = verdict().judge(evidence, SCORE_WEIGHT * (score - USUAL_SCORE));
  const clashes = confirmed(pair, contradicted);
  if (
    clashes.length === 0 &&
    contradicted >= MIN_FOR_REPLACEMENT &&
    same < MIN_SAMENESS &&
    !pair.differences[Difference.crossings]
  ) {
    const [found] = findReplacements(a, b);
    if (found) clashes.push((found.kind === "substitution" && confirmNames(a, b, found)) || found);
  }
  const isRefuted = clashes.length > 0;
  // Too doubtful to report, yet not accounted for.
  const isDoubted = findings.clashes.some(({ kind }) => !OFTEN_FALSE.has(kind));
  const lacksA = lacksLiteral(a) || findings.unanswered[0].some(isDecisive);
  const lacksB = lacksLiteral(b) || findings.unanswered[1].some(isDecisive);
  return {
    sameness: isRefuted || isDoubted || lacksA || lacksB ? OVERRULED * same : same,
    stated: isRefuted || lacksA || contradicted > MAX_CONTRADICTION_IF_STATED ? STATED_OVERRULED * stated : stated,
    clashes,
  };
}

/** Whether every content word outside the clashes is matched. */
function differsOnlyBy(side: Side, clashes: readonly Clash[], own: "a" | "b"): boolean {
  const isInClash = (index: number) => clashes.some(({ [own]: [first, last] }) => index >= first && index <= last);
  return side.words.every(({ isContent }, index) => !isContent || side.isMatched(index) || isInClash(index));
}

/** Where nothing else differs, the rules are right. In a freer rewording they err, and the network must agree with them. */
function confirmed({ a, b, findings, differences }: PairMeasurement, contradicted: number): Clash[] {
  const clashes: Clash[] = [];
  if (findings.clashes.length === 0) return clashes;
  const isMinimal = differsOnlyBy(a, findings.clashes, "a") && differsOnlyBy(b, findings.clashes, "b");
  for (const found of findings.clashes) {
    const clash = found.kind === "name" ? confirmNames(a, b, found) : found;
    if (!clash || clashes.some((known) => known.kind === clash.kind && known.a[0] === clash.a[0])) continue;
    const isPlain =
      isMinimal && (clash.kind === "role" ? a.words.length <= SHORT_WORDS : !differences[Difference.crossings]);
    const isLiteral = found.kind === "name" || found.kind === "number" || found.kind === "substitution";
    if (isLiteral || isPlain || contradicted >= MIN_CONTRADICTION) clashes.push(clash);
  }
  return clashes;
}

/** The chance that a passage which the other text lacks adds nothing. */
export const samenessOfUnpaired = ({ words }: Passage) =>
  words.every(({ key }) => /^(?:ok|okay|well|so|oh|um|hmm|anyway)$/.test(key)) ? 0.9 : 0.02;
