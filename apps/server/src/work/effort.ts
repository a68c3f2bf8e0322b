import type { JobName } from "../api/routes.js";

/** A read that is expected to take longer runs apart from the others. */
export const LARGE_MS = 500;

// In microseconds, rounded up from timings of prose at the size limits. They only sort requests, so they may be rough.
const A_JOB = 1000;
const A_CHARACTER = 20;
const A_CHARACTER_IN: Partial<Record<JobName, number>> = {
  segment: 1,
  tokenize: 2,
  normalize: 2,
  entities: 2,
  suggest: 2,
  addRecords: 1,
  addUnits: 2,
  // Each claim is judged against several of the answer's sentences.
  checkAnswer: 60,
  transliterate: 150,
};
/** For each character of a text that is aligned with many others, and each of those. */
const A_CHARACTER_AGAIN = 1;
/** More, where the transformer reads the text. */
const A_NEURAL_CHARACTER = 60;
const NEURAL_JOBS: JobName[] = ["compare", "comparePairs", "bestMatch", "diff", "checkAnswer", "search", "addRecords"];
const DEFAULT_HITS = 10;
const HIT_CHARACTERS = 200;

export const repeatedEffort = (text: string) => text.length * A_CHARACTER_AGAIN;
export const textEffort = (text: string) => text.length * A_CHARACTER;

/** How long a job should take, in milliseconds, going by the size of its checked input. */
export function expectedMsOf(job: JobName, input: unknown, isNeural = false): number {
  const { text, query, candidates, limit } = input as { text: string; query: string; candidates: []; limit?: number };
  const { length } = JSON.stringify(input);
  let effort = A_JOB + length * (A_CHARACTER_IN[job] ?? A_CHARACTER);
  if (job === "bestMatch") effort += repeatedEffort(text) * candidates.length;
  if (job === "search") effort += repeatedEffort(query) * (limit ?? DEFAULT_HITS);
  if (isNeural && NEURAL_JOBS.includes(job)) {
    // Each hit's sentences are read too, for its comparison.
    const hitsLength = job === "search" ? (limit ?? DEFAULT_HITS) * HIT_CHARACTERS : 0;
    effort += (length + hitsLength) * A_NEURAL_CHARACTER;
  }
  return effort / 1000;
}
