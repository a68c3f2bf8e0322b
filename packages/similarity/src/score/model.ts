import type { ContainerFormat } from "@samesense/core";
import { PAIR_FEATURES } from "../alignment/pair-features.js";
import { fillWordFeatures, WORD_FEATURE_COUNT } from "../alignment/word-features.js";
import type { Entry } from "../lexicon/entry.js";
import { CONTEXT_COUNT, DIFFERENCES } from "./difference-names.js";
import { Network, type NetworkShape, sigmoid, softplus, zeros } from "./network.js";

export const MODEL_FORMAT: ContainerFormat = {
  magic: "SSAL",
  version: 2,
  name: "alignment model",
  remedy: "Reinstall @samesense/similarity.",
};

export const SHAPES = {
  /** How much a word matters. */
  word: { inputs: WORD_FEATURE_COUNT, hidden: 6, outputs: 1 },
  /** How close two words are. */
  pair: { inputs: PAIR_FEATURES.length, hidden: 6, outputs: 1 },
  /** What a unit of each kind of difference costs, given how alike the texts are otherwise. */
  price: { inputs: CONTEXT_COUNT, hidden: 6, outputs: DIFFERENCES.length },
} satisfies Record<string, NetworkShape>;

export type ModelWeights = Record<keyof typeof SHAPES | "vectorPrices", Float32Array>;

/** No word is free to leave out. */
const MIN_WEIGHT = 0.05;
/** Two different words never score as high as the same word. */
export const MAX_PAIR_SCORE = 0.98;

/** The three small networks of `aligned`. */
export class AlignedModel {
  readonly word: Network;
  readonly pair: Network;
  readonly price: Network;
  readonly vectorPrices: Float32Array;
  readonly #wordFeatures = zeros(WORD_FEATURE_COUNT);

  constructor(
    weights: ModelWeights,
    /** The part of a full score that the vectors give. */
    readonly vectorShare: number,
    /** The raw scores that stand for evenly spaced ones from 0 to 1. */
    private readonly scale: readonly number[] = [0, 1],
  ) {
    this.vectorPrices = weights.vectorPrices;
    this.word = new Network(SHAPES.word, weights.word);
    this.pair = new Network(SHAPES.pair, weights.pair);
    this.price = new Network(SHAPES.price, weights.price);
  }

  /** Puts a raw score on the scale that users know. */
  calibrated(raw: number): number {
    const { scale } = this;
    let step = 1;
    while (step < scale.length - 1 && raw > scale[step]) step++;
    const share = (raw - scale[step - 1]) / (scale[step] - scale[step - 1]);
    // Unrelated texts always share a little in their vectors, and the square takes that away.
    return (step - 1 + (step === 1 && scale.length > 2 ? share ** 2 : share)) / (scale.length - 1);
  }

  weightOf(entry: Entry): number {
    if (entry.weighedBy !== this) {
      fillWordFeatures(entry, this.#wordFeatures);
      entry.weight = this.weightFrom(this.#wordFeatures);
      entry.weighedBy = this;
    }
    return entry.weight;
  }

  weightFrom(features: readonly number[]): number {
    return MIN_WEIGHT + softplus(this.word.run(features)[0]);
  }

  pairScoreFrom(features: readonly number[]): number {
    return MAX_PAIR_SCORE * sigmoid(this.pair.run(features)[0]);
  }
}
