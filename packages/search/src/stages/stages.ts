import { assertOptions, assertText, hashText, lazy } from "@samesense/core";
import {
  type Analysis,
  type Comparable,
  type Comparer,
  createComparer,
  MAX_CHARACTERS,
  modelFingerprint,
} from "@samesense/similarity";
import { MAX_RECORD_CHARACTERS } from "../records.js";
import type { Candidate, Hit, IndexOptions, Passage, PlanOptions, QueryPlan, SearchOptions } from "../types.js";
import { cachingAnalyzer } from "./analyses.js";
import { INDEX_RULES, PLAN_RULES } from "./options.js";
import { cutPassages } from "./passages.js";
import { planOf } from "./plan.js";
import { rerank } from "./rerank.js";
import { TERMS_VERSION, termsOf } from "./terms.js";

/** All of a search but the inverted index, for running it on any engine that has BM25. No stage depends on a store. */
export interface SearchStages {
  /** A copy of the options, as JSON. */
  readonly options: IndexOptions;
  readonly comparer: Comparer;
  /** Changes when stored terms go stale: with the models, the rules or the options. */
  fingerprint(): string;
  /** What to index for a text. A blank text has no passage. */
  passagesOf(text: string): Passage[];
  /** What to look up for a query: at most 200 groups and 800 terms. A blank query has no group. */
  planQuery(query: Comparable, options?: PlanOptions): QueryPlan;
  /** Compares the candidates, one for each record and in any order, with the query. */
  rerank<Data>(query: Comparable, candidates: readonly Candidate<Data>[], options?: SearchOptions): Hit<Data>[];
}

export function analyzeQuery(comparer: Comparer, query: Comparable): Analysis {
  assertText(typeof query === "object" ? (query?.text ?? query) : query, "query", MAX_CHARACTERS);
  return comparer.analyze(query);
}

export function createStages(options?: IndexOptions): SearchStages {
  assertOptions(options, INDEX_RULES);
  const { vocabulary, ignore } = options ?? {};
  const comparer = createComparer({ vocabulary, ignore });
  const optionsJson = JSON.stringify({ vocabulary, ignore: ignore?.length ? [...new Set(ignore)].sort() : undefined });
  const analyze = cachingAnalyzer(comparer);
  return {
    get options() {
      return JSON.parse(optionsJson);
    },
    comparer,
    fingerprint: lazy(() => `${modelFingerprint()}-${TERMS_VERSION}-${hashText(optionsJson).toString(36)}`),
    passagesOf(text) {
      assertText(text, "text", MAX_RECORD_CHARACTERS);
      return cutPassages(text)
        .map(({ start, end }) => ({ start, end, terms: termsOf(comparer.analyze(text.slice(start, end))) }))
        .filter(({ terms }) => terms.length > 0);
    },
    planQuery(query, planOptions) {
      assertOptions(planOptions, PLAN_RULES);
      return planOf(analyzeQuery(comparer, query), comparer, planOptions?.expand ?? true);
    },
    rerank: (query, candidates, searchOptions) =>
      rerank(comparer, analyze, analyzeQuery(comparer, query), candidates, searchOptions),
  };
}
