import type { Span } from "@samesense/core";
import type { AnalyzeOptions, Comparison } from "@samesense/similarity";

export interface SearchRecord<Data = unknown> {
  /** Not empty. */
  id: string;
  text: string;
  /** Any JSON value. It is copied in and out, and never searched. */
  data?: Data;
}

export type IndexOptions = AnalyzeOptions;

export interface SearchOptions {
  /** The most hits to return. Default 10. */
  limit?: number;
  /** The lowest `score` to return. By default a hit must be on the query's topic or say much of the query. */
  minScore?: number;
}

export interface PlanOptions {
  /** Whether to look for related words too. Default true. */
  expand?: boolean;
}

export interface RetrieveOptions extends PlanOptions {
  /** The most candidates to return. Default 10. */
  limit?: number;
}

export interface Progress {
  stage: "reading" | "pairing" | "comparing" | "grouping";
  done: number;
  total: number;
}

export interface ProgressOptions {
  onProgress?: (progress: Progress) => void;
}

export interface TextRange {
  start: number;
  end: number;
}

/** A part of a text that is indexed on its own. */
export interface Passage extends TextRange {
  /** Distinct, short, and free of white space. */
  terms: string[];
}

export interface WeightedTerm {
  term: string;
  /** Above 0, and 1 at most. */
  weight: number;
}

/** One group for each word of the query. A passage scores the sum, over groups, of its best `weight` times BM25. */
export type QueryPlan = WeightedTerm[][];

/** A record with its best passage, as retrieval found it. */
export interface Candidate<Data = unknown> {
  record: SearchRecord<Data>;
  passage: TextRange;
  /** BM25: above 0, and comparable only within one query. */
  retrievalScore: number;
}

/** In the comparison, `a` is the query and `b` the passage. Offsets on that side are into the record's whole text. */
export interface Hit<Data = unknown> extends SearchRecord<Data>, Comparison {
  /** What hits are ordered by, 0 to 1, highest first. Comparable only within one query. */
  rank: number;
  /** The part that was compared: all of a short text. */
  passage: Span;
  /** The words that answer the query's, in order and never overlapping. */
  highlights: Span[];
}

export interface DuplicateOptions extends IndexOptions, ProgressOptions {
  /** The lowest score that a member may have against its representative. Default 0.88. */
  threshold?: number;
  /** Whether texts that differ in a negation, number, name or the like may share a group. Default false. */
  allowConflicts?: boolean;
}

export interface DuplicateGroup<Data = unknown> {
  /** The member that came first in the input. */
  representative: SearchRecord<Data>;
  /** Two or more, in input order, each with its score against the representative. */
  members: (SearchRecord<Data> & { score: number })[];
}
