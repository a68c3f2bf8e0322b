import type { Analysis, Comparer, Comparison } from "@samesense/similarity";
import { compareIds } from "../records.js";
import type { Candidate, Hit, SearchOptions } from "../types.js";
import type { Analyzer } from "./analyses.js";
import { hitOf, type Judgement } from "./hit.js";
import { keywordMatcher } from "./keywords.js";
import { resolveSearchOptions } from "./options.js";
import { rangeToCompare } from "./passages.js";

/** Retrieval knows which words are rare in this collection, and the comparison does not. Either alone ranks worse. */
const rankOf = (score: number, retrieval: number) => (score + retrieval) / 2;

/** The default in place of a `minScore`. A keyword scores low against a paragraph, yet is covered by it. */
const isRelevant = ({ score, coverage }: Comparison, keywordShare: number) =>
  score >= 0.3 || Math.max(coverage.a, keywordShare) >= 0.5;

export function rerank<Data>(
  comparer: Comparer,
  analyze: Analyzer,
  query: Analysis,
  candidates: readonly Candidate<Data>[],
  options?: SearchOptions,
): Hit<Data>[] {
  const { limit, minScore } = resolveSearchOptions(options);
  const ordered = candidates.toSorted((x, y) => y.retrievalScore - x.retrievalScore);
  const matchKeywords = keywordMatcher(query);
  const best: Judgement<Data>[] = [];
  for (const { record, passage: found, retrievalScore } of ordered) {
    const retrieval = record.text === query.text ? 1 : retrievalScore / ordered[0].retrievalScore || 0;
    if (best.length === limit && rankOf(1, retrieval) < best[limit - 1].rank) continue;

    const wanted = rangeToCompare(record.text, found, query.text.length);
    const wide = analyze(record.text.slice(wanted.start, wanted.end));
    const passage = wide ? wanted : found;
    const analysis = wide ?? comparer.analyze(record.text.slice(found.start, found.end));
    const comparison = comparer.compare(query, analysis);
    const { words: keywords, share } = matchKeywords(analysis, comparison.alignment);
    if (minScore === undefined ? !isRelevant(comparison, share) : comparison.score < minScore) continue;

    const rank = rankOf(comparison.score, retrieval);
    const before = best.findLastIndex((other) => (other.rank - rank || compareIds(record.id, other.record.id)) >= 0);
    best.splice(before + 1, 0, { record, passage, comparison, keywords, rank });
    best.length = Math.min(best.length, limit);
  }
  return best.map(hitOf);
}
