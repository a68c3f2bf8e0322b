import type { Comparer } from "@samesense/similarity";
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
  relatedTo(token: Token): readonly RelatedWord[];
}

const MIN_RELATED_SCORE = 0.75;

export function queryOf(text: string, { comparer }: Tools): Query {
  const sentence = readEnglish(text, comparer.analyze);
  const known = new Map<Token, RelatedWord[]>();
  function relatedTo(token: Token): RelatedWord[] {
    const index = token.isContent ? sentence.document().words.findIndex(({ end }) => end > token.start) : -1;
    return (index < 0 ? [] : comparer.relatedKeys(sentence.document(), index))
      .filter(({ score, relation }) => score >= MIN_RELATED_SCORE || relation === "antonym")
      .map(({ key, relation }) => ({ parts: key.split(" "), isOpposite: relation === "antonym" }));
  }
  return {
    sentence,
    relatedTo: (token) => known.get(token) ?? (known.set(token, relatedTo(token)).get(token) as RelatedWord[]),
  };
}
