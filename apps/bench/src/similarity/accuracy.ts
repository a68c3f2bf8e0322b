import { areaUnderCurve, spearman } from "@samesense/aggregator";
import { readRatedPairs } from "@samesense/datasets";
import type { PairScorer } from "./contenders.js";

export const DATA_SETS = {
  "STS-B dev": { file: "sts/stsb-dev.tsv", measure: spearman },
  SICK: { file: "sts/sick-dev.tsv", measure: spearman },
  Quora: { file: "sts/quora-dev.tsv", measure: areaUnderCurve },
  PAWS: { file: "sts/paws-dev.tsv", measure: areaUnderCurve },
};

export async function accuracyOf(score: PairScorer, name: keyof typeof DATA_SETS): Promise<number> {
  const { file, measure } = DATA_SETS[name];
  const pairs = readRatedPairs(file);
  return (
    measure(
      await score(pairs),
      pairs.map(({ gold }) => gold),
    ) ?? 0
  );
}
