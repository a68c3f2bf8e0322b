import { lazy, type TranslationUnit } from "@samesense/core";
import type { Analysis, Comparer } from "@samesense/similarity";
import type { Lexicon } from "./lexicon/lexicon.js";
import { readEnglish, type Sentence } from "./text/sentence.js";

/** What suggesting needs beside the store. */
export interface Tools {
  comparer: Comparer;
  /** Analyses a unit's source, with a cache. */
  analysisOf(unit: TranslationUnit): Analysis;
  lexicon: Lexicon;
}

export interface Query {
  sentence: Sentence;
  /** Made on first use: a query with nothing close needs none. */
  analysis(): Analysis;
}

export function queryOf(text: string, { comparer }: Tools): Query {
  const sentence = readEnglish(text);
  return { sentence, analysis: lazy(() => comparer.analyze(sentence.plain)) };
}
