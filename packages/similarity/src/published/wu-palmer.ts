import { bestMatchAverage, type Pair } from "@samesense/aggregator";
import type { PartOfSpeech } from "@samesense/core";
import { assertWordCount, type Document, derived } from "@samesense/document";
import { findEntities } from "@samesense/ner";
import { matchKey, normalize } from "@samesense/normalizer";
import { tokenize } from "@samesense/tokenizer";
import { hasWord, wordClassOf } from "@samesense/wordnet/graph";
import { wup } from "@samesense/wup";
import type { PublishedMethod } from "../method.js";
import {
  applyVocabulary,
  cellOf,
  mergeUnits,
  outcomeOf,
  preparationOf,
  sumOf,
  type Unit,
  type Units,
  usersTerms,
  withoutStopWords,
} from "./outcome.js";
import type { WuPalmerSteps } from "./steps.js";

function tagged({ text, start, end, key, isStopWord }: Unit, pos: PartOfSpeech): Unit {
  const wordClass = wordClassOf(pos);
  return { text, start, end, key, isStopWord, wordClass: wordClass && hasWord(key, wordClass) ? wordClass : undefined };
}

/** Lemmas with their tags, each entity as one, without stop words. */
export const lemmasOf = derived((document: Document): Units => {
  const tokens = normalize(tokenize(document.text)).filter(
    ({ kind }) => kind !== "punctuation" && kind !== "symbol" && kind !== "emoji",
  );
  assertWordCount(tokens.length);
  const words = tokens.map((token) => tagged(token, token.pos));
  const withEntities = mergeUnits(words, findEntities(document.text), (entity) =>
    tagged({ ...entity, key: matchKey(entity.text), isStopWord: false }, "NOUN"),
  );
  const all = mergeUnits(withEntities, usersTerms(document), (term) => tagged(term, "NOUN"));
  return { all, kept: withoutStopWords(all) };
});

function wupScore(a: Unit, b: Unit): number {
  if (a.key === b.key) return 1;
  return a.wordClass && b.wordClass ? (wup(a.key, b.key, { pos: [a.wordClass, b.wordClass] }) ?? 0) : 0;
}

/** Each distinct pair of words is scored once. */
export function scoresOf(a: readonly Unit[], b: readonly Unit[], pairScore: typeof wupScore): Float64Array[] {
  const firstTwins = (units: readonly Unit[]) => {
    const firsts = new Map<string, number>();
    return units.map(({ key, wordClass }, index) => {
      const name = `${wordClass} ${key}`;
      if (!firsts.has(name)) firsts.set(name, index);
      return firsts.get(name) as number;
    });
  };
  const twinsB = firstTwins(b);
  const scores: Float64Array[] = [];
  for (const [i, twin] of firstTwins(a).entries()) {
    const row = twin < i ? scores[twin] : new Float64Array(b.length);
    if (twin === i) for (let j = 0; j < b.length; j++) row[j] = twinsB[j] < j ? row[twinsB[j]] : pairScore(a[i], b[j]);
    scores.push(row);
  }
  return scores;
}

/** `pairs` holds the maximum of every row and of every column. */
function stepsOf(a: Units, b: Units, pairs: readonly Pair[]): WuPalmerSteps {
  const [rowMaxima, columnMaxima] = (["row", "column"] as const).map((line) => {
    const best: Pair[] = [];
    for (const pair of pairs) if (pair.score > (best[pair[line]]?.score ?? -1)) best[pair[line]] = pair;
    return best.map((pair) => cellOf(a, b, pair));
  });
  const [sum, count] = [sumOf(rowMaxima) + sumOf(columnMaxima), a.kept.length + b.kept.length];
  return { method: "wu-palmer", ...preparationOf(a, b), rowMaxima, columnMaxima, sum, count };
}

/** Kulkarni, More, Kulkarni and Bhandekar: Wu-Palmer for every pair of words, and the mean of each word's best. */
export const wuPalmer: PublishedMethod = (textA, textB, settings) => {
  const [unitsA, unitsB] = [lemmasOf(textA), lemmasOf(textB)];
  const [a, b] = [unitsA.kept, unitsB.kept];
  const scores = scoresOf(a, b, wupScore);
  applyVocabulary(a, b, scores, settings);
  const { score, pairs } = bestMatchAverage(scores);
  return { ...outcomeOf(a, b, score, pairs, () => scores), steps: () => stepsOf(unitsA, unitsB, pairs) };
};
