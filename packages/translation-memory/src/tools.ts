import type { Analysis, Comparer } from "@samesense/similarity";
import type { Lexicon } from "./lexicon/lexicon.js";
import { type English, readEnglish } from "./text/english.js";
import type { Token } from "./text/sentence.js";

/** What suggesting needs beside the store. */
export interface Tools {
  comparer: Comparer;
  lexicon: Lexicon;
}

/** A synonym or an opposite, which may be of several words. */
interface RelatedWord {
  parts: string[];
  isOpposite: boolean;
}

export interface Query {
  sentence: English;
  /** Made on first use: most queries need none. */
  analysis(): Analysis;
  relatedTo(token: Token): readonly RelatedWord[];
}

const MIN_RELATED_SCORE = 0.75;

export function queryOf(text: string, { comparer }: Tools): Query {
  const sentence = readEnglish(text, comparer.analyze);
  const analysis = sentence.document;
  const known = new Map<Token, RelatedWord[]>();
  function relatedTo(token: Token): RelatedWord[] {
    const index = token.isContent ? analysis().words.findIndex(({ end }) => end > token.start) : -1;
    return (index < 0 ? [] : comparer.relatedKeys(analysis(), index))
      .filter(({ score, relation }) => score >= MIN_RELATED_SCORE || relation === "antonym")
      .map(({ key, relation }) => ({ parts: key.split(" "), isOpposite: relation === "antonym" }));
  }
  return {
    sentence,
    analysis,
    relatedTo: (token) => known.get(token) ?? (known.set(token, relatedTo(token)).get(token) as RelatedWord[]),
  };
}
