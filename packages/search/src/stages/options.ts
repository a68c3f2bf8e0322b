import { assertOptions, rule } from "@samesense/core";
import { type Condition, conditionsOf } from "../filter.js";
import type { SearchOptions } from "../types.js";

/** The most hits or candidates that one query returns. */
export const MAX_LIMIT = 10_000;
export const DEFAULT_LIMIT = 10;
const MAX_PASSAGES = 100;
/** More candidates than this found hardly any more answers. */
const MIN_CANDIDATES = 16;

/** `createComparer` checks what is inside these. */
export const INDEX_RULES = { vocabulary: rule.object, ignore: rule.listOf(rule.string) };
export const PROGRESS_RULES = { onProgress: rule.function };
export const PLAN_RULES = { expand: rule.boolean };
export const RETRIEVE_RULES = { limit: rule.integer(1, MAX_LIMIT), ...PLAN_RULES };
const SEARCH_RULES = {
  limit: RETRIEVE_RULES.limit,
  minConfidence: rule.number(0, 1),
  minScore: rule.number(0, 1),
  filter: rule.object,
  passages: rule.integer(1, MAX_PASSAGES),
};

export interface ResolvedSearchOptions {
  limit: number;
  minConfidence: number | undefined;
  minScore: number | undefined;
  conditions: Condition[];
  passages: number;
  /** How many passages to retrieve for `rerank` by words, and how many by vector. */
  candidateCount: number;
}

/** Checks the options of a search and fills in their defaults. */
export function resolveSearchOptions(options?: SearchOptions): ResolvedSearchOptions {
  assertOptions(options, SEARCH_RULES);
  const { limit = DEFAULT_LIMIT, minConfidence, minScore, filter, passages = 1 } = options ?? {};
  return {
    limit,
    minConfidence,
    minScore,
    conditions: conditionsOf(filter),
    passages,
    candidateCount: Math.max(MIN_CANDIDATES, limit),
  };
}
