import { type Random, type RatedPair, readCorpusSentences, readRatedPairs } from "@samesense/datasets";
import { contrastPairs, paragraphPairs, unrelatedPairs } from "./contrast-pairs.js";
import type { Task } from "./fit.js";

/** PAWS is tokenised, with spaces before its punctuation. */
const respaced = (text: string) => text.replace(/ ([,.;:)?!]|'s\b)/g, "$1").replaceAll("( ", "(");

export const readTrainingRatings = () =>
  readRatedPairs("sts/stsb-train.tsv").map((pair) => ({ ...pair, gold: pair.gold / 5 }));

/** All that the model learns from. `rated` is STS-B train, with ratings from 0 to 1. */
export function trainingTasks(rated: readonly RatedPair[], random: Random): Task[] {
  const encyclopaedic = random.shuffle(readCorpusSentences(60_000)).slice(0, 6000);
  const ratedTexts = [...new Set(rated.flatMap(({ a, b }) => [a, b]))];
  const shortTexts = [...ratedTexts, ...encyclopaedic].filter((text) => text.length < 70);
  const paragraphs = Array.from({ length: 300 }, () =>
    Array.from({ length: 2 + Math.floor(random.next() * 10) }, () => random.pick(encyclopaedic)).join(" "),
  );
  const paws = readRatedPairs("sts/paws-train.tsv").map(({ a, b, gold }) => ({
    a: respaced(a),
    b: respaced(b),
    ...(gold ? { low: 0.92, high: 1 } : { low: 0.3, high: 0.62 }),
  }));
  return [
    { pairs: rated.map(({ a, b, gold }) => ({ a, b, low: gold, high: gold })), importance: 1 },
    { pairs: paws, importance: 0.25 },
    { pairs: contrastPairs(shortTexts, random), importance: 0.5 },
    { pairs: unrelatedPairs([...ratedTexts, ...encyclopaedic], 600, 0.03, random), importance: 0.5 },
    { pairs: unrelatedPairs(paragraphs, 100, 0.06, random), importance: 1 },
    { pairs: paragraphPairs(rated, 400, random), importance: 1 },
  ];
}
