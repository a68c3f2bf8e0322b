import { type Random, readCorpusSentences, readRatedPairs, readWritten } from "@samesense/datasets";
import { respaced } from "../reading.js";
import { contrastPairs, unrelatedPairs } from "./contrast-pairs.js";
import type { Task } from "./fit.js";

/** All that the score learns from. */
export function trainingTasks(random: Random): Task[] {
  const rated = readRatedPairs("sts/stsb-train.tsv");
  const encyclopaedic = random.shuffle(readCorpusSentences(60_000)).slice(0, 6000);
  const ratedTexts = [...new Set(rated.flatMap(({ a, b }) => [a, b]))];
  const shortTexts = [...ratedTexts, ...encyclopaedic].filter((text) => text.length < 70);
  const paws = readRatedPairs("sts/paws-train.tsv").map(({ a, b, gold }) => ({
    a: respaced(a),
    b: respaced(b),
    ...(gold ? { low: 0.92, high: 1 } : { low: 0.3, high: 0.62 }),
  }));
  const written = readWritten("train")
    .filter((_, index) => index % 2 === 0)
    .flatMap(([a, rewording, nearMiss]) => [
      { a, b: rewording, low: 0.85, high: 1 },
      { a, b: nearMiss, low: 0.3, high: 0.72 },
    ]);
  return [
    {
      pairs: rated.map(({ a, b, gold }) => ({ a, b, low: gold / 5, high: gold / 5 })),
      importance: 1,
      isKnownToVectors: true,
    },
    { pairs: paws, importance: 0.32 },
    { pairs: written, importance: 0.3 },
    { pairs: contrastPairs(shortTexts, random), importance: 0.5 },
    { pairs: unrelatedPairs([...ratedTexts, ...encyclopaedic], 600, 0.03, random), importance: 0.5 },
  ];
}
