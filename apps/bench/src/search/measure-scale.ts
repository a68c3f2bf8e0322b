// Measures one engine at one size, in a process of its own, and prints the figures as JSON.
import { readFileSync } from "node:fs";
import { quantile, secondsOf } from "../timing.js";
import { ENGINES, recordsOf } from "./engines.js";

export interface ScaleJob {
  engine: string;
  /** JSON arrays of sentences. They are read one by one, so that the input is not counted as the engine's memory. */
  recordFiles: string[];
  queryFile: string;
}

export interface ScaleFigures {
  buildSeconds: number;
  residentMb: number;
  queryCount: number;
  medianMs: number;
  p95Ms: number;
}

const QUERY_TIME_LIMIT_MS = 45_000;

const job: ScaleJob = JSON.parse(process.argv[2]);
const textsOf = (file: string): string[] => JSON.parse(readFileSync(file, "utf8"));
const [firstQuery, ...queries] = textsOf(job.queryFile);
const engine = await ENGINES[job.engine]();

// Sampled, since on Linux a child's `maxRSS` starts at its parent's.
let residentBytes = 0;
function timed(work: () => unknown): number {
  const seconds = secondsOf(work);
  residentBytes = Math.max(residentBytes, process.memoryUsage.rss());
  return seconds;
}

let buildSeconds = 0;
let recordCount = 0;
for (const file of job.recordFiles) {
  const records = recordsOf(textsOf(file), recordCount);
  recordCount += records.length;
  buildSeconds += timed(() => engine.addAll(records));
}
// Work that is put off until the first query is part of building.
buildSeconds += timed(() => engine.search(firstQuery));

const times: number[] = [];
const deadline = performance.now() + QUERY_TIME_LIMIT_MS;
for (const query of queries) if (performance.now() < deadline) times.push(1000 * timed(() => engine.search(query)));

const figures: ScaleFigures = {
  buildSeconds,
  residentMb: residentBytes / 2 ** 20,
  queryCount: times.length,
  medianMs: quantile(times, 0.5),
  p95Ms: quantile(times, 0.95),
};
console.log(JSON.stringify(figures));
