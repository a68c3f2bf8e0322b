import { CONTEXT_COUNT, DIFFERENCES } from "../../src/aligned/difference-names.js";
import { replacementOf } from "../../src/aligned/differences.js";
import { type Judge, STRANGERS } from "../../src/aligned/judge.js";
import { measure } from "../../src/aligned/measure.js";
import { type AlignedModel, MAX_PAIR_SCORE, type ModelWeights } from "../../src/aligned/model.js";
import { sigmoid, softplus } from "../../src/aligned/network.js";
import { fillPairFeatures, PAIR_FEATURES } from "../../src/aligned/pair-features.js";
import { type Extent, fillFromPools, MIN_PRICES, Pool, scoreOf } from "../../src/aligned/pooling.js";
import { LOAN_SHARE, type Side } from "../../src/aligned/side.js";
import { fillWordFeatures, WORD_FEATURE_COUNT } from "../../src/aligned/word-features.js";
import type { AnalyzedText } from "../../src/analysis/analysis.js";
import { NO_WORD } from "../../src/analysis/word.js";
import type { Term } from "../../src/lexicon/term.js";
import { DEFAULT_SETTINGS } from "../../src/settings.js";
import type { Learner } from "./learner.js";

export type Learners = Record<keyof ModelWeights, Learner>;

interface ExampleWord {
  features: Float32Array;
  /** Set where the credit comes from the pair network, times `share`. */
  pair: Float32Array | undefined;
  share: number;
  replacement: number;
  weight: number;
  credit: number;
}

const featuresOfTerm = new WeakMap<Term, Float32Array>();

function wordFeaturesOf(term: Term): Float32Array {
  let features = featuresOfTerm.get(term);
  if (!features) {
    features = new Float32Array(WORD_FEATURE_COUNT);
    fillWordFeatures(term, features);
    featuresOfTerm.set(term, features);
  }
  return features;
}

export function pairFeaturesOf(a: Term, b: Term): Float32Array {
  const features = new Float32Array(PAIR_FEATURES.length);
  fillPairFeatures(a, b, features);
  return features;
}

function wordsOf(side: Side, other: Side): ExampleWord[] {
  return side.words.map(({ term }, index) => {
    const { partner, verdict, phrase, lender, loan } = side.matches[index];
    const isLoan = lender !== NO_WORD;
    const source = isLoan ? loan : verdict;
    const isLearnt = source.isLearnt && source !== STRANGERS && (isLoan || !phrase);
    return {
      features: wordFeaturesOf(term),
      pair: isLearnt ? pairFeaturesOf(term, other.words[isLoan ? lender : partner].term) : undefined,
      share: isLoan ? LOAN_SHARE : 1,
      replacement: replacementOf(side, index, other),
      weight: 0,
      credit: side.creditOf(index),
    };
  });
}

const POOL_FIELDS = ["weight", "gap", "heaviestGap", "replacedGap"] as const;
const NUDGE = 1e-5;
const context = new Float32Array(CONTEXT_COUNT);
const priceGradient = new Float64Array(DIFFERENCES.length);
const prices = new Float64Array(DIFFERENCES.length);
const nudgedDifferences = new Float64Array(DIFFERENCES.length);
const nudgedContext = new Float64Array(CONTEXT_COUNT);

/** A pair whose alignment is held still, so that its score is a smooth function of the weights. */
export class Example {
  readonly #sides: ExampleWord[][];
  readonly #differences: Float32Array;
  readonly #extent: Extent;
  #pools: Pool[] = [];

  constructor(textA: AnalyzedText, textB: AnalyzedText, judge: Judge, mutedDifferences: readonly number[] = []) {
    const { a, b, differences, extent } = measure(textA, textB, judge, DEFAULT_SETTINGS);
    this.#sides = [wordsOf(a, b), wordsOf(b, a)];
    this.#differences = differences.slice();
    for (const kind of mutedDifferences) this.#differences[kind] = 0;
    this.#extent = extent;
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
    return scoreOf(model, this.#pools[0], this.#pools[1], this.#extent, this.#differences);
  }

  /** Follows `score`. `costSlope` is the loss's derivative by the cost. */
  backward(model: AlignedModel, learners: Learners, costSlope: number): void {
    const differences = this.#differences;
    fillFromPools(this.#pools[0], this.#pools[1], this.#extent, differences, context);
    model.price.outputs.forEach((output, kind) => {
      prices[kind] = MIN_PRICES[kind] + softplus(output);
      priceGradient[kind] = costSlope * differences[kind] * sigmoid(output);
    });
    learners.price.backward(context, priceGradient);

    // Eight sums are all that the words reach, so their slopes are cheap to take by nudging each.
    const loss = () => {
      nudgedDifferences.set(differences);
      fillFromPools(this.#pools[0], this.#pools[1], this.#extent, nudgedDifferences, nudgedContext);
      let sum = 0;
      for (let kind = 0; kind < prices.length; kind++) sum += costSlope * prices[kind] * nudgedDifferences[kind];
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
export function backwardPair(model: AlignedModel, learners: Learners, features: Float32Array, slope: number): void {
  const score = model.pairScoreFrom(features);
  learners.pair.backward(features, [slope * score * (1 - score / MAX_PAIR_SCORE)]);
}
