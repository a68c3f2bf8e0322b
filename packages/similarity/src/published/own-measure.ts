import { describeValue, SamesenseError } from "@samesense/core";
import type { PublishedMethod } from "../method.js";
import type { WordMeasure } from "../types.js";
import { applyVocabulary, outcomeOf, type Unit } from "./outcome.js";
import { lemmasOf, scoresOf } from "./wu-palmer.js";

/** A cosine in 32 bits may pass 1 by this much. */
const ROUNDING = 1e-5;

const isIgnored = ({ key }: Unit) => /^<\w+>$/.test(key);

function pairScore(measure: WordMeasure | undefined, a: Unit, b: Unit): number {
  if (a.key === b.key) return 1;
  if (isIgnored(a) || isIgnored(b)) return 0;
  const score = measure?.(a.key, b.key) ?? 0;
  if (typeof score === "number" && score <= 1 + ROUNDING) return Math.min(1, Math.max(0, score));
  const given = `${describeValue(score)} for ${describeValue(a.key)} and ${describeValue(b.key)}`;
  throw new SamesenseError("INVALID_OPTION", `"wordMeasure" must return a number up to 1, but gave ${given}.`);
}

/** The user's `wordMeasure` for every pair of lemmas, and their `aggregate` of that matrix. */
export const ownMeasure: PublishedMethod = (textA, textB, settings) => {
  const [a, b] = [lemmasOf(textA).kept, lemmasOf(textB).kept];
  const scores = scoresOf(a, b, (x, y) => pairScore(settings.wordMeasure, x, y));
  applyVocabulary(a, b, scores, settings);
  const result = settings.aggregate(scores);
  if (!Number.isFinite(result?.score) || !Array.isArray(result.pairs)) {
    throw new SamesenseError("INVALID_OPTION", '"aggregate" must return { score, pairs }, as greedyAverage does.');
  }
  return outcomeOf(a, b, result.score, result.pairs, () => scores);
};
