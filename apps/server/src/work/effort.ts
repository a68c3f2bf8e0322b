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
const DEFAULT_HITS = 10;

export const repeatedEffort = (text: string) => text.length * A_CHARACTER_AGAIN;
export const textEffort = (text: string) => text.length * A_CHARACTER;

/** How long a job should take, in milliseconds, going by the size of its checked input. */
export function expectedMsOf(job: JobName, input: unknown): number {
  const { text, query, candidates, limit } = input as { text: string; query: string; candidates: []; limit?: number };
  let effort = A_JOB + JSON.stringify(input).length * (A_CHARACTER_IN[job] ?? A_CHARACTER);
  if (job === "bestMatch") effort += repeatedEffort(text) * candidates.length;
  if (job === "search") effort += repeatedEffort(query) * (limit ?? DEFAULT_HITS);
  return effort / 1000;
}
