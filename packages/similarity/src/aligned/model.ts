import { type ContainerFormat, dataFile, readContainer } from "@samesense/core";
import type { Term } from "../lexicon/term.js";
import { CONTEXT_COUNT, DIFFERENCES } from "./difference-names.js";
import { Network, type NetworkShape, sigmoid, softplus } from "./network.js";
import { PAIR_FEATURES } from "./pair-features.js";
import { fillWordFeatures, WORD_FEATURE_COUNT } from "./word-features.js";

export const MODEL_FORMAT: ContainerFormat = {
  magic: "SSAL",
  version: 1,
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

export type ModelWeights = Record<keyof typeof SHAPES, Float32Array>;

/** No word is free to leave out. */
const MIN_WEIGHT = 0.05;
/** Two different words never score as high as the same word. */
export const MAX_PAIR_SCORE = 0.98;

/** The three small networks of `aligned`. */
export class AlignedModel {
  readonly word: Network;
  readonly pair: Network;
  readonly price: Network;
  readonly #wordFeatures = new Float32Array(WORD_FEATURE_COUNT);

  constructor(weights: ModelWeights) {
    this.word = new Network(SHAPES.word, weights.word);
    this.pair = new Network(SHAPES.pair, weights.pair);
    this.price = new Network(SHAPES.price, weights.price);
  }

  weightOf(term: Term): number {
    if (term.weighedBy !== this) {
      fillWordFeatures(term, this.#wordFeatures);
      term.weight = this.weightFrom(this.#wordFeatures);
      term.weighedBy = this;
    }
    return term.weight;
  }

  weightFrom(features: Float32Array): number {
    return MIN_WEIGHT + softplus(this.word.run(features)[0]);
  }

  pairScoreFrom(features: Float32Array): number {
    return MAX_PAIR_SCORE * sigmoid(this.pair.run(features)[0]);
  }
}

export const alignedModel = dataFile(
  "@samesense/similarity",
  new URL("../../data/aligned.bin", import.meta.url),
  (bytes) => {
    const { sections } = readContainer<null, ModelWeights>(MODEL_FORMAT, bytes);
    return new AlignedModel(sections);
  },
);
