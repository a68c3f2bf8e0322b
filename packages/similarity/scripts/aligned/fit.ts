import type { Random } from "@samesense/datasets";
import { Judge } from "../../src/aligned/judge.js";
import { AlignedModel, type ModelWeights, SHAPES } from "../../src/aligned/model.js";
import { AnalyzedText } from "../../src/analysis/analysis.js";
import { DEFAULT_SETTINGS } from "../../src/settings.js";
import type { BoundedPair } from "./contrast-pairs.js";
import { backwardPair, Example, type Learners } from "./example.js";
import { initialWeights, Learner } from "./learner.js";
import type { BoundedWords } from "./word-pairs.js";

/** Pairs, and how much each counts in the loss. */
export interface Task {
  pairs: readonly BoundedPair[];
  importance: number;
}

const EPOCHS = 12;
/** The alignments are redone with the latest weights before these epochs. */
const REALIGN_AT = new Set([0, 1, 4, 8]);
const BATCH_SIZE = 48;
const PEAK_RATE = 0.015;
const WORD_PAIRS_PER_BATCH = 12;
const WORD_PAIR_IMPORTANCE = 0.25;

/** How far a score lies outside its bounds: the slope of a squared loss that is flat between them. */
const excess = (score: number, { low, high }: { low: number; high: number }) =>
  Math.max(0, score - high) + Math.min(0, score - low);

/** Signals to train without, for measuring what each adds. */
export interface Ablation {
  /** Inputs whose weights are held at 0. */
  inputs?: Partial<Record<"word" | "pair", readonly number[]>>;
  differences?: readonly number[];
}

export function fit(
  tasks: readonly Task[],
  words: readonly BoundedWords[],
  random: Random,
  without: Ablation = {},
): ModelWeights {
  const weights: ModelWeights = {
    word: initialWeights(SHAPES.word, 0, random),
    pair: initialWeights(SHAPES.pair, -2, random),
    price: initialWeights(SHAPES.price, -2.5, random),
  };
  const model = new AlignedModel(weights);
  const learners: Learners = {
    word: new Learner(model.word, 0.05, without.inputs?.word),
    pair: new Learner(model.pair, 0.01, without.inputs?.pair),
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

  const read = (text: string) => new AnalyzedText(text, DEFAULT_SETTINGS);
  const items = tasks
    .flatMap(({ pairs, importance }) => pairs.map((pair) => ({ pair, importance, a: read(pair.a), b: read(pair.b) })))
    .filter(({ a, b }) => a.words.length > 0 && b.words.length > 0);
  let examples: { item: (typeof items)[number]; example: Example }[] = [];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    if (REALIGN_AT.has(epoch)) {
      const judge = new Judge(new AlignedModel(weights));
      examples = items.map((item) => ({ item, example: new Example(item.a, item.b, judge, without.differences) }));
    }
    random.shuffle(examples).forEach(({ item, example }, index) => {
      const score = example.score(model);
      const slope = item.importance * excess(score, item.pair);
      if (slope !== 0) example.backward(model, learners, -slope * score);
      if (index % BATCH_SIZE < BATCH_SIZE - 1) return;
      learnWords();
      const rate = PEAK_RATE * (1 - (epoch + index / examples.length) / EPOCHS);
      for (const learner of Object.values(learners)) learner.step(rate);
    });
  }
  return weights;
}
