import { Category, isCapitalized, NO_WORD, type Operator } from "@samesense/document";
import { Pair } from "../alignment/pair-features.js";
import { type Side, supportOf } from "../alignment/side.js";
import { commonnessOf } from "../alignment/word-features.js";
import { isCertain, isEquivalence, LISTED_SYNONYM, NEGATED_ANTONYM } from "../alignment/word-match.js";
import { isNegative } from "../conflicts/negation.js";
import type { PairMeasurement } from "../measure.js";
import { Difference } from "../score/difference-names.js";
import { isInflectedOtherwise } from "../score/differences.js";
import type { Pool } from "../score/pooling.js";
import { hasLostNeighbor } from "../score/word-order.js";
import {
  DISCREPANCY_VALUES,
  type Discrepancy,
  type Evidence,
  OPERATOR_KINDS,
  type SideEvidence,
  VECTOR_VALUES,
  WORD_VALUES,
} from "./inputs.js";

const idOf = (kind: number, first: number, second = 0) =>
  Math.imul(Math.imul(first + kind, 0x9e3779b1) ^ second, 0x85ebca6b) >> 2;

function discrepancyAt(side: Side, index: number, other: Side, movement: number, hasOtherRole: boolean): Discrepancy {
  const word = side.words[index];
  const entry = side.entries[index];
  const { partner, match, phrase, sharedMatch, isGiven } = side.links[index];
  const rival = partner === NO_WORD ? undefined : other.words[partner];
  const isSameKey = rival?.key === word.key;
  const features = match.features;
  const facts = [
    isSameKey,
    isSameKey && isInflectedOtherwise(side, index, other, partner),
    movement,
    hasOtherRole,
    !isSameKey && entry.weight,
    !isSameKey && Math.min(entry.vector.weight, 2),
    isSameKey ? 0 : 1 - side.creditOf(index),
    !isSameKey && commonnessOf(entry),
    !rival && !isGiven,
    rival && !isSameKey && supportOf(side, index, other, partner),
    rival && !isSameKey && entry.vector.cosine(other.entries[partner].vector),
    rival && !isSameKey && isEquivalence(match),
    match === LISTED_SYNONYM,
    match === NEGATED_ANTONYM,
    match.relation === "antonym",
    match.relation === "derived",
    features?.[Pair.synonym],
    features?.[Pair.hypernym],
    features?.[Pair.sibling],
    features?.[Pair.similar],
    features?.[Pair.antonym],
    features?.[Pair.trigrams],
    phrase !== undefined,
    sharedMatch.score,
    !isSameKey && other.words.some(({ key }) => key === word.key),
    index > 0 && isCapitalized(word),
    !entry.isKnown,
    !isSameKey && isNegative(side, index),
    index === 0,
    index === side.words.length - 1,
    index > 0 && side.isMatched(index - 1),
    index + 1 < side.words.length && side.isMatched(index + 1),
    side.roles[index] === "modifier",
    side.roles[index] === "agent",
  ];
  const values = new Float32Array(DISCREPANCY_VALUES);
  for (let at = 0; at < WORD_VALUES; at++) values[at] = Number(facts[at] ?? 0);
  const ids = [idOf(isSameKey ? 1 : 2, word.category, rival?.category ?? -1)];
  if (isSameKey) return { values, ids };
  if (word.category <= Category.Adverb)
    for (let at = 0; at < VECTOR_VALUES; at++) values[WORD_VALUES + at] = 3 * entry.vector.at(at);
  if (word.category !== Category.Name && word.category !== Category.Number) ids.push(idOf(3, word.term.id));
  if (rival) ids.push(idOf(4, word.term.id, rival.term.id));
  return { values, ids };
}

function sideEvidence(
  side: Side,
  other: Side,
  pool: Pool,
  unanswered: readonly Operator[],
  moves: ReadonlyMap<number, number>,
  otherRoles: readonly number[],
): SideEvidence {
  const discrepancies: Discrepancy[] = [];
  let [contentCount, negativeCount, givenCount] = [0, 0, 0];
  for (let index = 0; index < side.words.length; index++) {
    const { match, partner, isGiven } = side.links[index];
    const movement = moves.get(index) ?? 0;
    const hasOtherRole = otherRoles.includes(index);
    if (isGiven) givenCount++;
    if (
      isGiven ||
      (isCertain(match) && !movement && !hasOtherRole && !isInflectedOtherwise(side, index, other, partner))
    )
      continue;
    if (!isEquivalence(match)) {
      contentCount += Number(side.words[index].isContent && !side.isMatched(index));
      negativeCount += Number(isNegative(side, index));
    }
    discrepancies.push(discrepancyAt(side, index, other, movement, hasOtherRole));
  }
  const values = [
    (2 * pool.gap) / pool.weight,
    Math.log1p(pool.gap),
    pool.heaviestGap,
    Math.log(side.words.length / 10),
    Math.log1p(contentCount),
    Math.min(negativeCount, 2),
    givenCount / side.words.length,
    Number(side.passage.isQuestion),
  ];
  for (const kind of OPERATOR_KINDS) values.push(Number(unanswered.some((operator) => operator.kind === kind)));
  return { discrepancies, values };
}

export function evidenceOf({ a, b, findings, cosine, pools, differences, factors }: PairMeasurement): Evidence {
  const movesA = new Map<number, number>();
  const movesB = new Map<number, number>();
  for (const index of differences[Difference.crossings] > 0 ? findings.matched : []) {
    if (findings.lists[index] !== undefined) continue;
    const movement = Number(hasLostNeighbor(a, index, b, -1)) + Number(hasLostNeighbor(a, index, b, 1));
    movesA.set(index, movement / 2);
    movesB.set(a.partnerOf(index), movement / 2);
  }
  const otherRoles = differences[Difference.changedRoles] > 0 ? findings.changedRoles : [];
  const sides: Evidence["sides"] = [
    sideEvidence(a, b, pools[0], findings.unanswered[0], movesA, otherRoles),
    sideEvidence(
      b,
      a,
      pools[1],
      findings.unanswered[1],
      movesB,
      otherRoles.map((index) => a.partnerOf(index)),
    ),
  ];
  const values = [
    ...differences,
    3 * (cosine - 0.7),
    8 * Math.max(0, cosine - 0.88),
    2 * factors.words - 1,
    2 * factors.structure - 1,
    (sides[0].values[5] + sides[1].values[5]) % 2,
    Number(findings.lists.length > 0),
    Number(findings.isReordered),
  ];
  return { sides, values };
}
