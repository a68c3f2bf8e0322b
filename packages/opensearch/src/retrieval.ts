import type { Candidate, Condition, QueryPlan, SearchRecord } from "@samesense/search";
import { idealScore } from "@samesense/search";
import { cosine as cosineOf } from "@samesense/vectors";
import type { Connection } from "./connection.js";
import { PASSAGE_FIELDS, type StoredPassage, storedPassageOf } from "./documents.js";
import { clauseOf } from "./filter.js";
import { type Answer, CACHED, type Search, searchAll } from "./reading.js";

/** The graph is searched at least this widely: a narrow search misses near vectors. */
const MIN_NEIGHBORS = 100;
/** A passage that its vector found is taken to hold no word of the query, if this many of its record's hold more. */
const SCORED_PASSAGES = 30;
/** Too small to change a score. With 0, the cluster would not gather its terms' statistics from all the shards. */
const NEGLIGIBLE = 1e-12;

/** What a retrieval may return. */
export interface Scope {
  limit: number;
  /** The most passages of one record. */
  perRecord: number;
  conditions: readonly Condition[];
}

interface Found<Data> extends StoredPassage {
  record: SearchRecord<Data>;
  /** BM25. */
  score: number;
}

const inPassages = (query: object, inner_hits?: object) => ({
  nested: { path: "passages", score_mode: "max", query, inner_hits },
});

const wanted = (size: number) => ({ name: "wanted", size, _source: false, docvalue_fields: PASSAGE_FIELDS });

/** With the whole index's statistics, best first and then by id. */
const best = (query: object, size: number): Search => ({
  parameters: { search_type: "dfs_query_then_fetch" },
  body: { query, size, sort: ["_score", "tie"], track_total_hits: false },
});

function wordsOf(plan: QueryPlan): object {
  const should = plan.map((group) => ({
    dis_max: {
      queries: group.map(({ term, weight }) => ({ term: { "passages.terms": { value: term, boost: weight } } })),
    },
  }));
  return should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : { match_none: {} };
}

const byWords = (plan: QueryPlan, { limit, perRecord, conditions }: Scope): Search =>
  best({ bool: { must: inPassages(wordsOf(plan), wanted(perRecord)), filter: conditions.map(clauseOf) } }, limit);

/** The words add nothing to the order. They are there for the BM25 of each passage that is found. */
function byVector(plan: QueryPlan, vector: Int8Array, { limit, perRecord, conditions }: Scope): Search {
  const nearest = {
    vector: [...vector],
    k: Math.max(MIN_NEIGHBORS, limit),
    ...(conditions.length > 0 && { filter: { bool: { filter: conditions.map(clauseOf) } } }),
    ...(perRecord > 1 && { expand_nested_docs: true }),
  };
  const must = inPassages({ knn: { "passages.vector": nearest } }, wanted(perRecord));
  const scored = inPassages(wordsOf(plan), { name: "scored", size: SCORED_PASSAGES + perRecord, _source: false });
  return best({ bool: { must, should: { bool: { must: scored, boost: NEGLIGIBLE } } } }, limit);
}

/** Each count is a search of its own, so that the cluster can keep its answer for other queries. */
const countOf = (query: object): Search => ({
  parameters: CACHED,
  body: {
    query: { bool: { filter: inPassages(query) } },
    size: 0,
    track_total_hits: false,
    aggs: { passages: { nested: { path: "passages" }, aggs: { matching: { filter: query } } } },
  },
});

const countIn = ({ aggregations }: Answer) => aggregations?.passages?.matching.doc_count ?? 0;

function passagesIn<Data>({ hits }: Answer): Found<Data>[] {
  return hits.hits.flatMap(({ _source, inner_hits }) => {
    const record = JSON.parse(_source.body);
    const own = inner_hits?.wanted.hits.hits ?? [];
    const scored = inner_hits?.scored?.hits.hits ?? own;
    return own.map(({ _nested, fields }) => ({
      ...storedPassageOf(fields),
      record,
      score: scored.find((each) => each._nested.offset === _nested.offset)?._score ?? 0,
    }));
  });
}

/** By words alone: the embedded index's `retrieve`. */
export async function retrieveByWords<Data>(
  connection: Connection,
  alias: string,
  plan: QueryPlan,
  limit: number,
): Promise<Candidate<Data>[]> {
  const [answer] = await searchAll(connection, alias, [byWords(plan, { limit, perRecord: 1, conditions: [] })]);
  return passagesIn<Data>(answer).map(({ record, passage, score }) => ({ record, passage, retrievalScore: score }));
}

/** The embedded index's `candidates`, in one request: the best passages by words, and the nearest by vector. */
export async function findCandidates<Data>(
  connection: Connection,
  { alias, hasKnn }: { alias: string; hasKnn: boolean },
  { plan, vector }: { plan: QueryPlan; vector: Int8Array },
  scope: Scope,
): Promise<Candidate<Data>[]> {
  const terms = [...new Set(plan.map(([{ term }]) => term))];
  const [total, worded, ...rest] = await searchAll(connection, alias, [
    countOf({ match_all: {} }),
    byWords(plan, scope),
    ...terms.map((term) => countOf({ term: { "passages.terms": term } })),
    ...(hasKnn && plan.length > 0 ? [byVector(plan, vector, scope)] : []),
  ]);
  const ideal = idealScore(plan, (term) => countIn(rest[terms.indexOf(term)]), countIn(total));
  const candidatesIn = (answer: Answer) =>
    passagesIn<Data>(answer).map(({ record, passage, score, bytes }) => ({
      record,
      passage,
      retrievalScore: score,
      wordShare: score / ideal,
      cosine: bytes && cosineOf(vector, bytes),
    }));

  const ofWords = candidatesIn(worded).sort((x, y) => y.retrievalScore - x.retrievalScore);
  const ofVector = rest.slice(terms.length).flatMap(candidatesIn);
  ofVector.sort((x, y) => (y.cosine ?? 0) - (x.cosine ?? 0));
  const both = [
    ...ofVector.slice(0, scope.limit).filter(({ cosine = 0 }) => cosine > 0),
    ...ofWords.slice(0, scope.limit),
  ];
  return [...new Map(both.map((each) => [`${each.passage.start} ${each.record.id}`, each])).values()];
}
