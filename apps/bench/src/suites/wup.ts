import { spearman } from "@samesense/aggregator";
import { readCorpusSentences, readRatedPairs, readRows, seededRandom } from "@samesense/datasets";
import { trigramDice } from "@samesense/trigram";
import { baseForms } from "@samesense/wordnet";
import { wup } from "@samesense/wup";
import type { Suite } from "../suite.js";
import { ratesOf, secondsOf } from "../timing.js";

const RATINGS = { "RG-65": "rg65", "MC-30": "mc30", "WordSim-353": "ws353" };

/** Over different noun senses and different verb senses. NLTK's file holds one direction; we take the larger of two. */
function agreementWithNltk() {
  const classOf = (sense: string) => sense.split(".").at(-2);
  const gaps = readRows("wordnet/nltk-synset-pairs.tsv")
    .filter(([a, b]) => a !== b && classOf(a) === classOf(b) && /\.[nv]\.\d+$/.test(a))
    .map(([a, b, nltk]) => (wup(a, b) ?? 0) - Number(nltk));
  const share = (test: (gap: number) => boolean) => gaps.filter(test).length / gaps.length;
  return { pairs: gaps.length, equal: share((gap) => Math.abs(gap) < 1e-6), lower: share((gap) => gap <= -1e-6) };
}

function correlation(file: string, score: (a: string, b: string) => number | undefined): number {
  const pairs = readRatedPairs(`words/${file}.tsv`);
  return (
    spearman(
      pairs.map(({ a, b }) => score(a, b) ?? 0),
      pairs.map(({ gold }) => gold),
    ) ?? 0
  );
}

function speedRows(): (string | number)[][] {
  const random = seededRandom(1);
  const running = readCorpusSentences(40_000).flatMap((sentence) => sentence.match(/\b[a-z]{4,}\b/g) ?? []);
  const words = random.shuffle([...new Set(running)].filter((word) => baseForms(word).length > 0));
  const known = new Set(words);
  const common = running.filter((word) => known.has(word));
  const pairCount = Math.floor(words.length / 2);
  const coldSeconds = secondsOf(() => {
    for (let i = 0; i < pairCount; i++) wup(words[2 * i], words[2 * i + 1]);
  });
  const pairs = Array.from({ length: 100_000 }, () => [random.pick(common), random.pick(common)]);
  const rates = {
    "wup, each word met for the first time": Math.round(pairCount / coldSeconds),
    ...ratesOf(pairs, { "wup, new pairs of words from running text": ([a, b]) => wup(a, b) }),
  };
  return Object.entries(rates);
}

export const suite: Suite = {
  async floors() {
    const { equal, lower } = agreementWithNltk();
    return [
      { name: "wup equals NLTK", value: equal, atLeast: 0.985 },
      { name: "wup is below NLTK", value: lower, atMost: 0 },
      { name: "wup Spearman, RG-65", value: correlation("rg65", wup), atLeast: 0.755 },
      { name: "wup Spearman, MC-30", value: correlation("mc30", wup), atLeast: 0.745 },
    ];
  },

  async tables() {
    // First, while nothing is cached.
    const speed = speedRows();
    const { pairs, equal, lower } = agreementWithNltk();
    const measures = { wup, "Shared trigrams (baseline)": trigramDice };
    return [
      {
        title: "Wu-Palmer: agreement with NLTK 3.10.3 on noun and verb senses",
        columns: ["Pairs", "Equal", "Higher (we take the larger direction)", "Lower"],
        rows: [[pairs, equal, 1 - equal - lower, lower]],
      },
      {
        title: "Wu-Palmer: Spearman correlation with human ratings",
        columns: ["Measure", ...Object.keys(RATINGS)],
        rows: Object.entries(measures).map(([name, score]) => [
          name,
          ...Object.values(RATINGS).map((file) => correlation(file, score)),
        ]),
      },
      {
        title: "Wu-Palmer: speed over all senses",
        columns: ["Measure", "Word pairs a second"],
        rows: speed,
      },
    ];
  },
};
