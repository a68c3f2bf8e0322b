import { NO_WORD } from "@samesense/document";
import { SHARED_CREDIT, type Side } from "../../src/alignment/side.js";
import { fillWordFeatures, WORD_FEATURE_COUNT } from "../../src/alignment/word-features.js";
import type { Entry } from "../../src/lexicon/entry.js";
import type { PairMeasurement } from "../../src/measure.js";
import { CONTEXT_COUNT, DIFFERENCES, Difference } from "../../src/score/difference-names.js";
import { replacementOf } from "../../src/score/differences.js";
import { type AlignedModel, MAX_PAIR_SCORE, type SHAPES } from "../../src/score/model.js";
import { sigmoid, zeros } from "../../src/score/network.js";
import { type Factors, factorsOf, fillFromPools, Pool, priceOf, rawScoreOf } from "../../src/score/pooling.js";
import type { Learner } from "./learner.js";

export type Learners = Record<keyof typeof SHAPES, Learner>;

interface ExampleWord {
  features: readonly number[];
  /** Set where the credit comes from the pair network, times `share`. */
  pair: readonly number[] | undefined;
  share: number;
  replacement: number;
  weight: number;
  credit: number;
}

const featuresOfEntry = new WeakMap<Entry, number[]>();

function wordFeaturesOf(entry: Entry): number[] {
  let features = featuresOfEntry.get(entry);
  if (!features) {
    features = zeros(WORD_FEATURE_COUNT);
    fillWordFeatures(entry, features);
    featuresOfEntry.set(entry, features);
  }
  return features;
}

function wordsOf(side: Side, other: Side): ExampleWord[] {
  return side.entries.map((entry, index) => {
    const { match, sharedPartner, sharedMatch } = side.links[index];
    const isShared = sharedPartner !== NO_WORD;
    return {
      features: wordFeaturesOf(entry),
      pair: (isShared ? sharedMatch : match).features,
      share: isShared ? SHARED_CREDIT : 1,
      replacement: replacementOf(side, index, other),
      weight: 0,
      credit: side.creditOf(index),
    };
  });
}

const POOL_FIELDS = ["weight", "gap", "heaviestGap", "replacedGap"] as const;
const NUDGE = 1e-5;
const context = zeros(CONTEXT_COUNT);
const priceGradient = new Float64Array(DIFFERENCES.length);
const byDifference = new Float64Array(DIFFERENCES.length);
const nudgedContext = zeros(CONTEXT_COUNT);

/** A pair whose alignment is held still, so that its score is a smooth function of the weights. */
export class Example {
  readonly #sides: ExampleWord[][];
  readonly #differences: number[];
  #pools: Pool[] = [];
  #factors: Factors = { words: 1, vectors: 1, structure: 1 };

  constructor({ a, b, differences }: PairMeasurement) {
    this.#sides = [wordsOf(a, b), wordsOf(b, a)];
    this.#differences = differences;
  }

  score(model: AlignedModel): number {
    this.#pools = this.#sides.map((words) => {
      const pool = new Pool();
      for (const word of words) {
        word.weight = model.weightFrom(word.features);
        if (word.pair) word.credit = word.share * model.pairScoreFrom(word.pair);
        pool.add(word.weight, word.credit, word.replacement);
      }
      return pool;
    });
    this.#factors = factorsOf(model, this.#pools[0], this.#pools[1], this.#differences);
    return rawScoreOf(this.#factors, model.vectorShare);
  }

  /** Follows `score`. `slope` is the loss's derivative by the score. */
  backward(model: AlignedModel, learners: Learners, vectorSlopes: Float64Array, slope: number): void {
    const differences = this.#differences;
    const { words, vectors, structure } = this.#factors;
    const byWords = -slope * structure * (1 - model.vectorShare) * words;
    const byVectors = -slope * structure * model.vectorShare * vectors;
    fillFromPools(this.#pools[0], this.#pools[1], differences, context);
    model.price.outputs.forEach((output, kind) => {
      const byCost = kind < Difference.distance ? byWords : kind < Difference.question ? 0 : byWords + byVectors;
      byDifference[kind] = byCost * priceOf(output, kind);
      priceGradient[kind] = byCost * differences[kind] * sigmoid(output);
    });
    model.vectorPrices.forEach((price, at) => {
      vectorSlopes[at] += byVectors * differences[Difference.distance + at] * sigmoid(price);
    });
    learners.price.backward(context, priceGradient);

    // Eight sums are all that the words reach, so their slopes are cheap to take by nudging each.
    const nudgedDifferences = differences.slice();
    const loss = () => {
      fillFromPools(this.#pools[0], this.#pools[1], nudgedDifferences, nudgedContext);
      let sum = 0;
      for (let kind = 0; kind < byDifference.length; kind++) sum += byDifference[kind] * nudgedDifferences[kind];
      for (let i = 0; i < CONTEXT_COUNT; i++) sum += learners.price.inputGradient[i] * nudgedContext[i];
      return sum;
    };
    const base = loss();
    this.#pools.forEach((pool, side) => {
      const [byWeight, byGap, byHeaviest, byReplaced] = POOL_FIELDS.map((field) => {
        const value = pool[field];
        pool[field] += NUDGE;
        const slope = (loss() - base) / NUDGE;
        pool[field] = value;
        return slope;
      });
      for (const word of this.#sides[side]) {
        const isHeaviest = pool.heaviestGap > 0 && word.weight * (1 - word.credit) === pool.heaviestGap;
        const byOwnGap = byGap + byReplaced * word.replacement + (isHeaviest ? byHeaviest : 0);
        const output = model.word.run(word.features)[0];
        learners.word.backward(word.features, [(byWeight + byOwnGap * (1 - word.credit)) * sigmoid(output)]);
        if (word.pair) backwardPair(model, learners, word.pair, -byOwnGap * word.weight * word.share);
      }
    });
  }
}

/** `slope` is the loss's derivative by the pair's score. */
export function backwardPair(
  model: AlignedModel,
  learners: Learners,
  features: readonly number[],
  slope: number,
): void {
  const score = model.pairScoreFrom(features);
  learners.pair.backward(features, [slope * score * (1 - score / MAX_PAIR_SCORE)]);
}
