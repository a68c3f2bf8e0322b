import { readFileSync } from "node:fs";
import { areaUnderCurve, spearman } from "@samesense/aggregator";
import { readRatedPairs } from "@samesense/datasets";
import type { PairScorer } from "./contenders.js";

/** The first 2,000 pairs of the larger sets keep the neural peer's run to a few minutes. */
export const TABLE_PAIRS = 2000;

export const DATA_SETS = {
  "STS-B dev": { file: "sts/stsb-dev.tsv", measure: spearman },
  SICK: { file: "sts/sick-dev.tsv", measure: spearman },
  Quora: { file: "sts/quora-dev.tsv", measure: areaUnderCurve },
  PAWS: { file: "sts/paws-dev.tsv", measure: areaUnderCurve },
};

export async function accuracyOf(score: PairScorer, name: keyof typeof DATA_SETS, limit?: number): Promise<number> {
  const { file, measure } = DATA_SETS[name];
  const pairs = readRatedPairs(file).slice(0, limit);
  return (
    measure(
      await score(pairs),
      pairs.map(({ gold }) => gold),
    ) ?? 0
  );
}

/** How many of the 72 model-written sentences score higher with their paraphrase than with their look-alike. */
export async function paraphrasesRanked(score: PairScorer): Promise<number> {
  const file = new URL("../../../../packages/similarity/src/fixtures/ranking.jsonl", import.meta.url);
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const cases: Record<"anchor" | "closer" | "farther", string>[] = lines.map((line) => JSON.parse(line));
  const closer = await score(cases.map(({ anchor, closer }) => ({ a: anchor, b: closer })));
  const farther = await score(cases.map(({ anchor, farther }) => ({ a: anchor, b: farther })));
  return closer.filter((value, index) => value > farther[index]).length;
}
