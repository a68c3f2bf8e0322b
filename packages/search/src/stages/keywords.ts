import type { Analysis, AnalyzedWord } from "@samesense/similarity";
import { partsOf, termOf } from "./terms.js";

export interface SharedWords {
  /** The passage's words that are, or hold, one of the query's. */
  words: AnalyzedWord[];
  /** The share of the query's words that they stand for, 0 to 1. */
  share: number;
}

const isTelling = ({ isStopWord, ignoredAs }: AnalyzedWord) => !isStopWord && !ignoredAs;

/** Plain keyword matching. It sees what an alignment leaves out: a repeated word, and "acme" in "help@acme.com". */
export function keywordMatcher(query: Analysis): (passage: Analysis) => SharedWords {
  const keywords = new Set(query.words.filter(isTelling).map(({ key }) => termOf(key)));
  return (passage) => {
    const found = new Set<string>();
    const words = passage.words.filter((word) => {
      const own = word.isStopWord ? [] : [termOf(word.key), ...partsOf(word)].filter((term) => keywords.has(term));
      for (const term of own) found.add(term);
      return own.length > 0;
    });
    return { words, share: found.size / Math.max(1, keywords.size) };
  };
}
