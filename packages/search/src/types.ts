import type { Span } from "@samesense/core";
import type { AnalyzeOptions, Comparison } from "@samesense/similarity";

export type RecordFormat = "text" | "markdown" | "html";

export interface SearchRecord<Data = unknown> {
  /** Not empty. */
  id: string;
  text: string;
  /** Any JSON value. It is copied in and out, and seen by filters but never searched. */
  data?: Data;
  /** Markdown and HTML are cut at their headings. Default `text`. */
  format?: RecordFormat;
}

export type IndexOptions = AnalyzeOptions;

export type FilterValue = string | number | boolean | null;

/** For each field of `data`: a value, a list of values, or an inclusive range. A record must meet all. */
export type Filter = Record<
  string,
  FilterValue | readonly FilterValue[] | { min?: number; max?: number } | { min?: string; max?: string }
>;

export interface SearchOptions {
  /** The most hits to return. Default 10. */
  limit?: number;
  /** The lowest `confidence` to return. Giving this or `minScore` replaces the default cut. */
  minConfidence?: number;
  /** The lowest `score` to return. */
  minScore?: number;
  /** Applied before any cut. */
  filter?: Filter;
  /** The most hits that one record may give. Default 1. */
  passages?: number;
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

export interface PassageRange extends TextRange {
  /** The headings above it, outermost first. */
  headings: readonly string[];
}

/** A part of a text that is indexed on its own. */
export interface Passage extends PassageRange {
  /** Not of unit length. */
  vector: Int8Array;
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

/** A passage of a record, as retrieval found it. */
export interface Candidate<Data = unknown> {
  record: SearchRecord<Data>;
  passage: TextRange & Partial<PassageRange>;
  /** BM25, comparable only within one query. It is 0 for a passage that only its vector found. */
  retrievalScore: number;
  /** `retrievalScore` over the query's `idealScore`. Without it, `confidence` is rough. */
  wordShare?: number;
  /** With the query's vector. It is worked out if it is left out. */
  cosine?: number;
}

/**
 * In the comparison, `a` is the query and `b` the passage. Offsets on that side are into the record's whole text. The
 * comparison and the highlights are worked out when one of their fields is first read.
 */
export interface Hit<Data = unknown> extends SearchRecord<Data>, Comparison {
  /** What hits are ordered by, 0 to 1, highest first. Comparable only within one query. */
  rank: number;
  /** The probability that this is what the query asks for. Comparable between queries. */
  confidence: number;
  /** The part that was compared: all of a short text. */
  passage: Span & { headings: string[] };
  /** The words that answer the query's, in order and never overlapping. */
  highlights: Span[];
}

export interface DuplicateOptions extends IndexOptions, ProgressOptions {
  /** Groups by `score` in place of the verdict: the lowest that a member may have against its representative. */
  threshold?: number;
  /** Whether texts that differ in a negation, number, name or the like may share a group. It too groups by `score`. */
  allowConflicts?: boolean;
}

export interface DuplicateGroup<Data = unknown> {
  /** The member that came first in the input. */
  representative: SearchRecord<Data>;
  /** Two or more, in input order, each with its score against the representative. */
  members: (SearchRecord<Data> & { score: number })[];
}
