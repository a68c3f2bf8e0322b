import type { Word } from "@samesense/document";
import type { Side } from "../alignment/side.js";

/** Matched content words that stand together, in one order, in both texts. */
interface Block {
  first: number;
  last: number;
  /** Its place among the blocks of `b`. */
  rank: number;
}

const MAX_ITEMS = 12;

const isConjunction = ({ pos, key }: Word) => pos === "CCONJ" || key === "vs" || key === "versus";

/** 2 for "and" or "or" between two words, 1 for a comma, and otherwise 0. */
function separatorBetween({ words }: Side, left: number, right: number): number {
  let strength = 0;
  for (let index = left + 1; index <= right; index++) {
    const { pause } = words[index];
    if (index < right && isConjunction(words[index])) return 2;
    if (pause === "comma" || pause === "stop") strength = 1;
  }
  return strength;
}

/**
 * Finds lists whose items only changed places: "Paris in May and Rome in June", "Rome in June and Paris in May".
 * Gives each word of `a` in such a list the number of its list, and the others `undefined`.
 */
export function findReorderedLists(a: Side, b: Side, matched: readonly number[]): (number | undefined)[] {
  if (!a.words.some(isConjunction)) return [];
  const inOrderOfB = matched.toSorted((i, k) => a.partnerOf(i) - a.partnerOf(k));
  const blocks: Block[] = [];
  for (const index of matched) {
    const open = blocks.at(-1);
    if (open && inOrderOfB.indexOf(index) === inOrderOfB.indexOf(open.last) + 1) open.last = index;
    else blocks.push({ first: index, last: index, rank: 0 });
  }
  const blocksOfB = blocks.toSorted((x, y) => a.partnerOf(x.first) - a.partnerOf(y.first));
  for (const [rank, block] of blocksOfB.entries()) block.rank = rank;

  const lists: (number | undefined)[] = [];
  for (let start = 0; start < blocks.length; start++) {
    let hasConjunction = false;
    for (let end = start + 1; end < Math.min(blocks.length, start + MAX_ITEMS); end++) {
      const separator = separatorBetween(a, blocks[end - 1].last, blocks[end].first);
      if (separator === 0) break;
      hasConjunction ||= separator === 2;
      const items = blocks.slice(start, end + 1);
      const inB = items.toSorted((x, y) => x.rank - y.rank);
      const isListInB = inB.every(
        (item, at) =>
          at === 0 ||
          (item.rank === inB[at - 1].rank + 1 &&
            separatorBetween(b, a.partnerOf(inB[at - 1].last), a.partnerOf(item.first)) > 0),
      );
      if (!hasConjunction || !isListInB || !areParallel(a, items)) continue;
      for (let index = blocks[start].first; index <= blocks[end].last; index++) lists[index] = start;
    }
  }
  return lists;
}

/** In "Ann hired Bob and Cy fired Di", "Bob and Cy" is no list: an item that opens a clause must hold all of it. */
function areParallel({ clauses, words }: Side, items: readonly Block[]): boolean {
  const last = items[items.length - 1];
  if (clauses[items[0].last] === clauses[last.first]) return true;
  return !words.some(
    ({ pos }, index) => index > last.last && clauses[index] === clauses[last.last] && (pos === "VERB" || pos === "AUX"),
  );
}
