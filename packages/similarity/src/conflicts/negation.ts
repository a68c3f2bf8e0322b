import { shortHash } from "@samesense/core";
import { Category, isVerbal, NO_WORD, type Word, wordSet } from "@samesense/document";
import { link, linkPhrases, type Side } from "../alignment/side.js";
import { COMPOUND, LISTED_SYNONYM, NEGATED_ANTONYM } from "../alignment/word-match.js";
import { type Clash, clauseOf, flipped, rangeOf } from "./clash.js";

/** Words that negate what follows "to" or "of": "fail to start". */
const NEGATING_BEFORE_TO = wordSet("unable fail failure refuse impossible decline neglect forget yet");
const NEGATING_BEFORE_FROM = wordSet("prohibit bar ban forbid prevent refrain abstain");
const NEGATING_VERBS = wordSet("lack deny");
/** The ids of the terms, besides negators, that may negate. */
const MAY_NEGATE = new Set(
  [...NEGATING_BEFORE_TO, ...NEGATING_BEFORE_FROM, ...NEGATING_VERBS, "free", "least", "little"].map(shortHash),
);
/** Words that can answer for the other text's "not", but raise no conflict by themselves. */
const IMPLYING_NEGATION = wordSet(
  `avoid prevent stop forbid prohibit ban refuse reject fail failure unable impossible miss missing absent absence lack
   exclude except free zero 0 barely rarely seldom unless instead out cease disallow doubt unlikely against rather few little short empty lose off
   difficult hard beyond bar omit ignore`,
);
/** "I don't think it works" is "I think it doesn't work". */
const RAISING_VERBS = wordSet("think believe suppose expect seem appear want");
export const LIGHT_VERBS = wordSet("be have do get make take give seem appear go able");

/** "Not only", "or not", "if not" and a closing "isn't it?" deny nothing. */
function negates(words: readonly Word[], index: number): boolean {
  const word = words[index];
  const next = index + 1 < words.length && words[index + 1].sentence === word.sentence ? words[index + 1] : undefined;
  if (word.category !== Category.Negator) {
    if (word.key === "free") return word.pause === "hyphen" || next?.key === "of" || next?.key === "from";
    if (word.lower === "least") return words[index - 1]?.key !== "at" && next?.isContent === true;
    if (NEGATING_BEFORE_TO.has(word.key)) return next?.key === "to";
    if (NEGATING_BEFORE_FROM.has(word.key))
      return next?.key === "from" || (next?.key === "to" && word.key === "forbid");
    return word.category === Category.Verb && NEGATING_VERBS.has(word.key);
  }
  if (word.key === "nor")
    return !words.slice(Math.max(0, index - 12), index).some((each) => each.category === Category.Negator);
  if (word.key === "no") return next?.key !== "matter" && next?.key !== "doubt";
  if (word.key !== "not") return true;
  const previous = words[index - 1];
  if (next?.key === "only" || previous?.key === "or") return false;
  const isTag = previous?.pause === "comma" && isVerbal(previous) && next?.category === Category.Pronoun;
  return !(isTag && words[index + 2]?.sentence !== word.sentence);
}

/** Not those that are part of a matched phrase, as in "non-stop" and "nonstop". */
function negatorsOf({ words, links, passage }: Side): number[] {
  const negators: number[] = [];
  for (let index = 0; index < words.length; index++) {
    const { category } = words[index];
    const mayNegate =
      category === Category.Negator || (category <= Category.Adverb && MAY_NEGATE.has(passage.ids[index]));
    if (mayNegate && negates(words, index) && links[index].match !== COMPOUND) negators.push(index);
  }
  return negators;
}

const hasCounterpart = (side: Side, index: number) =>
  !side.isFree(index) &&
  (side.isMatched(index) || side.links[index].match.relation === "antonym" || side.links[index].match.score >= 0.45);

/** The word that a negator denies, if the other text has it too. */
function focusOf(side: Side, negator: number): number {
  const { words } = side;
  const [first, last] = clauseOf(side, negator);
  const looksBack = words[negator].key === "free" && words[negator].pause === "hyphen";
  let weak = NO_WORD;
  for (let index = negator + 1; index <= last && !looksBack; index++) {
    const word = words[index];
    const isAside = word.category === Category.Adverb && index < last && words[index + 1].isContent;
    if (!word.isContent || isAside) {
      if (weak === NO_WORD && word.category !== Category.Negator && hasCounterpart(side, index)) weak = index;
    } else if (hasCounterpart(side, index)) {
      return index;
    } else if (!LIGHT_VERBS.has(word.key) && !(word.category === Category.Adjective && words[index + 1]?.isContent)) {
      return NO_WORD;
    }
  }
  for (let index = negator - 1; index >= first; index--) {
    if ((isVerbal(words[index]) || looksBack) && hasCounterpart(side, index)) return index;
  }
  return weak;
}

/** Whether a negator bears on the word at `index`. */
function reaches({ words, clauses }: Side, negator: number, index: number): boolean {
  const gap = clauses[index] - clauses[negator];
  if (gap === 0) return true;
  if (Math.abs(gap) > 1 || words[index].sentence !== words[negator].sentence) return false;
  return RAISING_VERBS.has(gap > 0 ? (words[negator + 1]?.key ?? "") : words[index].key);
}

/**
 * Finds each negation that the other text lacks. Negations that agree are linked on the way, as is a negated word with
 * its opposite, so this also corrects the alignment.
 */
export function findNegations(a: Side, b: Side): Clash[] {
  const openA = negatorsOf(a);
  const openB = negatorsOf(b);
  if (openA.length === 0 && openB.length === 0) return [];
  const loneA = pairOff(a, openA, b, openB);
  const loneB = pairOff(b, openB, a, loneA);
  const clashes = unanswered(a, loneA, b);
  for (const clash of unanswered(b, loneB, a)) clashes.push(flipped(clash));
  return clashes;
}

/** Takes agreeing negators out of `others`, and returns those of `own` that have none. */
function pairOff(side: Side, own: readonly number[], other: Side, others: number[]): number[] {
  return own.filter((negator) => {
    const focus = focusOf(side, negator);
    if (focus === NO_WORD) return true;
    const counterpart = side.partnerOf(focus);
    let nearest = -1;
    others.forEach((candidate, at) => {
      if (!reaches(other, candidate, counterpart)) return;
      if (nearest < 0 || Math.abs(candidate - counterpart) < Math.abs(others[nearest] - counterpart)) nearest = at;
    });
    if (nearest < 0) return true;
    const [answer] = others.splice(nearest, 1);
    if (side.links[negator].match.score < LISTED_SYNONYM.score) link(side, negator, other, answer, LISTED_SYNONYM);
    return false;
  });
}

function unanswered(side: Side, negators: readonly number[], other: Side): Clash[] {
  const clashes: Clash[] = [];
  for (let at = 0; at < negators.length; at++) {
    const negator = negators[at];
    // "Not without" and "never fails to" affirm.
    if (negators[at + 1] === negator + 1) {
      at++;
      continue;
    }
    const opposite = negatedOpposite(side, negator);
    if (opposite !== NO_WORD) {
      const { phrase, partner } = side.links[opposite];
      const own = [...(phrase?.own ?? [opposite]), negator];
      const others = phrase?.other ?? [partner];
      if (!forbids(side, negator, opposite)) linkPhrases(side, own, other, others, NEGATED_ANTONYM);
      else clashes.push({ kind: "negation", a: [negator, rangeOf(side, opposite)[1]], b: rangeOf(other, partner) });
      continue;
    }
    const focus = focusOf(side, negator);
    if (focus === NO_WORD || isImplied(other, side.partnerOf(focus))) continue;
    const [first, last] = rangeOf(side, focus);
    const start = /^n['’]?t$/i.test(side.words[negator].lower) && negator > 0 ? negator - 1 : negator;
    clashes.push({
      kind: "negation",
      a: [Math.min(start, first), Math.max(negator, last)],
      b: rangeOf(other, side.partnerOf(focus)),
    });
  }
  return clashes;
}

/** Not to do a thing is not to do its opposite: "Do not enable it" is not "Disable it". */
function forbids(side: Side, negator: number, verb: number): boolean {
  const [first] = clauseOf(side, negator);
  const isCommand =
    negator === first || (negator === first + 1 && side.words[first].lower === "do" && !side.passage.isQuestion);
  return (
    side.words[verb].category === Category.Verb &&
    (isCommand || /^(?:must|shall|should)$/.test(side.keyAt(negator - 1)))
  );
}

const MAX_OPPOSITE_DISTANCE = 4;

/** A word just after the negator whose partner is its opposite. */
function negatedOpposite(side: Side, negator: number): number {
  const last = Math.min(clauseOf(side, negator)[1], negator + MAX_OPPOSITE_DISTANCE);
  for (let index = negator + 1; index <= last; index++) {
    const { key, category, isContent } = side.words[index];
    const { match, phrase } = side.links[index];
    // "No longer" is itself the opposite of "still".
    if (match.relation === "antonym") return phrase?.own.includes(negator) ? NO_WORD : index;
    if (isContent && category !== Category.Adverb && !LIGHT_VERBS.has(key)) break;
  }
  return NO_WORD;
}

/** Whether a word says "not", outright or in its own way. */
export const isNegative = ({ words, entries }: Side, index: number) =>
  (words[index].category === Category.Negator && words[index + 1]?.key !== "only") ||
  IMPLYING_NEGATION.has(words[index].key) ||
  entries[index].affirmative !== null;

/** Whether an unmatched word near `index` says "not" in its own way. */
function isImplied(side: Side, index: number): boolean {
  const [first, last] = clauseOf(side, index);
  for (let at = first; at <= last; at++) {
    if (isNegative(side, at) && side.links[at].match.score < 0.9) return true;
  }
  return false;
}
