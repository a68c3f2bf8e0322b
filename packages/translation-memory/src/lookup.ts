import type { TranslationUnit } from "@samesense/core";
import type { Analysis } from "@samesense/similarity";

/** How many units a store returns for one key. */
export const EXAMPLE_LIMIT = 16;

/** `weight` is a whole number above 0. */
export interface WeightedKey {
  key: string;
  weight: number;
}

export interface Search {
  /** Wants the `limit` units with the highest sum of the weights of the keys that they have, and then by `order`. */
  keys: WeightedKey[];
  limit: number;
  /** A store may instead give what the search stage finds for this query in the units' `searchText`. */
  readonly query: Analysis;
  expand: boolean;
}

/** One round of questions to a store. They do not depend on each other, so they can be sent together. */
export interface Lookup {
  search?: Search;
  /** For each key, wants the first `EXAMPLE_LIMIT` units that have it, by `order`. */
  examples: string[];
  /** For each key, wants the number of units that have it. */
  counts: string[];
}

export interface Examples {
  /** Of all the units that have the key. */
  count: number;
  units: readonly TranslationUnit[];
}

/** The answers to a `Lookup`, each list in the order of its keys. */
export interface Found {
  candidates?: readonly TranslationUnit[];
  examples: readonly Examples[];
  counts: readonly number[];
}

/** Work that pauses whenever it needs something from the store. */
export type Steps<Result> = Generator<Lookup, Result, Found>;

export function runSteps<Result>(steps: Steps<Result>, find: (lookup: Lookup) => Found): Result {
  let step = steps.next();
  while (!step.done) step = steps.next(find(step.value));
  return step.value;
}

export async function runStepsAsync<Result>(
  steps: Steps<Result>,
  find: (lookup: Lookup) => Promise<Found>,
): Promise<Result> {
  let step = steps.next();
  while (!step.done) step = steps.next(await find(step.value));
  return step.value;
}
