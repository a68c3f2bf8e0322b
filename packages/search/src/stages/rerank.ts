import type { Document } from "@samesense/document";
import { cosine as cosineOf } from "@samesense/vectors";
import { searchableText } from "../passages/cut.js";
import { compareIds } from "../records.js";
import type { Candidate, Hit, SearchOptions } from "../types.js";
import { hitOf, type Reader, Reading } from "./hit.js";
import { resolveSearchOptions } from "./options.js";
import { confidenceFeatures, confidenceOf, meritOf, type Standing } from "./ranking.js";

/** By default a hit is kept from this confidence on, or if it is near the query or holds its words. */
export const DEFAULT_MIN_CONFIDENCE = 0.13;
/** Candidates this near the query, and this near the leader, may differ from it only by a negation or a number. */
const CLOSE_COSINE = 0.7;
const CLOSE_MERIT = 0.25;
const MAX_COMPARED = 4;
/** For candidates that come with a BM25 score alone: the share of the query that the best is taken to hold. */
const ASSUMED_SHARE = 0.7;

export interface Ranked<Data> extends Standing {
  reading: Reading<Data>;
}

/** In order, with at most `perRecord` of each record. */
export function rank<Data>(
  reader: Reader,
  query: Document,
  candidates: readonly Candidate<Data>[],
  perRecord: number,
): Ranked<Data>[] {
  const { encoder } = reader;
  const bestScore = candidates.reduce((best, { retrievalScore }) => Math.max(best, retrievalScore), 1e-9);
  let queryVector: Float32Array | undefined;
  const measure = ({ record, passage }: Candidate<Data>) => {
    queryVector ??= encoder.embed(query);
    return cosineOf(queryVector, encoder.embed(reader.read(searchableText(record.text, passage, record.format))));
  };
  const ranked = candidates.map((candidate): Ranked<Data> => {
    const {
      passage,
      retrievalScore,
      cosine = measure(candidate),
      wordShare = (ASSUMED_SHARE * retrievalScore) / bestScore,
    } = candidate;
    const length = Math.max(1, passage.end - passage.start);
    const merit = meritOf(cosine, wordShare, encoder.ranking, { passage: length, query: query.text.length });
    return { reading: new Reading(reader, query, candidate), cosine, wordShare, length, merit };
  });
  const byMerit = ({ merit: x, reading: a }: Ranked<Data>, { merit: y, reading: b }: Ranked<Data>) =>
    y - x || compareIds(a.record.id, b.record.id) || a.passage.start - b.passage.start;
  ranked.sort(byMerit);

  // Vectors hardly see a negation or a swap, so close leaders are compared, and each loses what it lacks of the best.
  const leaders = ranked
    .filter(({ cosine, merit }) => cosine >= CLOSE_COSINE && merit >= ranked[0].merit - CLOSE_MERIT)
    .slice(0, MAX_COMPARED);
  if (leaders.length > 1) {
    const scores = leaders.map(({ reading }) => reading.score);
    leaders.forEach((leader, at) => {
      leader.merit += encoder.ranking.comparison * (scores[at] - Math.min(...scores));
    });
  }
  const same = ranked.filter(({ reading }) => reading.record.text === query.text);
  const highest = ranked.reduce((most, { merit }) => Math.max(most, merit), 0);
  for (const each of same) each.merit = highest + 0.01;

  const counts = new Map<string, number>();
  return ranked.sort(byMerit).filter(({ reading: { record } }) => {
    counts.set(record.id, (counts.get(record.id) ?? 0) + 1);
    return (counts.get(record.id) ?? 0) <= perRecord;
  });
}

/** The best of each record. Another passage of a record is no rival to it. */
function rivalsOf<Data>(ranked: readonly Ranked<Data>[]): Standing[] {
  const seen = new Set<string>();
  return ranked.filter(({ reading: { record } }) => !seen.has(record.id) && seen.add(record.id));
}

/** A passage with this share holds nearly every word of the query, and a keyword search would give it. */
const KEYWORD_SHARE = 0.62;
/** Among many records this near the query, none is likely to be the one, yet each is worth showing. */
const NEAR_COSINE = 0.5;
/** A record with this share of a sure hit's merit is as good, and the cut does not part them. */
const TIED_SHARE = 0.95;

export function rerank<Data>(
  reader: Reader,
  query: Document,
  candidates: readonly Candidate<Data>[],
  options?: SearchOptions,
): Hit<Data>[] {
  const { limit, passages, minScore, minConfidence } = resolveSearchOptions(options);
  const ranked = rank(reader, query, candidates, passages);
  const rivals = rivalsOf(ranked);
  const hits: Hit<Data>[] = [];
  const cut = reader.encoder.minConfidence ?? DEFAULT_MIN_CONFIDENCE;
  let confidence = 1;
  let tiedMerit = Infinity;
  for (const each of ranked) {
    if (hits.length === limit) break;
    const features = confidenceFeatures(each, rivals, Math.max(1, query.words.length), query.text.length);
    const isSameText = each.reading.record.text === query.text;
    confidence = isSameText ? confidence : Math.min(confidence, confidenceOf(features, reader.encoder.ranking));
    const isKept =
      minScore === undefined && minConfidence === undefined
        ? confidence >= cut || each.merit >= tiedMerit || each.wordShare >= KEYWORD_SHARE || each.cosine >= NEAR_COSINE
        : confidence >= (minConfidence ?? 0) && (!minScore || each.reading.score >= minScore);
    if (confidence >= cut) tiedMerit = TIED_SHARE * each.merit;
    if (isKept) hits.push(hitOf(each.reading, Math.max(0, each.merit / Math.max(1, ranked[0].merit)), confidence));
  }
  return hits;
}
