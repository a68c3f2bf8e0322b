import { memoize } from "@samesense/core";
import type { LabelledSpan, Random } from "@samesense/datasets";
import { createSimd } from "@samesense/datasets";
import { NAME_TYPES } from "../src/entity.js";
import { FIRST, INNER, LAST, labelOf, SINGLE } from "../src/labels.js";
import { FLAG, type Lexicon } from "../src/lexicon.js";
import { type Run, runsOf } from "../src/runs.js";
import { type Token, tokensOf } from "../src/tokens.js";
import { describeWord } from "../src/word.js";
import { createExamples } from "./examples.js";
import { LinearTrainer } from "./linear-trainer.js";
import { NetworkTrainer } from "./network-trainer.js";
import type { WordLists } from "./word-lists.js";

const EASY_LOSS = 0.2;
/** The weight of a corpus that is labelled in another way, or less carefully. */
const OTHER_WEIGHT = 0.7;
/** And of generated and altered sentences. */
const MADE_WEIGHT = 0.4;
const DECAY_INTERVAL = 2000;
/** How often a rare word is shown as unknown, so that the network learns to rely on context too. */
const WORD_DROPOUT = 0.06;
/** And how often as missing from the lists, from which so many of the generated names come. */
const LIST_DROPOUT = 0.1;
const LIST_FLAGS = (FLAG.ordinary - 1) | FLAG.frequent;

export function labelsOf(tokens: Token[], run: Run, entities: LabelledSpan[]): number[] {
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

/** Trains the two models on the same sentences but apart, so that neither learns to lean on the other. */
export async function fit(lists: WordLists, lexicon: Lexicon, labelsPath: string, epochs: number, random: Random) {
  const drawEpoch = createExamples(lists, lexicon, labelsPath, random);
  const network = new NetworkTrainer(lexicon, await createSimd(), random);
  const linear = new LinearTrainer(lexicon, random);
  const knownWord = memoize(400_000, (spelling) => describeWord(lexicon, spelling));
  const unknownWord = memoize(400_000, (spelling) => ({ ...knownWord(spelling), entry: -1, flags: 0, cluster: -1 }));
  const unlistedWord = memoize(400_000, (spelling) => {
    const word = knownWord(spelling);
    return { ...word, flags: word.flags & ~LIST_FLAGS };
  });
  const wordOf = (spelling: string) => {
    const word = knownWord(spelling);
    const isRareName = word.mayBeName && !word.isOrdinary;
    const draw = isRareName ? random.next() : 1;
    if (draw < WORD_DROPOUT) return unknownWord(spelling);
    return draw < WORD_DROPOUT + LIST_DROPOUT ? unlistedWord(spelling) : word;
  };
  const easy = new WeakSet<object>();
  for (let epoch = 0; epoch < epochs; epoch++) {
    const examples = drawEpoch(epoch / (epochs - 1));
    let [loss, tokenCount] = [0, 0];
    examples.forEach((example, index) => {
      const pace = 1 - (epoch + index / examples.length) / epochs;
      if (index % DECAY_INTERVAL === 0) for (const trainer of [network, linear]) trainer.decay(pace);
      // A sentence that gave no trouble sits out the next epoch, unless that is the last.
      if (easy.delete(example) && epoch < epochs - 1) return;
      const { text, entities, source, isMade } = example;
      const tokens = tokensOf(text, wordOf);
      const ownPace = pace * (source > 0 ? OTHER_WEIGHT : 1) * (isMade ? MADE_WEIGHT : 1);
      const lossBefore = loss;
      for (const run of runsOf(text, tokens)) {
        const labels = labelsOf(tokens, run, entities);
        loss +=
          network.learn(tokens, run, labels, source, ownPace) + linear.learn(tokens, run, labels, source, ownPace);
        tokenCount += labels.length;
      }
      if (loss - lossBefore < EASY_LOSS) easy.add(example);
    });
    console.log(`Epoch ${epoch + 1} of ${epochs}: loss ${(loss / tokenCount).toFixed(4)} over ${tokenCount} tokens`);
  }
  return { network: network.finish(), linear: linear.finish() };
}
