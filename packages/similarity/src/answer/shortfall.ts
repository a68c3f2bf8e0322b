import { Category, NO_WORD, type Word } from "@samesense/document";
import { contentNeighbor, type Side } from "../alignment/side.js";
import { isNegative } from "../conflicts/negation.js";

const MAX_ITEM_WORDS = 3;
const MIN_ITEM_CREDIT = 0.55;

const isTelling = ({ isContent, isStopWord, category }: Word) =>
  isContent && !isStopWord && category !== Category.Adverb;

/** "Grapefruit juice." does not state "Avoid grapefruit juice." */
function dropsDenial(claim: Side, answer: Side): boolean {
  const isLoneDenial = (side: Side, index: number) =>
    isNegative(side, index) && side.isFree(index) && !side.links[index].isGiven;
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

/** An answer may begin late, as answers do. From there on, one with no words of its own must have all the claim's. */
function stopsShort(claim: Side, answer: Side): boolean {
  if (answer.words.some(({ isContent }, index) => isContent && !answer.isMatched(index))) return false;
  const first = claim.words.findIndex(({ isContent }, index) => isContent && claim.isMatched(index));
  return claim.words.some(
    (word, index) => index > first && isTelling(word) && claim.isFree(index) && !claim.links[index].isGiven,
  );
}

/** Each list that ends in "and", as the word of each item that is nearest to it. */
function listsOf({ words }: Side): number[][] {
  return words.flatMap(({ key }, index) => {
    const [left, right] = [contentNeighbor(words, index, -1), contentNeighbor(words, index, 1)];
    if (key !== "and" || left === NO_WORD || right === NO_WORD || words[left].category !== words[right].category)
      return [];
    const items = [right, left];
    for (let at = left; at > 0 && items[items.length - 1] - at < MAX_ITEM_WORDS; at--)
      if (words[at].pause === "comma") items.push(at - 1);
    return [items];
  });
}

/** Whether the answer has some items of a list, and no list long enough to hold the others in other words. */
function dropsItem(claim: Side, answer: Side): boolean {
  const isSaid = (index: number) => claim.creditOf(index) >= MIN_ITEM_CREDIT;
  const longest = Math.max(0, ...listsOf(answer).map(({ length }) => length));
  return listsOf(claim).some((items) => items.length > longest && items.some(isSaid) && !items.every(isSaid));
}

/** Whether an answer leaves out what its claim cannot do without, however like it the rest is. */
export const fallsShort = (claim: Side, answer: Side): boolean =>
  dropsDenial(claim, answer) ||
  onlyListsWords(claim, answer) ||
  missesThePoint(claim) ||
  stopsShort(claim, answer) ||
  dropsItem(claim, answer);
