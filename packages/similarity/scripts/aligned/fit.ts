import type { Random } from "@samesense/datasets";
import { measurePair, type PairMeasurement } from "../../src/measure.js";
import { Difference } from "../../src/score/difference-names.js";
import { setDistance } from "../../src/score/differences.js";
import { AlignedModel, type ModelWeights, SHAPES } from "../../src/score/model.js";
import { Adam } from "../adam.js";
import { readPassage, settingsFor, type VectorSource } from "../reading.js";
import type { BoundedPair } from "./contrast-pairs.js";
import { backwardPair, Example, type Learners } from "./example.js";
import { initialWeights, Learner } from "./learner.js";
import type { BoundedWords } from "./word-pairs.js";

/** Pairs, and how much each counts in the loss. */
export interface Task {
  pairs: readonly BoundedPair[];
  importance: number;
  /** Whether the table of vectors was trained on the same ratings. */
  isKnownToVectors?: boolean;
}

const EPOCHS = 10;
/** The alignments are redone with the latest weights before these epochs. */
const REALIGN_AT = new Set([0, 1, 5]);
const BATCH_SIZE = 48;
const PEAK_RATE = 0.015;
const WORD_PAIRS_PER_BATCH = 12;
const WORD_PAIR_IMPORTANCE = 0.25;

/** How far a score lies outside its bounds: the slope of a squared loss that is flat between them. */
const excess = (score: number, { low, high }: { low: number; high: number }) =>
  Math.max(0, score - high) + Math.min(0, score - low);

/** Makes a cosine as unreliable as it is on new text, or the words would learn to leave everything to the vectors. */
function blurred(pair: PairMeasurement, blur: number, random: Random): PairMeasurement {
  const noise = 2 * blur * (random.next() + random.next() + random.next() - 1.5);
  setDistance(pair.differences, 1 - (1 - pair.cosine) * Math.exp(noise), pair.differences[Difference.wording]);
  return pair;
}

export async function fit(
  tasks: readonly Task[],
  words: readonly BoundedWords[],
  source: VectorSource,
  random: Random,
): Promise<ModelWeights> {
  const weights: ModelWeights = {
    word: initialWeights(SHAPES.word, 0, random),
    pair: initialWeights(SHAPES.pair, -2, random),
    price: initialWeights(SHAPES.price, -2.5, random),
    vectorPrices: new Float32Array(3),
  };
  const model = new AlignedModel(weights, source.vectorShare);
  const learners: Learners = {
    word: new Learner(model.word, 0.05),
    pair: new Learner(model.pair, 0.01),
    price: new Learner(model.price, 0.03),
  };
  const learnWords = () => {
    for (let count = 0; count < WORD_PAIRS_PER_BATCH; count++) {
      const pair = random.pick(words);
      backwardPair(
        model,
        learners,
        pair.features,
        WORD_PAIR_IMPORTANCE * excess(model.pairScoreFrom(pair.features), pair),
      );
    }
  };
  // The first alignment needs a pair network that already knows a synonym from a stranger.
  for (let step = 0; step < 600; step++) {
    learnWords();
    learners.pair.step(PEAK_RATE);
  }

  const items = tasks.flatMap(({ pairs, importance, isKnownToVectors }) =>
    pairs.flatMap((pair) => {
      const [a, b] = [readPassage(pair.a), readPassage(pair.b)];
      return a && b ? [{ pair, importance, a, b, blur: isKnownToVectors ? source.blur : 0 }] : [];
    }),
  );
  await source.prepare(items.flatMap(({ a, b }) => [a, b]));
  const vectorSlopes = new Float64Array(weights.vectorPrices.length);
  const vectorOptimizer = new Adam(weights.vectorPrices, vectorSlopes);
  let examples: { item: (typeof items)[number]; example: Example }[] = [];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    if (REALIGN_AT.has(epoch)) {
      const settings = settingsFor(new AlignedModel(weights, source.vectorShare), source);
      examples = items.map((item) => ({
        item,
        example: new Example(blurred(measurePair(item.a, item.b, settings), item.blur, random)),
      }));
    }
    random.shuffle(examples).forEach(({ item, example }, index) => {
      const score = example.score(model);
      const slope = item.importance * excess(score, item.pair);
      if (slope !== 0) example.backward(model, learners, vectorSlopes, slope);
      if (index % BATCH_SIZE < BATCH_SIZE - 1) return;
      learnWords();
      const rate = PEAK_RATE * (1 - (epoch + index / examples.length) / EPOCHS);
      for (const learner of Object.values(learners)) learner.step(rate);
      vectorOptimizer.step(rate);
    });
  }
  return weights;
}
