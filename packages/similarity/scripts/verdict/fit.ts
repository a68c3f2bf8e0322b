import type { Random } from "@samesense/datasets";
import type { Evidence } from "../../src/verdict/inputs.js";
import type { VerdictNetwork } from "../../src/verdict/network.js";
import { type Labels, VerdictLearner } from "./learner.js";

export interface VerdictExample {
  task: string;
  evidence: Evidence;
  labels: Labels;
  importance: number;
}

const EPOCHS = 8;
const BATCH_SIZE = 256;
const PEAK_RATE = 0.005;
const MIN_ID_COUNT = 40;

export function fitVerdict(examples: readonly VerdictExample[], random: Random): VerdictNetwork {
  const counts = new Map<number, number>();
  for (const { evidence } of examples) {
    for (const { discrepancies } of evidence.sides)
      for (const { ids } of discrepancies) for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  const ids = Int32Array.from([...counts].filter(([, count]) => count >= MIN_ID_COUNT).map(([id]) => id));
  const learner = new VerdictLearner(ids, random);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    // An example of importance 0.25 is shown in one epoch of four, and one of importance 2 twice in each.
    const shown = examples.flatMap((example) =>
      Array<VerdictExample>(Math.floor(example.importance + random.next())).fill(example),
    );
    random.shuffle(shown).forEach(({ evidence, labels }, index) => {
      const rateShare = 1 - (epoch + index / shown.length) / EPOCHS;
      learner.learn(evidence, labels, rateShare);
      if (index % BATCH_SIZE === BATCH_SIZE - 1) learner.step(PEAK_RATE * rateShare);
    });
  }
  return learner.finish();
}
