import { writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { seededRandom } from "@samesense/datasets";
import { FEATURE_COUNT, NO_TAG, nextVerbState, styleOf, writeFeatures } from "../src/features.js";
import { ROW_BITS, TAGGER_FORMAT, TAGS } from "../src/layout.js";
import { type Example, exampleSource } from "./examples.js";

// Softmax regression by stochastic gradient descent. Dropping features keeps it from leaning on words it has seen.
const EPOCHS = 12;
const LEARNING_RATE = 0.08;
const DROPOUT = 0.25;
/** Steps of a stored weight in one unit of log-odds. */
const SCALE = 20;

const random = seededRandom(1);
const weights = new Float32Array(TAGS.length << ROW_BITS);
const rows = new Int32Array(FEATURE_COUNT);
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

function learn({ words, tags }: Example, rate: number): void {
  const style = styleOf(words);
  let [tag1, tag2, verbState] = [NO_TAG, NO_TAG, 0];
  words.forEach((word, index) => {
    writeFeatures(rows, words, index, style, tag1, tag2, verbState);
    let count = 0;
    for (let i = 0; i < FEATURE_COUNT; i++) if (random.next() >= DROPOUT) rows[count++] = rows[i];
    // The history is the model's own, mistakes included, as it will be in use.
    const predicted = predict(count, word.allowedTags);
    const gold = tags[index];
    if (gold >= 0 && word.allowedTags & (1 << gold) && scores[gold] < 0.999) {
      scores[gold] -= 1;
      for (let i = 0; i < count; i++) {
        for (let tag = 0, at = rows[i] * TAGS.length; tag < TAGS.length; tag++) weights[at + tag] -= rate * scores[tag];
      }
    }
    [tag1, tag2, verbState] = [predicted, tag1, nextVerbState(verbState, predicted, word)];
  });
}

const drawExamples = exampleSource(random);
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (const example of drawExamples()) learn(example, LEARNING_RATE * (1 - epoch / EPOCHS));
}
const bytes = Uint8Array.from(weights, (weight) => 128 + Math.max(-128, Math.min(127, Math.round(weight * SCALE))));
writeFileSync(new URL("../data/tagger.bin", import.meta.url), writeContainer(TAGGER_FORMAT, null, { weights: bytes }));
