// Measures the contender named in the first argument, in a process of its own, and prints the figures as JSON.
import { readRatedPairs } from "@samesense/datasets";
import { CONTENDERS } from "./contenders.js";

const TIMED_PAIRS = 8000;
const TIME_LIMIT_MS = 15_000;
const CHUNK = 100;

const started = performance.now();
const score = await CONTENDERS[process.argv[2]]();
await score([{ a: "A man buys a car.", b: "A woman rents a truck." }]);
const startUpMs = performance.now() - started;

const { accuracyOf, DATA_SETS, paraphrasesRanked, TABLE_PAIRS } = await import("./accuracy.js");
const questions = readRatedPairs(DATA_SETS.Quora.file).slice(-TIMED_PAIRS);
const timingStarted = performance.now();
let count = 0;
for (; count < questions.length && performance.now() - timingStarted < TIME_LIMIT_MS; count += CHUNK) {
  await score(questions.slice(count, count + CHUNK));
}
const pairsPerSecond = (1000 * count) / (performance.now() - timingStarted);
const residentMb = process.resourceUsage().maxRSS / 1024;

const accuracies: number[] = [];
for (const name of Object.keys(DATA_SETS) as (keyof typeof DATA_SETS)[])
  accuracies.push(await accuracyOf(score, name, TABLE_PAIRS));
const figures = [
  ...accuracies,
  await paraphrasesRanked(score),
  ...[pairsPerSecond, startUpMs, residentMb].map(Math.round),
];
console.log(JSON.stringify(figures));
