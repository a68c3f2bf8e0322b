import { Category, NO_WORD } from "@samesense/document";
import type { Side } from "../alignment/side.js";
import { isNegative } from "../conflicts/negation.js";

/** A fragment states no claim, unless the question supplies the rest. */
const MIN_SAID_SHARE = 0.5;

export function saidShareOf(claim: Side): number {
  const creditOf = (index: number) => (claim.links[index].isGiven ? 1 : claim.creditOf(index));
  return claim.entries.reduce((sum, { salience }, index) => sum + salience * creditOf(index), 0) / claim.passage.mass;
}

/** "Grapefruit juice." does not state "Avoid grapefruit juice." */
function dropsDenial(claim: Side, answer: Side): boolean {
  const isLoneDenial = (side: Side, index: number) =>
    isNegative(side, index) && side.links[index].partner === NO_WORD && !side.links[index].isGiven;
  return (
    claim.words.some((_, index) => isLoneDenial(claim, index)) &&
    answer.words.every(({ isContent }, index) => answer.isMatched(index) || (!isContent && !isNegative(answer, index)))
  );
}

const MIN_LIST_WORDS = 4;

/** Nouns in a row name a claim's subject, and say nothing of it. */
function onlyListsWords(claim: Side, answer: Side): boolean {
  const isOwedVerb = (index: number) => claim.words[index].category === Category.Verb && !claim.links[index].isGiven;
  const verbs = [...claim.words.keys()].filter(isOwedVerb);
  return (
    answer.words.length >= MIN_LIST_WORDS &&
    answer.words.every(({ isContent }) => isContent) &&
    verbs.length > 0 &&
    verbs.every((index) => !claim.isMatched(index))
  );
}

/** Where the question supplies most of a claim, the rest is the point, and a word of the same kind is a wrong answer. */
function missesThePoint({ words, links }: Side): boolean {
  const owed = links.filter(({ isGiven }, index) => !isGiven && words[index].isContent);
  const isAsked = links.some(({ isGiven }) => isGiven);
  return isAsked && owed.length > 0 && owed.length <= 2 && owed.some(({ match }) => match.relation === "related");
}

/** Whether an answer leaves out what its claim cannot do without, however like it the rest is. */
export const fallsShort = (claim: Side, answer: Side): boolean =>
  saidShareOf(claim) < MIN_SAID_SHARE ||
  dropsDenial(claim, answer) ||
  onlyListsWords(claim, answer) ||
  missesThePoint(claim);
