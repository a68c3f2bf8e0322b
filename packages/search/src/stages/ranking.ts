import type { RankingWeights } from "../encoder.js";
import { BM25, inverseFrequency } from "../storage/bm25.js";
import type { QueryPlan } from "../types.js";

/** The BM25 score of a passage of average length that holds each of the query's own words: the first of each group. */
export function idealScore(plan: QueryPlan, holderCountOf: (term: string) => number, passageCount: number): number {
  const sum = plan.reduce(
    (total, [{ term, weight }]) => total + weight * inverseFrequency(Math.max(1, holderCountOf(term)), passageCount),
    0,
  );
  return Math.max(1e-6, sum / (1 + BM25.k1));
}

/** What is known of a candidate without comparing it. */
export interface Standing {
  cosine: number;
  wordShare: number;
  /** In UTF-16 units. */
  length: number;
  /** What candidates are ordered by. */
  merit: number;
}

const MAX_WORD_SHARE = 1.2;
/** The vector of a long passage blurs its parts, so there the words count for more. */
const lengthBoost = (passageLength: number, queryLength: number) =>
  1 + 0.5 * Math.min(2, Math.max(0, Math.log(passageLength / queryLength)));

export const meritOf = (
  cosine: number,
  wordShare: number,
  weights: RankingWeights,
  lengths: { passage: number; query: number },
) => cosine + weights.words * lengthBoost(lengths.passage, lengths.query) * Math.min(wordShare, MAX_WORD_SHARE);

/** The merit of an unrelated text, which stands in for rivals that a small index lacks. */
const NO_MERIT = 0.15;

/** What the confidence in the candidate at `place` is learnt from. `standings` are in order, one for each record. */
export function confidenceFeatures(
  own: Standing,
  standings: readonly Standing[],
  queryWordCount: number,
  queryLength: number,
): number[] {
  const meritAt = (place: number) => standings[place]?.merit ?? Math.min(NO_MERIT, own.merit);
  const isFirst = own.merit >= meritAt(0);
  const { cosine, merit } = own;
  const wordShare = Math.min(own.wordShare, MAX_WORD_SHARE);
  const queryScale = Math.log(Math.min(60, queryWordCount) / 8);
  const lengthRatio = Math.max(-2, Math.min(3, Math.log(own.length / queryLength)));
  const leadOver = (place: number) => Math.sqrt(Math.max(0, merit - meritAt(place)));
  return [
    1,
    cosine,
    Math.max(0, cosine - 0.45),
    Math.max(0, cosine - 0.75),
    wordShare,
    Math.max(0, wordShare - 0.6),
    leadOver(1),
    leadOver(5),
    leadOver(12),
    Math.sqrt(Math.max(0, meritAt(0) - merit)),
    Number(isFirst),
    queryScale,
    queryScale * wordShare,
    Math.max(0, lengthRatio),
    Math.max(0, -lengthRatio),
    Math.max(0, lengthRatio) * leadOver(1),
    Math.max(0, lengthRatio) * wordShare,
  ];
}

export const confidenceOf = (features: readonly number[], { confidence }: Pick<RankingWeights, "confidence">) =>
  1 / (1 + Math.exp(-features.reduce((sum, value, at) => sum + value * (confidence[at] ?? 0), 0)));
