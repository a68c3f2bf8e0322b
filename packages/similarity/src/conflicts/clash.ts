import { Category, NO_WORD } from "@samesense/document";
import type { Side } from "../alignment/side.js";
import type { ConflictKind } from "../types.js";

/** The first and last word of a span. */
export type WordRange = readonly [first: number, last: number];

/** A conflict, in word indexes. */
export interface Clash {
  kind: ConflictKind;
  a: WordRange;
  b: WordRange;
}

export const flipped = ({ kind, a, b }: Clash): Clash => ({ kind, a: b, b: a });
export const overlap = (x: WordRange, y: WordRange) => x[0] <= y[1] && y[0] <= x[1];

/** The word, or the phrase that it was matched in. */
export function rangeOf(side: Side, index: number): WordRange {
  const members = side.links[index].phrase?.own;
  return members ? [Math.min(...members), Math.max(...members)] : [index, index];
}

export function clauseOf({ clauses }: Side, index: number): WordRange {
  return [clauses.indexOf(clauses[index]), clauses.lastIndexOf(clauses[index])];
}

const MIN_LIKENESS = 0.6;

/** Whether the texts are alike enough around a clash for it to be a conflict, and not just two different statements. */
export const looksAlike = (a: Side, b: Side, clash: Clash) =>
  likenessOf(a, b, clash, false) >= MIN_LIKENESS || likenessOf(a, b, clash, true) >= MIN_LIKENESS;

export function likenessOf(a: Side, b: Side, clash: Clash, isInClause: boolean): number {
  // The words of a negation or of swapped roles are matched, and are themselves the evidence.
  const isExcluded = clash.kind !== "negation" && clash.kind !== "role";
  const shareA = sharedShare(a, clash.a, b, isInClause, isExcluded);
  const shareB = sharedShare(b, clash.b, a, isInClause, isExcluded);
  // One text may say much more than the other and still contradict it.
  return 0.7 * Math.max(shareA, shareB) + 0.3 * Math.min(shareA, shareB);
}

function sharedShare(side: Side, own: WordRange, other: Side, isInClause: boolean, isExcluded: boolean): number {
  const [first, last] = isInClause ? clauseOf(side, own[0]) : [0, side.words.length - 1];
  let total = 0;
  let shared = 0;
  for (let index = first; index <= last; index++) {
    const { partner, match } = side.links[index];
    if (isExcluded && index >= own[0] && index <= own[1] && match.relation !== "same") continue;
    const { salience, category } = side.entries[index];
    total += salience;
    if (partner === NO_WORD) continue;
    // Another clash in the same sentence does not make it a different statement.
    const areOfAKind =
      (category === Category.Number || category === Category.Name) && other.words[partner].category === category;
    const isRival = match.relation === "antonym" || (areOfAKind && side.roles[index] === other.roles[partner]);
    shared += salience * Math.max(match.score, isRival ? 0.7 : 0);
  }
  if (isInClause && total < 0.5) return 0;
  return total > 0 ? shared / total : Number(other.words.length <= 3 && side.words.length <= 3);
}
