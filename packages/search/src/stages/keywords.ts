import type { AlignedPair, Analysis, AnalyzedWord } from "@samesense/similarity";
import { outlineOfUnknown, partsOf, termOf } from "./terms.js";

const CLOSE_SCORE = 0.7;

export interface KeywordMatches {
  /** The passage's words that are, or hold, one of the query's. */
  words: AnalyzedWord[];
  /** The share of the query's words that they stand for, or that are aligned closely, 0 to 1. */
  share: number;
}

/** Sees what an alignment leaves out: a repeated word, "acme" in "help@acme.com", "kubernets" for "Kubernetes". */
export function keywordMatcher(
  query: Analysis,
): (passage: Analysis, alignment: readonly AlignedPair[]) => KeywordMatches {
  const keywordOfTerm = new Map<string, string>();
  const keywords = query.words.filter(({ isStopWord, ignoredAs }) => !isStopWord && !ignoredAs);
  for (const word of keywords) {
    for (const term of [termOf(word.key), outlineOfUnknown(word)]) if (term) keywordOfTerm.set(term, word.key);
  }
  const keywordCount = Math.max(1, new Set(keywords.map(({ key }) => key)).size);
  return (passage, alignment) => {
    const words = new Set<AnalyzedWord>();
    // `coverage` discounts a contradicted clause, but "cannot sign in" is what a search for "login" is after.
    const alignedStarts = new Set(alignment.filter(({ score }) => score >= CLOSE_SCORE).map(({ a }) => a.start));
    const found = new Set(keywords.filter(({ start }) => alignedStarts.has(start)).map(({ key }) => key));
    for (const word of passage.words) {
      if (word.isStopWord) continue;
      for (const term of [termOf(word.key), outlineOfUnknown(word), ...partsOf(word)]) {
        const keyword = term && keywordOfTerm.get(term);
        if (!keyword) continue;
        words.add(word);
        found.add(keyword);
      }
    }
    return { words: [...words], share: found.size / keywordCount };
  };
}
