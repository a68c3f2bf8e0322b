// Measures the contender named in the first argument, in a process of its own, and prints the figures as JSON.
import { installedMegabytes } from "../install-size.js";
import { CONTENDERS } from "./contenders.js";

const WARM_UP_PAIRS = 2000;

const { load, packages } = CONTENDERS[process.argv[2]];
const started = performance.now();
const score = await load();
await score([{ a: "A man buys a car.", b: "A woman rents a truck." }]);
const startUpMs = performance.now() - started;

const { readRatedPairs } = await import("@samesense/datasets");
const { accuracyOf, DATA_SETS } = await import("./accuracy.js");
const questions = readRatedPairs(DATA_SETS.Quora.file);
const scores = await score(questions.slice(0, WARM_UP_PAIRS));
const timingStarted = performance.now();
const timed = await score(questions.slice(WARM_UP_PAIRS));
const pairsPerSecond = (1000 * timed.length) / (performance.now() - timingStarted);
const residentMb = process.resourceUsage().maxRSS / 1024;

const accuracies: number[] = [];
for (const name of Object.keys(DATA_SETS) as (keyof typeof DATA_SETS)[]) {
  accuracies.push(await accuracyOf(name === "Quora" ? async () => scores.concat(timed) : score, name));
}
console.log(
  JSON.stringify([
    ...accuracies,
    ...[pairsPerSecond, startUpMs, residentMb, installedMegabytes(packages)].map(Math.round),
  ]),
);
