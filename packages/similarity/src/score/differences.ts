import { Category, NO_WORD } from "@samesense/document";
import { type Side, supportOf } from "../alignment/side.js";
import { isEquivalence } from "../alignment/word-match.js";
import type { Findings } from "../conflicts/find-conflicts.js";
import { Difference } from "./difference-names.js";
import { measureOrder } from "./word-order.js";

/** Measures the differences that do not depend on the learnt weights. `cosine` is that of the passages' vectors. */
export function measureDifferences(a: Side, b: Side, findings: Findings, cosine: number, differences: number[]): void {
  const x = tally(a, b);
  const y = tally(b, a);
  const wording = (x.reworded + y.reworded) / (a.passage.mass + b.passage.mass);
  setDistance(differences, cosine, wording);
  differences[Difference.wording] = wording;
  differences[Difference.inflection] = (x.inflected + y.inflected) / (a.words.length + b.words.length);
  differences[Difference.question] = Number(moodOf(a) * moodOf(b) < 0);
  differences[Difference.unmatchedNumbers] = Math.log1p(Math.min(x.numbers, y.numbers));
  differences[Difference.unmatchedNames] = Math.log1p(Math.min(x.names, y.names));

  // A passive turns the order round and keeps the roles.
  if (findings.isReordered && (x.hasPassiveAgent === y.hasPassiveAgent || findings.changedRoles.length > 0)) {
    measureOrder(a, b, findings, differences);
  }
  // The same words in the same order have the same roles, whatever their tags say.
  if (wording > 0 || differences[Difference.crossings] > 0)
    differences[Difference.changedRoles] = Math.log1p(findings.changedRoles.length);

  for (const { kind } of findings.clashes) {
    const index = kind in Difference ? Difference[kind as keyof typeof Difference] : Difference.smallWords;
    // The root makes the second of a kind cost less than the first.
    differences[index] = Math.sqrt(differences[index] ** 2 + 1);
  }
}

/** Words that a rule or the user has matched are the same here, whatever their vectors say. */
export function setDistance(differences: number[], cosine: number, wording: number): void {
  const distance = Math.max(0, Math.min(1 - cosine, 3 * wording));
  differences[Difference.distance] = distance;
  differences[Difference.squaredDistance] = 2 * distance ** 2;
  differences[Difference.farDistance] = 4 * Math.max(0, distance - 0.55);
}

/** 1 for a question, -1 for a statement, 0 without a closing mark. */
function moodOf({ passage, words }: Side): number {
  const { ending } = passage.sentenceOf(words.length - 1);
  return ending === "?" ? 1 : ending === "" ? 0 : -1;
}

function tally(side: Side, other: Side) {
  const counts = { reworded: 0, inflected: 0, numbers: 0, names: 0, hasPassiveAgent: false };
  for (let index = 0; index < side.words.length; index++) {
    const word = side.words[index];
    const { match, partner, isGiven } = side.links[index];
    if (isGiven) continue;
    if (!isEquivalence(match)) {
      counts.reworded += side.entries[index].salience;
      if (word.category === Category.Number) counts.numbers++;
      else if (word.category === Category.Name && !side.isMatched(index)) counts.names++;
    } else if (isInflectedOtherwise(side, index, other, partner)) counts.inflected++;
    if (word.key === "by") counts.hasPassiveAgent ||= side.roles.slice(index + 1, index + 5).includes("agent");
  }
  return counts;
}

function endingOf(lower: string): string {
  const last = lower[lower.length - 1];
  return last === "s" || last === "d" || last === "g" ? last : "";
}

/** Inflection changes how a word ends. Accents and British spelling do not count. */
export function isInflectedOtherwise(side: Side, index: number, other: Side, partner: number): boolean {
  const x = side.words[index];
  const y = other.words[partner];
  return (
    x.lowerId !== y.lowerId && x.key === y.key && !x.value && !x.ignoredAs && endingOf(x.lower) !== endingOf(y.lower)
  );
}

/** How far a word's partner stands in its very place, so that it was replaced rather than left out. */
export function replacementOf(side: Side, index: number, other: Side): number {
  const { partner, match } = side.links[index];
  return partner === NO_WORD || isEquivalence(match) ? 0 : supportOf(side, index, other, partner);
}
