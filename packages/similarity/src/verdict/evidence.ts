import type { Operator } from "@samesense/document";
import { isCertain, isEquivalence } from "../alignment/word-match.js";
import { isNegative } from "../conflicts/negation.js";
import type { PairMeasurement } from "../measure.js";
import { Difference } from "../score/difference-names.js";
import { isInflectedOtherwise } from "../score/differences.js";
import type { Pool } from "../score/pooling.js";
import { hasLostNeighbor } from "../score/word-order.js";
import { discrepancyAt, openingDiscrepancy, type Party } from "./discrepancy.js";
import { gistsOf } from "./gist.js";
import { type Discrepancy, type Evidence, OPERATOR_KINDS, type SideEvidence } from "./inputs.js";

function sideEvidence(own: Party, other: Party, pool: Pool, unanswered: readonly Operator[]): SideEvidence {
  const { side, moves, changedRoles } = own;
  const discrepancies: Discrepancy[] = [];
  let [contentCount, negativeCount, givenCount] = [0, 0, 0];
  for (let index = 0; index < side.words.length; index++) {
    const { match, partner, isGiven } = side.links[index];
    if (isGiven) givenCount++;
    const isInPlace = !moves.get(index) && !changedRoles.includes(index);
    if (isGiven || (isCertain(match) && isInPlace && !isInflectedOtherwise(side, index, other.side, partner))) continue;
    if (!isEquivalence(match)) {
      contentCount += Number(side.words[index].isContent && !side.isMatched(index));
      negativeCount += Number(isNegative(side, index));
    }
    discrepancies.push(discrepancyAt(own, index, other));
  }
  const opening = discrepancies.length > 0 && openingDiscrepancy(side, other.side);
  if (opening) discrepancies.push(opening);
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
  const start = values.length;
  for (let at = 0; at < OPERATOR_KINDS.length; at++) values.push(0);
  for (const { kind } of unanswered) values[start + OPERATOR_KINDS.indexOf(kind)] = 1;
  return { discrepancies, values };
}

function partiesOf({ a, b, findings, differences }: PairMeasurement): [Party, Party] {
  const movesA = new Map<number, number>();
  const movesB = new Map<number, number>();
  for (const index of differences[Difference.crossings] > 0 ? findings.matched : []) {
    if (findings.lists[index] !== undefined) continue;
    const movement = Number(hasLostNeighbor(a, index, b, -1)) + Number(hasLostNeighbor(a, index, b, 1));
    movesA.set(index, movement / 2);
    movesB.set(a.partnerOf(index), movement / 2);
  }
  const changedRoles = differences[Difference.changedRoles] > 0 ? findings.changedRoles : [];
  return [
    { side: a, gists: gistsOf(a), moves: movesA, changedRoles, clashes: findings.clashes.map((clash) => clash.a) },
    {
      side: b,
      gists: gistsOf(b),
      moves: movesB,
      changedRoles: changedRoles.map((index) => a.partnerOf(index)),
      clashes: findings.clashes.map((clash) => clash.b),
    },
  ];
}

export function evidenceOf(pair: PairMeasurement): Evidence {
  const { findings, cosine, pools, differences, factors } = pair;
  const [a, b] = partiesOf(pair);
  const sides: Evidence["sides"] = [
    sideEvidence(a, b, pools[0], findings.unanswered[0]),
    sideEvidence(b, a, pools[1], findings.unanswered[1]),
  ];
  const values = differences.concat([
    3 * (cosine - 0.7),
    8 * Math.max(0, cosine - 0.88),
    2 * factors.words - 1,
    2 * factors.structure - 1,
    (sides[0].values[5] + sides[1].values[5]) % 2,
    Number(findings.lists.length > 0),
    Number(findings.isReordered),
    2 * a.gists.own.cosine(b.gists.own),
    Math.log1p(a.gists.own.distance(b.gists.own)),
    Math.log1p((a.gists.shared.length + b.gists.shared.length) / 2),
    Math.log(Math.max(0.005, 1 - cosine)) / 2 + 1,
    2 * factors.vectors - 1,
    Math.abs(Math.log(a.side.words.length / b.side.words.length)),
  ]);
  return { sides, values };
}
