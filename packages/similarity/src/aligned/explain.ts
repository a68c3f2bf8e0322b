import type { Span } from "@samesense/core";
import { NO_WORD } from "../analysis/word.js";
import { type Clash, extentOf, type WordRange } from "../conflicts/clash.js";
import type { AlignedPair, Comparison, Relation } from "../types.js";
import type { Verdict } from "./judge.js";
import type { AlignedModel } from "./model.js";
import type { Side } from "./side.js";

/** Weaker links still add a little to the score, but would not look like matches to a reader. */
const MIN_SHOWN_SCORE = 0.4;
/** A clause that the other text contradicts is not said by it, however many words they share. */
const CONTRADICTED_CREDIT = 0.35;
const MERELY_TOPICAL = 0.25;

export type Explanation = Pick<Comparison, "coverage" | "alignment" | "unmatched" | "conflicts">;

export function explain(a: Side, b: Side, clashes: readonly Clash[], model: AlignedModel): Explanation {
  const rangesA = clashes.map((clash) => clash.a);
  const rangesB = clashes.map((clash) => clash.b);
  const rivalsA = rivalWords(a, clashes, "a");
  const rivalsB = rivalWords(b, clashes, "b");
  const alignment = [
    ...partnersOf(a, b, rivalsA),
    ...loansOf(a, b, rivalsA),
    ...loansOf(b, a, rivalsB).map((pair) => ({ ...pair, a: pair.b, b: pair.a })),
  ].sort((x, y) => x.a.start - y.a.start || x.b.start - y.b.start);
  return {
    coverage: { a: coverageOf(a, rangesA, model), b: coverageOf(b, rangesB, model) },
    alignment,
    unmatched: { a: unmatchedOf(a, rivalsA), b: unmatchedOf(b, rivalsB) },
    conflicts: clashes.map((clash) => ({
      kind: clash.kind,
      a: a.analysis.span(...clash.a),
      b: b.analysis.span(...clash.b),
    })),
  };
}

/** "Austria" is related to "Australia", but where they conflict neither says the other. */
function rivalWords(side: Side, clashes: readonly Clash[], own: "a" | "b"): Set<number> {
  const rivals = new Set<number>();
  for (const clash of clashes) {
    if (clash.kind !== "name" && clash.kind !== "number") continue;
    for (let index = clash[own][0]; index <= clash[own][1]; index++) {
      if (side.matches[index].verdict.relation === "related") rivals.add(index);
    }
  }
  return rivals;
}

const isShown = ({ score, relation }: Verdict) => relation !== "antonym" && score >= MIN_SHOWN_SCORE;
const showsLoan = (side: Side, index: number) =>
  !isShown(side.matches[index].verdict) &&
  side.creditOf(index) >= MIN_SHOWN_SCORE &&
  side.matches[index].lender !== NO_WORD;
const spanOfAll = (side: Side, members: readonly number[]) =>
  side.analysis.span(Math.min(...members), Math.max(...members));

function partnersOf(a: Side, b: Side, rivals: ReadonlySet<number>): AlignedPair[] {
  const pairs: AlignedPair[] = [];
  a.matches.forEach(({ partner, verdict, phrase }, index) => {
    if (!isShown(verdict) || rivals.has(index) || (phrase && phrase.own[0] !== index)) return;
    pairs.push({
      a: phrase ? spanOfAll(a, phrase.own) : a.analysis.span(index),
      b: phrase ? spanOfAll(b, phrase.other) : b.analysis.span(partner),
      score: verdict.score,
      relation: verdict.relation as Relation,
    });
  });
  return pairs;
}

function loansOf(side: Side, other: Side, rivals: ReadonlySet<number>): AlignedPair[] {
  const pairs: AlignedPair[] = [];
  side.matches.forEach(({ lender, loan }, index) => {
    if (!showsLoan(side, index) || rivals.has(index)) return;
    const relation = loan.relation as Relation;
    pairs.push({ a: side.analysis.span(index), b: other.analysis.span(lender), score: side.creditOf(index), relation });
  });
  return pairs;
}

function unmatchedOf(side: Side, rivals: ReadonlySet<number>): Span[] {
  const hasContent = side.words.some((word) => word.isContent);
  const spans: Span[] = [];
  side.words.forEach((word, index) => {
    const isSaid = (isShown(side.matches[index].verdict) || showsLoan(side, index)) && !rivals.has(index);
    if (!isSaid && (word.isContent || !hasContent)) spans.push(side.analysis.span(index));
  });
  return spans;
}

/** Words that are only on the same topic add to the score, but do not say each other. */
const saidShare = (credit: number) => Math.max(0, (credit - MERELY_TOPICAL) / (1 - MERELY_TOPICAL));

function coverageOf(side: Side, clashRanges: readonly WordRange[], model: AlignedModel): number {
  const contradicted = clashRanges.length > 0 ? new Uint8Array(side.words.length) : undefined;
  for (const [first, last] of clashRanges) {
    contradicted?.fill(1, extentOf(side.words, first, "clause")[0], extentOf(side.words, last, "clause")[1] + 1);
  }
  let total = 0;
  let covered = 0;
  side.words.forEach((word, index) => {
    const weight = model.weightOf(word.term);
    total += weight;
    covered += weight * saidShare(side.creditOf(index)) * (contradicted?.[index] ? CONTRADICTED_CREDIT : 1);
  });
  return covered / total;
}
