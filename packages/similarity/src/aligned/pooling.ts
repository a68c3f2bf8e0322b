import { CONTEXT_COUNT, Difference } from "./difference-names.js";
import type { AlignedModel } from "./model.js";
import { softplus } from "./network.js";

/** Sums over one text's words, where a word's gap is its weight times one less its credit. */
export class Pool {
  weight = 0;
  gap = 0;
  heaviestGap = 0;
  /** The gaps of words that were replaced in place. */
  replacedGap = 0;

  add(weight: number, credit: number, replacement: number): void {
    const gap = weight * (1 - credit);
    this.weight += weight;
    this.gap += gap;
    this.replacedGap += gap * replacement;
    if (gap > this.heaviestGap) this.heaviestGap = gap;
  }
}

/** The size of a comparison, which stays the same whatever the weights. */
export interface Extent {
  wordCount: number;
  passageCount: number;
}

/** Prices were learnt on texts up to about this long, and longer ones pay the same. */
const LONGEST_LEARNT = 400;
const MIN_COVERAGE = 0.02;

/** Completes `differences` from the pools, and describes the pair as a whole in `context`. */
export function fillFromPools(
  a: Pool,
  b: Pool,
  extent: Extent,
  differences: Float32Array | Float64Array,
  context: Float32Array | Float64Array,
): void {
  const missA = a.gap / a.weight;
  const missB = b.gap / b.weight;
  const covered = missA + missB >= 2 ? 0 : (2 * (1 - missA) * (1 - missB)) / (2 - missA - missB);
  const dilution = Math.sqrt(extent.passageCount);
  differences[Difference.uncovered] = 1 - covered;
  differences[Difference.logUncovered] = -Math.log(MIN_COVERAGE + (1 - MIN_COVERAGE) * covered);
  differences[Difference.uncoveredOnBothSides] = Math.min(missA, missB);
  differences[Difference.uncoveredOnOneSide] = Math.abs(missA - missB);
  differences[Difference.uncoveredMass] = Math.log1p((a.gap + b.gap) / extent.passageCount) / 2;
  differences[Difference.heaviestOnBothSides] = Math.min(a.heaviestGap, b.heaviestGap) / dilution;
  differences[Difference.heaviestOnOneSide] = Math.max(a.heaviestGap, b.heaviestGap) / dilution;
  differences[Difference.replaced] = Math.log1p((a.replacedGap + b.replacedGap) / extent.passageCount);
  context[0] = 3 * (0.65 - covered);
  context[1] = 3 * Math.min(missA, missB) - 1;
  context[2] = 3 * Math.abs(missA - missB) - 0.5;
  context[3] = 3 * differences[Difference.topic] - 1;
  context[4] = Math.log(Math.max(6, Math.min(extent.wordCount, LONGEST_LEARNT)) / 24);
  context[5] = 2 * Math.exp(-12 * differences[Difference.wording]) - 0.5;
  context[6] = Math.min(differences[Difference.changedRoles], 1.5) - 0.5;
}

const context = new Float32Array(CONTEXT_COUNT);

/** The score is `exp(-cost)`, and the cost is the sum of each difference times its price. */
export function scoreOf(model: AlignedModel, a: Pool, b: Pool, extent: Extent, differences: Float32Array): number {
  fillFromPools(a, b, extent, differences, context);
  const prices = model.price.run(context);
  let cost = 0;
  for (let kind = 0; kind < differences.length; kind++) {
    if (differences[kind] > 0) cost += differences[kind] * (MIN_PRICES[kind] + softplus(prices[kind]));
  }
  return Math.exp(-cost);
}

/** Whatever was learnt, a conflict costs a fifth of the score, and texts that share nothing score near 0. */
export const MIN_PRICES = new Float32Array(Difference.role + 1).fill(0.22, Difference.negation);
MIN_PRICES[Difference.logUncovered] = 0.2;
