import type { Analysis, Comparer, Comparison } from "@samesense/similarity";
import { compareIds } from "../records.js";
import type { Candidate, Hit, SearchOptions, TextRange } from "../types.js";
import type { Analyzer } from "./analyses.js";
import { hitOf } from "./hit.js";
import { resolveSearchOptions } from "./options.js";
import { rangeToCompare } from "./passages.js";

/** Retrieval knows which words are rare in this collection, and the comparison does not. */
const RETRIEVAL_SHARE = 0.4;
/** Without a `minScore`, a hit needs one of these. A keyword scores low against a paragraph, yet is covered by it. */
const RELEVANT_SCORE = 0.3;
const RELEVANT_COVERAGE = 0.4;

const isRelevant = ({ score, coverage }: Comparison) => score >= RELEVANT_SCORE || coverage.a >= RELEVANT_COVERAGE;
const rankOf = (closeness: number, retrieval: number) =>
  RETRIEVAL_SHARE * retrieval + (1 - RETRIEVAL_SHARE) * closeness;

interface Judged<Data> {
  candidate: Candidate<Data>;
  passage: TextRange;
  comparison: Comparison;
  rank: number;
}

export function rerank<Data>(
  comparer: Comparer,
  analyze: Analyzer,
  query: Analysis,
  candidates: readonly Candidate<Data>[],
  options?: SearchOptions,
): Hit<Data>[] {
  const { limit, minScore } = resolveSearchOptions(options);
  const ordered = candidates.toSorted((x, y) => y.retrievalScore - x.retrievalScore);
  const best: Judged<Data>[] = [];
  for (const candidate of ordered) {
    const { record } = candidate;
    const retrieval = candidate.retrievalScore / ordered[0].retrievalScore || 0;
    const isSameText = record.text === query.text;
    if (!isSameText && best.length === limit && rankOf(1, retrieval) < best[limit - 1].rank) continue;

    const wanted = rangeToCompare(record.text, candidate.passage, query.text.length);
    const analysis = analyze(record.text.slice(wanted.start, wanted.end));
    const passage = analysis ? wanted : candidate.passage;
    const comparison = comparer.compare(query, analysis ?? record.text.slice(passage.start, passage.end));
    if (minScore === undefined ? !isRelevant(comparison) : comparison.score < minScore) continue;

    const rank = isSameText ? 1 : rankOf(comparison.score, retrieval);
    const place = best.findLastIndex(
      (other) => (other.rank - rank || compareIds(record.id, other.candidate.record.id)) >= 0,
    );
    best.splice(place + 1, 0, { candidate, passage, comparison, rank });
    best.length = Math.min(best.length, limit);
  }
  return best.map(({ candidate, passage, comparison, rank }) => hitOf(candidate.record, passage, comparison, rank));
}
