import { rootMeanSquare } from "@samesense/aggregator";
import type { MethodWord } from "@samesense/similarity";
import { explainSocPmi, socPmi } from "@samesense/soc-pmi";
import { trigramSimilarity, trigrams } from "@samesense/trigram";
import { wordId } from "@samesense/wordnet";
import { explainWup } from "@samesense/wup";
import type { Both } from "../ranges.js";

const SHOWN_NEIGHBOURS = 12;

export const explainTrigrams = ({ a, b }: Both<MethodWord>) => ({
  score: trigramSimilarity(a.key, b.key),
  a: trigrams(a.key),
  b: trigrams(b.key),
});

export function explainNeighbours({ a, b }: Both<MethodWord>) {
  const all = (explainSocPmi(a.key, b.key) ?? []).map(({ word }) => word);
  const score = socPmi(a.key, b.key);
  // The corpus also holds variables' names and other debris, which count but tell a reader nothing.
  const neighbours = all.filter((word) => wordId(word) >= 0).slice(0, SHOWN_NEIGHBOURS);
  return { score, neighbours, count: all.length, joined: rootMeanSquare(trigramSimilarity(a.key, b.key), score ?? 0) };
}

export function explainSenses({ a, b }: Both<MethodWord>) {
  const isSameWord = a.key === b.key;
  const pos = [a.wordClass, b.wordClass] as const;
  const senses = !isSameWord && pos[0] && pos[1] ? explainWup(a.key, b.key, { pos }) : undefined;
  return { words: { a, b }, isSameWord, senses, score: isSameWord ? 1 : (senses?.score ?? 0) };
}

export type TrigramsAnswer = ReturnType<typeof explainTrigrams>;
export type NeighboursAnswer = ReturnType<typeof explainNeighbours>;
export type SensesAnswer = ReturnType<typeof explainSenses>;
