import type { Side } from "../aligned/side.js";
import { rarityOf } from "../analysis/passages.js";
import { NO_WORD, type Word } from "../analysis/word.js";
import { Category } from "../lexicon/term.js";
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

/** The word, or the phrase that it was matched in. */
export function rangeOf(side: Side, index: number): WordRange {
  const members = side.matches[index].phrase?.own;
  return members ? [members[0], members[members.length - 1]] : [index, index];
}

const MAX_REACH = 40;

/** The words around `index` in the same clause or sentence. */
export function extentOf(words: readonly Word[], index: number, unit: "clause" | "sentence"): WordRange {
  let first = index;
  let last = index;
  while (first > 0 && index - first < MAX_REACH && words[first - 1][unit] === words[index][unit]) first--;
  while (last + 1 < words.length && last - index < MAX_REACH && words[last + 1][unit] === words[index][unit]) last++;
  return [first, last];
}

/** Function words say little, but a text may have no others. */
const salienceOf = (word: Word) => (word.isContent ? 0.5 + 0.5 * rarityOf(word) : 0.15);
const MIN_LIKENESS = 0.6;

/** Whether the texts are alike enough around a clash for it to be a conflict, and not just two different statements. */
export function looksAlike(a: Side, b: Side, clash: Clash): boolean {
  return likenessOf(a, b, clash, "sentence") >= MIN_LIKENESS || likenessOf(a, b, clash, "clause") >= MIN_LIKENESS;
}

function likenessOf(a: Side, b: Side, clash: Clash, unit: "clause" | "sentence"): number {
  // The words of a negation or of swapped roles are matched, and are themselves the evidence.
  const isExcluded = clash.kind !== "negation" && clash.kind !== "role";
  const shareA = sharedShare(a, clash.a, b, clash.b, unit, isExcluded);
  const shareB = sharedShare(b, clash.b, a, clash.a, unit, isExcluded);
  // One text may say much more than the other and still contradict it.
  return 0.7 * Math.max(shareA, shareB) + 0.3 * Math.min(shareA, shareB);
}

function sharedShare(
  side: Side,
  own: WordRange,
  other: Side,
  opposite: WordRange,
  unit: "clause" | "sentence",
  isExcluded: boolean,
): number {
  const [first, last] = extentOf(side.words, own[0], unit);
  const { sentence } = other.words[opposite[0]];
  let total = 0;
  let shared = 0;
  for (let index = first; index <= last; index++) {
    const { partner, verdict } = side.matches[index];
    if (isExcluded && index >= own[0] && index <= own[1] && verdict.relation !== "same") continue;
    const salience = salienceOf(side.words[index]);
    total += salience;
    if (partner === NO_WORD || other.words[partner].sentence !== sentence) continue;
    // Another clash in the same sentence does not make it a different statement.
    const { category } = side.words[index];
    const areOfAKind =
      (category === Category.Number || category === Category.Name) && other.words[partner].category === category;
    const isRival =
      verdict.relation === "antonym" || (areOfAKind && side.words[index].role === other.words[partner].role);
    shared += salience * Math.max(verdict.score, isRival ? 0.7 : 0);
  }
  if (unit === "clause" && total < 0.5) return 0;
  return total > 0 ? shared / total : Number(other.words.length <= 3 && side.words.length <= 3);
}
