import { writeFileSync } from "node:fs";
import { checksum, writeContainer } from "@samesense/core";
import { seededRandom } from "@samesense/datasets";
import {
  ALL_ROWS,
  NEAR_ROWS,
  NO_TAG,
  nextVerbState,
  OWN_ROWS,
  rowOf,
  settingOf,
  styleOf,
  writeFarFeatures,
  writeNearFeatures,
  writeOwnFeatures,
} from "../src/features.js";
import { ROW_BITS, TAGGER_FORMAT, TAGS, type TaggerMeta, WEIGHT_STEPS } from "../src/layout.js";
import { lexiconFile } from "../src/load.js";
import { type Example, exampleSource } from "./examples.js";

// Softmax regression by stochastic gradient descent. Dropping features keeps it from leaning on words it has seen.
const EPOCHS = 16;
const LEARNING_RATE = 0.08;
const DROPOUT = 0.25;
/** How often an earlier stage is trained by itself, so that its lead says how sure it can be. */
const EARLY_SHARE = 0.3;

const random = seededRandom(1);
const weights = new Float32Array(TAGS.length << ROW_BITS);
const values = new Int32Array(ALL_ROWS);
const rows = new Int32Array(ALL_ROWS);
const scores = new Float64Array(TAGS.length);

/** Leaves in `scores` each tag's probability under the first `count` rows, and gives the likeliest. */
function predict(count: number, allowedTags: number): number {
  scores.fill(0);
  for (let i = 0; i < count; i++) {
    for (let tag = 0, at = rows[i] * TAGS.length; tag < TAGS.length; tag++) scores[tag] += weights[at + tag];
  }
  let total = 0;
  let best = 0;
  for (let tag = 0; tag < TAGS.length; tag++) {
    scores[tag] = allowedTags & (1 << tag) ? Math.exp(scores[tag]) : 0;
    total += scores[tag];
    if (scores[tag] > scores[best]) best = tag;
  }
  for (let tag = 0; tag < TAGS.length; tag++) scores[tag] /= total;
  return best;
}

/** Takes one step on the features up to `end`, and gives the tag that they chose before it. */
function step(end: number, dropout: number, allowedTags: number, gold: number, rate: number): number {
  let count = 0;
  for (let i = 0; i < end; i++) if (random.next() >= dropout) rows[count++] = rowOf(i, values[i]);
  const predicted = predict(count, allowedTags);
  if (gold < 0 || !(allowedTags & (1 << gold)) || scores[gold] >= 0.999) return predicted;
  scores[gold] -= 1;
  for (let i = 0; i < count; i++) {
    for (let tag = 0, at = rows[i] * TAGS.length; tag < TAGS.length; tag++) weights[at + tag] -= rate * scores[tag];
  }
  return predicted;
}

function learn({ words, tags }: Example, rate: number): void {
  const style = styleOf(words);
  let [tag1, tag2, verbState] = [NO_TAG, NO_TAG, 0];
  words.forEach((word, index) => {
    const setting = settingOf(style, index);
    writeOwnFeatures(values, word, setting);
    writeNearFeatures(values, words, index, setting, tag1, tag2);
    writeFarFeatures(values, words, index, setting, tag1, verbState);
    // The history is the model's own, mistakes included, as it will be in use.
    const predicted = step(ALL_ROWS, DROPOUT, word.allowedTags, tags[index], rate);
    if (random.next() < EARLY_SHARE) step(OWN_ROWS, 0, word.allowedTags, tags[index], rate);
    if (random.next() < EARLY_SHARE) step(NEAR_ROWS, 0, word.allowedTags, tags[index], rate);
    [tag1, tag2, verbState] = [predicted, tag1, nextVerbState(verbState, predicted, word)];
  });
}

const drawExamples = exampleSource(random);
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (const example of drawExamples()) learn(example, LEARNING_RATE * (1 - epoch / EPOCHS));
}
const bytes = Uint8Array.from(
  weights,
  (weight) => 128 + Math.max(-128, Math.min(127, Math.round(weight * WEIGHT_STEPS))),
);
const meta: TaggerMeta = { entriesChecksum: checksum(lexiconFile.get().entries) };
writeFileSync(new URL("../data/tagger.bin", import.meta.url), writeContainer(TAGGER_FORMAT, meta, { weights: bytes }));
