import { NO_WORD, type Word } from "../analysis/word.js";
import { mayTradePlaces } from "../conflicts/swapped-roles.js";
import { haveSameKey } from "../lexicon/term.js";
import { Difference } from "./difference-names.js";
import { contentNeighbor, type Side } from "./side.js";

/** Words further apart than this, or in different sentences, may change order freely. */
const MAX_DISTANCE = 30;

const isSameWord = (x: Word | undefined, y: Word | undefined) => (x && y ? haveSameKey(x.term, y.term) : x === y);

/** Measures how far the order of the matched content words differs. */
export function measureOrder(a: Side, b: Side, differences: Float32Array): void {
  const matched: number[] = [];
  for (let i = 0; i < a.words.length; i++) if (a.words[i].isContent && a.isMatched(i)) matched.push(i);
  let pairCount = 0;
  let crossings = 0;
  let broken = 0;
  let moved = 0;
  let tradedOne = 0;
  let tradedBoth = 0;
  for (let at = 0; at < matched.length; at++) {
    const i = matched[at];
    const x = a.partnerOf(i);
    const lost = Number(hasLostNeighbor(a, i, b, -1)) + Number(hasLostNeighbor(a, i, b, 1));
    broken += lost;
    if (lost === 2) moved++;
    for (let next = at + 1; next < matched.length && matched[next] - i <= MAX_DISTANCE; next++) {
      const k = matched[next];
      const y = a.partnerOf(k);
      if (a.words[k].sentence !== a.words[i].sentence) break;
      if (b.words[x].sentence !== b.words[y].sentence) continue;
      pairCount++;
      if (y >= x || mayTradePlaces(a.words, i, k)) continue;
      crossings++;
      const traded = Number(haveTraded(a, i, k, b, -1)) + Number(haveTraded(a, i, k, b, 1));
      if (traded === 2) tradedBoth++;
      else tradedOne += traded;
    }
  }
  // Without a crossing, new neighbours come only from a reordered list or from sentences that were moved whole.
  if (crossings === 0) return;
  const perPassage = (count: number) =>
    Math.log1p(count / Math.sqrt(a.grammar.passages.length * b.grammar.passages.length));
  differences[Difference.crossings] = Math.sqrt(crossings / (pairCount + 2));
  differences[Difference.brokenNeighbors] = broken / (2 * matched.length + 2);
  differences[Difference.movedWords] = perPassage(moved);
  differences[Difference.tradedOneNeighbor] = perPassage(tradedOne);
  differences[Difference.tradedBothNeighbors] = perPassage(tradedBoth);
}

/** Whether the content word beside `i` is in the other text too, but no longer near. */
function hasLostNeighbor(a: Side, i: number, b: Side, step: number): boolean {
  const neighbor = contentNeighbor(a.words, i, step);
  if (neighbor === NO_WORD || !a.isMatched(neighbor) || a.matches[i].phrase) return false;
  const partner = a.partnerOf(i);
  for (let at = contentNeighbor(b.words, partner, step), left = 3; at !== NO_WORD && left > 0; left--) {
    if (b.isMatched(at)) return !isSameWord(b.words[at], b.words[a.partnerOf(neighbor)]);
    at = contentNeighbor(b.words, at, step);
  }
  return true;
}

/** Whether two words each have, on one side, the word that the other had. */
function haveTraded(a: Side, i: number, k: number, b: Side, step: number): boolean {
  const besideI = a.words[i + step];
  const besideK = a.words[k + step];
  if (isSameWord(besideI, besideK)) return false;
  const besideX = b.words[a.partnerOf(i) + step];
  const besideY = b.words[a.partnerOf(k) + step];
  if (k === i + 1) return step < 0 ? isSameWord(besideI, besideY) : isSameWord(besideK, besideX);
  return isSameWord(besideI, besideY) && isSameWord(besideK, besideX);
}
