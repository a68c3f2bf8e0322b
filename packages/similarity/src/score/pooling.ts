import { CONTEXT_COUNT, DIFFERENCES, Difference } from "./difference-names.js";
import type { AlignedModel } from "./model.js";
import { softplus, zeros } from "./network.js";

/** Sums over one text's words, where a word's gap is its weight times one less its credit. */
export class Pool {
  wordCount = 0;
  weight = 0;
  gap = 0;
  heaviestGap = 0;
  /** The gaps of words that were replaced in place. */
  replacedGap = 0;

  add(weight: number, credit: number, replacement: number): void {
    const gap = weight * (1 - credit);
    this.wordCount++;
    this.weight += weight;
    this.gap += gap;
    this.replacedGap += gap * replacement;
    if (gap > this.heaviestGap) this.heaviestGap = gap;
  }
}

/** Prices were learnt on texts up to about this long, and longer ones pay the same. */
const LONGEST_LEARNT = 120;
const MIN_COVERAGE = 0.02;

/** Completes `differences` from the pools, and describes the pair as a whole in `context`. */
export function fillFromPools(a: Pool, b: Pool, differences: number[], context: number[]): void {
  const missA = a.gap / a.weight;
  const missB = b.gap / b.weight;
  const covered = missA + missB >= 2 ? 0 : (2 * (1 - missA) * (1 - missB)) / (2 - missA - missB);
  differences[Difference.uncovered] = 1 - covered;
  differences[Difference.logUncovered] = -Math.log(MIN_COVERAGE + (1 - MIN_COVERAGE) * covered);
  differences[Difference.uncoveredOnBothSides] = Math.min(missA, missB);
  differences[Difference.uncoveredOnOneSide] = Math.abs(missA - missB);
  differences[Difference.uncoveredMass] = Math.log1p(a.gap + b.gap) / 2;
  differences[Difference.heaviestOnBothSides] = Math.min(a.heaviestGap, b.heaviestGap);
  differences[Difference.heaviestOnOneSide] = Math.max(a.heaviestGap, b.heaviestGap);
  differences[Difference.replaced] = Math.log1p(a.replacedGap + b.replacedGap);
  context[0] = 3 * (0.65 - covered);
  context[1] = 3 * Math.min(missA, missB) - 1;
  context[2] = 3 * Math.abs(missA - missB) - 0.5;
  context[3] = 3 * differences[Difference.distance] - 1;
  context[4] = Math.log(Math.max(6, Math.min(a.wordCount + b.wordCount, LONGEST_LEARNT)) / 24);
  context[5] = 2 * Math.exp(-12 * differences[Difference.wording]) - 0.5;
  context[6] = Math.min(differences[Difference.changedRoles], 1.5) - 0.5;
}

/** Each is `exp(-cost)`, from 0 to 1, where the cost is the sum of its differences times their prices. */
export interface Factors {
  words: number;
  vectors: number;
  structure: number;
}

/** One pair's score, before it is calibrated. */
export const rawScoreOf = ({ words, vectors, structure }: Factors, vectorShare: number) =>
  structure * ((1 - vectorShare) * words + vectorShare * vectors);

const context = zeros(CONTEXT_COUNT);

export function factorsOf(model: AlignedModel, a: Pool, b: Pool, differences: number[]): Factors {
  fillFromPools(a, b, differences, context);
  const prices = model.price.run(context);
  return {
    words: keptOf(differences, prices, 0, Difference.distance),
    vectors: vectorFactorOf(model, differences),
    structure: keptOf(differences, prices, Difference.question, differences.length),
  };
}

function keptOf(differences: readonly number[], prices: Float64Array, first: number, end: number): number {
  let cost = 0;
  for (let kind = first; kind < end; kind++) {
    if (differences[kind] > 0) cost += differences[kind] * priceOf(prices[kind], kind);
  }
  return Math.exp(-cost);
}

/** Its prices are the same in every context, so that it follows from the cosine alone. */
export function vectorFactorOf({ vectorPrices }: AlignedModel, differences: readonly number[]): number {
  let cost = 0;
  for (let at = 0; at < vectorPrices.length; at++)
    cost += differences[Difference.distance + at] * softplus(vectorPrices[at]);
  return Math.exp(-cost);
}

/** Whatever was learnt, a conflict costs a fifth of the score (a tense less), and texts that share nothing score near 0. */
const MIN_PRICES = new Float32Array(DIFFERENCES.length).fill(0.22, Difference.negation);
MIN_PRICES[Difference.logUncovered] = 0.2;
MIN_PRICES[Difference.tense] = 0.03;

export const priceOf = (output: number, kind: number) => MIN_PRICES[kind] + softplus(output);
