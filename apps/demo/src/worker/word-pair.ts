import { explainSocPmi, load as loadSocPmi, socPmi } from "@samesense/soc-pmi";
import { trigramSimilarity, trigrams } from "@samesense/trigram";
import { explainWup, loadGlosses, load as loadWup } from "@samesense/wup";
import { type Both, both } from "../ranges.js";
import { loadData } from "./progress.js";

const SHOWN_NEIGHBOURS = 12;

/** What each of the three word measures sees in a pair. A measure that lacks a word gives `undefined`. */
export async function explainWords(words: Both<string>) {
  await loadData("WordNet’s glosses", loadSocPmi, loadWup, loadGlosses);
  const { a, b } = both((side) => words[side].toLowerCase());
  const neighbours = explainSocPmi(a, b) ?? [];
  return {
    words,
    trigram: { score: trigramSimilarity(a, b), a: trigrams(a), b: trigrams(b) },
    socPmi: {
      score: socPmi(a, b),
      neighbours: neighbours.slice(0, SHOWN_NEIGHBOURS).map(({ word }) => word),
      count: neighbours.length,
    },
    wup: explainWup(a, b),
  };
}

export type WordsAnswer = Awaited<ReturnType<typeof explainWords>>;
