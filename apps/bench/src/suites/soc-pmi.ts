import { spearman } from "@samesense/aggregator";
import { readCorpusSentences, readRatedPairs, seededRandom } from "@samesense/datasets";
import { defaultSocPmi, socPmi } from "@samesense/soc-pmi";
import { trigramDice, trigramSimilarity } from "@samesense/trigram";
import { firstCallMs } from "../cold-start/first-call.js";
import type { Suite } from "../suite.js";
import { ratesOf, secondsOf } from "../timing.js";

type Measure = (a: string, b: string) => number | undefined;

const RATINGS = [
  { name: "WordSim-353", file: "ws353", atLeast: 0.755 },
  { name: "RG-65", file: "rg65", atLeast: 0.79 },
  { name: "MC-30", file: "mc30", atLeast: 0.72 },
];
const PAIR_COUNT = 200_000;
const MATRIX_SIDE = 2000;

const MEASURES: Record<string, Measure> = { socPmi, trigramSimilarity, trigramDice };

function agreement(measure: Measure, file: string): number {
  const pairs = readRatedPairs(`words/${file}.tsv`);
  return (
    spearman(
      pairs.map(({ a, b }) => measure(a, b) ?? 0),
      pairs.map(({ gold }) => gold),
    ) ?? 0
  );
}

export const suite: Suite = {
  async floors() {
    return RATINGS.map(({ name, file, atLeast }) => ({
      name: `socPmi ${name}`,
      value: agreement(socPmi, file),
      atLeast,
    }));
  },

  async tables() {
    const model = defaultSocPmi();
    const random = seededRandom(1);
    const running =
      readCorpusSentences(20_000)
        .join(" ")
        .toLowerCase()
        .match(/[a-z]+/g) ?? [];
    const words = [...new Set(running)].filter((word) => model.frequency(word) > 0);
    const pairs = Array.from({ length: PAIR_COUNT }, () => [random.pick(words), random.pick(words)]);
    const contenders = Object.entries(MEASURES).map(([name, measure]) => [name, ([a, b]: string[]) => measure(a, b)]);
    const rates = Object.entries<number>(ratesOf(pairs, Object.fromEntries(contenders)));
    const seconds = secondsOf(() =>
      model.matrix(words.slice(0, MATRIX_SIDE), words.slice(MATRIX_SIDE, 2 * MATRIX_SIDE)),
    );
    rates.push(["model.matrix, 2,000 by 2,000", MATRIX_SIDE ** 2 / seconds]);
    const baseline: Measure = (a, b) => -Math.abs(a.length - b.length);
    return [
      {
        title: "SOC-PMI and trigrams against people's ratings (Spearman; an unknown word scores 0)",
        columns: ["Measure", ...RATINGS.map(({ name }) => name)],
        rows: Object.entries({ ...MEASURES, "Baseline: like length": baseline }).map(([name, measure]) => [
          name,
          ...RATINGS.map(({ file }) => agreement(measure, file)),
        ]),
      },
      {
        title: "SOC-PMI and trigrams: speed on unseen pairs of corpus words",
        columns: ["Measure", "Pairs a second"],
        rows: rates,
      },
      {
        title: "SOC-PMI: the default model",
        columns: ["Words", "MB", "Import and first pair, ms"],
        rows: [
          [
            model.wordCount,
            model.toBytes().length / 1e6,
            firstCallMs("@samesense/soc-pmi", 'socPmi("cars", "automobile")'),
          ],
        ],
      },
    ];
  },
};
