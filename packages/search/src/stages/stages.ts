import { assertOptions, assertText, hashText, lazy } from "@samesense/core";
import { Document, documentOf, readingSettingsOf } from "@samesense/document";
import { type Comparable, createComparer, modelFingerprint } from "@samesense/similarity";
import { BUILT_IN, type Encoder, quantize } from "../encoder.js";
import { cutPassages, searchableText } from "../passages/cut.js";
import { MAX_RECORD_CHARACTERS } from "../records.js";
import type {
  Candidate,
  Hit,
  IndexOptions,
  Passage,
  PlanOptions,
  QueryPlan,
  RecordFormat,
  SearchOptions,
} from "../types.js";
import { cachingReader } from "./analyses.js";
import type { Reader } from "./hit.js";
import { INDEX_RULES, PLAN_RULES } from "./options.js";
import { planOf } from "./plan.js";
import { rerank } from "./rerank.js";
import { TERMS_VERSION, termsOf } from "./terms.js";

/** All of a search but the index, for running it on any engine that has BM25. No stage depends on a store. */
export interface SearchStages extends Reader {
  /** A copy of the options, as JSON. */
  readonly options: IndexOptions;
  /** Changes when stored terms and vectors go stale: with the models, the rules or the options. */
  fingerprint(): string;
  /** Checks a query against the limits, and reads it once for the stages below. */
  readQuery(query: Comparable): Document;
  /** What to index for a text. A blank text has no passage. */
  passagesOf(text: string, format?: RecordFormat): Passage[];
  /** What to look up for a query: at most 200 groups and 800 terms. A blank query has no group. */
  planQuery(query: Comparable, options?: PlanOptions): QueryPlan;
  /** The vector to look for, in the form of the passages' own. */
  embedQuery(query: Comparable): Int8Array;
  /** Orders the candidates, which may come in any order, and makes hits of the best. */
  rerank<Data>(query: Comparable, candidates: readonly Candidate<Data>[], options?: SearchOptions): Hit<Data>[];
}

export function createStages(options?: IndexOptions, encoder: Encoder = BUILT_IN): SearchStages {
  assertOptions(options, INDEX_RULES);
  const { vocabulary, ignore } = options ?? {};
  const comparer = createComparer({ vocabulary, ignore }, encoder.model);
  const settings = readingSettingsOf({ vocabulary, ignore });
  const optionsJson = JSON.stringify({ vocabulary, ignore: ignore?.length ? [...new Set(ignore)].sort() : undefined });
  const reader = { comparer, encoder, read: cachingReader(settings) };
  const readQuery = (query: Comparable) => documentOf(query, "query", settings);
  return {
    ...reader,
    get options() {
      return JSON.parse(optionsJson);
    },
    fingerprint: lazy(
      () => `${modelFingerprint()}-${TERMS_VERSION}-${hashText(optionsJson + encoder.name).toString(36)}`,
    ),
    readQuery,
    passagesOf(text, format) {
      assertText(text, "text", MAX_RECORD_CHARACTERS);
      const passages: Passage[] = [];
      for (const range of cutPassages(text, format)) {
        const { start, end, headings } = range;
        const document = new Document(searchableText(text, range, format), settings);
        const terms = termsOf(document);
        if (terms.length > 0) passages.push({ start, end, headings, terms, vector: quantize(encoder.embed(document)) });
      }
      return passages;
    },
    planQuery(query, planOptions) {
      assertOptions(planOptions, PLAN_RULES);
      return planOf(readQuery(query), comparer, planOptions?.expand ?? true);
    },
    embedQuery: (query) => quantize(encoder.embed(readQuery(query))),
    rerank: (query, candidates, searchOptions) => rerank(reader, readQuery(query), candidates, searchOptions),
  };
}
