import { addToTopic, rarityOf } from "../analysis/passages.js";
import { NO_WORD } from "../analysis/word.js";
import { extentOf } from "../conflicts/clash.js";
import type { Findings } from "../conflicts/find-conflicts.js";
import { Category } from "../lexicon/term.js";
import { cosine, DIMENSIONS } from "../lexicon/word-usage.js";
import { Difference } from "./difference-names.js";
import { type Side, supportOf } from "./side.js";
import { measureOrder } from "./word-order.js";

const leftoverA = new Float32Array(DIMENSIONS);
const leftoverB = new Float32Array(DIMENSIONS);

/** Measures the differences that do not depend on the learnt weights. */
export function measureDifferences(a: Side, b: Side, findings: Findings, differences: Float32Array): void {
  differences.fill(0);
  const x = tally(a, b, leftoverA);
  const y = tally(b, a, leftoverB);
  const wording = (x.reworded + y.reworded) / (x.rarity + y.rarity);
  const passageCount = (a.grammar.passages.length + b.grammar.passages.length) / 2;
  // Words that a rule or the user has matched are the same here, whatever their vectors say.
  const topic = Math.min(1 - cosine(a.grammar.topic, b.grammar.topic), 2 * wording);
  differences[Difference.topic] = Math.max(0, topic);
  differences[Difference.farTopic] = Math.max(0, topic - 0.35);
  differences[Difference.leftoverTopic] = Math.sqrt(wording) * (1 - cosine(leftoverA, leftoverB));
  differences[Difference.wording] = wording;
  differences[Difference.inflection] = (x.inflected + y.inflected) / (a.words.length + b.words.length);
  differences[Difference.question] = Number(moodOf(a) * moodOf(b) < 0);
  differences[Difference.unmatchedNumbers] = Math.log1p(Math.min(x.numbers, y.numbers) / passageCount);
  differences[Difference.unmatchedNames] = Math.log1p(Math.min(x.names, y.names) / passageCount);

  // A passive turns the order round and keeps the roles.
  if (x.hasPassiveAgent === y.hasPassiveAgent || findings.changedRoleCount > 0) measureOrder(a, b, differences);
  // The same words in the same order have the same roles, whatever their tags say.
  if (wording > 0 || differences[Difference.crossings] > 0) {
    differences[Difference.changedRoles] = Math.log1p(findings.changedRoleCount / passageCount);
  }

  for (const clash of findings.clashes) {
    differences[Difference[clash.kind]] += Math.max(shareOfSentence(a, clash.a[0]), shareOfSentence(b, clash.b[0]));
  }
  // The root keeps one conflict felt in a paragraph, and makes the second of a kind cost less than the first.
  for (let kind = Difference.negation; kind <= Difference.role; kind++)
    differences[kind] = Math.sqrt(differences[kind]);
}

function shareOfSentence({ words }: Side, index: number): number {
  const [first, last] = extentOf(words, index, "sentence");
  return (last - first + 1) / words.length;
}

/** 1 for a question, -1 for a statement, 0 without a closing mark. */
function moodOf({ analysis }: Side): number {
  const mark = analysis.text.trimEnd().at(-1);
  return mark === "?" ? 1 : mark === "." || mark === "!" ? -1 : 0;
}

function tally(side: Side, other: Side, leftover: Float32Array) {
  const counts = { rarity: 0, reworded: 0, inflected: 0, numbers: 0, names: 0, hasPassiveAgent: false };
  leftover.fill(0);
  for (let index = 0; index < side.words.length; index++) {
    const word = side.words[index];
    const { verdict, partner } = side.matches[index];
    const rarity = rarityOf(word) + 0.02;
    counts.rarity += rarity;
    if (verdict.isLearnt || verdict.score < 0.9) {
      counts.reworded += rarity;
      addToTopic(leftover, word);
      if (word.category === Category.Number) counts.numbers++;
      else if (word.category === Category.Name && !side.isMatched(index)) counts.names++;
    } else if (verdict.relation === "same" && word.value === undefined) {
      counts.inflected += Number(isInflectedOtherwise(word.text, other.words[partner].text));
    }
    if (word.key === "by" && side.words.slice(index + 1, index + 5).some(({ role }) => role === "agent"))
      counts.hasPassiveAgent = true;
  }
  return counts;
}

/** Inflection changes how a word ends. Capitals, accents and British spelling do not count. */
const isInflectedOtherwise = (x: string, y: string) =>
  x !== y && /[sdg]$/i.exec(x)?.[0].toLowerCase() !== /[sdg]$/i.exec(y)?.[0].toLowerCase();

/** How far a word's partner stands in its very place, so that it was replaced rather than left out. */
export function replacementOf(side: Side, index: number, other: Side): number {
  const { partner, verdict } = side.matches[index];
  return partner === NO_WORD || !verdict.isLearnt ? 0 : supportOf(side, index, other, partner);
}
