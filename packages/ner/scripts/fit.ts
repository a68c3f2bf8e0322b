import { memoize } from "@samesense/core";
import type { LabelledSpan, Random } from "@samesense/datasets";
import { NAME_TYPES } from "../src/entity.js";
import { FIRST, INNER, LAST, labelOf, SINGLE } from "../src/labels.js";
import type { Lexicon } from "../src/lexicon.js";
import type { Weights } from "../src/model.js";
import { type Run, runsOf } from "../src/runs.js";
import { type Token, tokensOf } from "../src/tokens.js";
import { describeWord } from "../src/word.js";
import { createExamples } from "./examples.js";
import { NetworkTrainer } from "./network-trainer.js";
import type { WordLists } from "./word-lists.js";

const FIRST_RATE = 0.01;
const EASY_LOSS = 0.1;
const DECAY = 0.8;
const DECAY_INTERVAL = 2000;
/** How often a rare word is shown as unknown, so that the network learns to rely on context too. */
const WORD_DROPOUT = 0.05;

function labelsOf(tokens: Token[], run: Run, entities: LabelledSpan[]): number[] {
  const own = tokens.slice(run.tokenStart, run.tokenEnd);
  const labels = own.map(() => 0);
  for (const { type, start, end } of entities) {
    const first = own.findIndex((token) => token.end > start);
    const last = own.findLastIndex((token) => token.start < end);
    if (first < 0 || labels[first]) continue;
    const typeIndex = (NAME_TYPES as readonly string[]).indexOf(type);
    for (let i = first; i <= last; i++) {
      labels[i] = labelOf(typeIndex, first === last ? SINGLE : i === first ? FIRST : i === last ? LAST : INNER);
    }
  }
  return labels;
}

export function fit(lists: WordLists, lexicon: Lexicon, epochs: number, random: Random): Weights {
  const drawEpoch = createExamples(lists, lexicon, random);
  const trainer = new NetworkTrainer(lexicon, random);
  const knownWord = memoize(400_000, (spelling) => describeWord(lexicon, spelling));
  const wordOf = (spelling: string) => {
    const word = knownWord(spelling);
    const isRareName = word.mayBeName && !word.isOrdinary;
    return isRareName && random.next() < WORD_DROPOUT ? { ...word, entry: -1, flags: 0 } : word;
  };
  const easy = new WeakSet<object>();
  for (let epoch = 0; epoch < epochs; epoch++) {
    const examples = drawEpoch();
    let [loss, tokenCount] = [0, 0];
    examples.forEach((example, index) => {
      const rate = FIRST_RATE * (1 - (epoch + index / examples.length) / epochs);
      if (index % DECAY_INTERVAL === 0) trainer.decay(1 - DECAY * rate);
      // A sentence that gave no trouble sits out the next epoch.
      if (easy.delete(example)) return;
      const { text, entities, source } = example;
      const tokens = tokensOf(text, wordOf);
      const lossBefore = loss;
      for (const run of runsOf(text, tokens)) {
        loss += trainer.learn(tokens, run, labelsOf(tokens, run, entities), source, rate);
        tokenCount += run.tokenEnd - run.tokenStart;
      }
      if (loss - lossBefore < EASY_LOSS) easy.add(example);
    });
    console.log(`Epoch ${epoch + 1} of ${epochs}: loss ${(loss / tokenCount).toFixed(4)} over ${tokenCount} tokens`);
  }
  return trainer.finish();
}
