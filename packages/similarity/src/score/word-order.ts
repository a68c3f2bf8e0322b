import { NO_WORD } from "@samesense/document";
import { contentNeighbor, type Side } from "../alignment/side.js";
import type { Findings } from "../conflicts/find-conflicts.js";
import { mayTradePlaces } from "../conflicts/swapped-roles.js";
import { Difference } from "./difference-names.js";

/** Words further apart than this, or in different sentences, may change order freely. */
const MAX_DISTANCE = 30;

/** Measures how far the order of the matched content words differs. */
export function measureOrder(a: Side, b: Side, { matched, lists }: Findings, differences: number[]): void {
  let pairCount = 0;
  let crossings = 0;
  let broken = 0;
  let moved = 0;
  let tradedOne = 0;
  let tradedBoth = 0;
  for (let at = 0; at < matched.length; at++) {
    const i = matched[at];
    const x = a.partnerOf(i);
    const lost =
      lists[i] !== undefined ? 0 : Number(hasLostNeighbor(a, i, b, -1)) + Number(hasLostNeighbor(a, i, b, 1));
    broken += lost;
    if (lost === 2) moved++;
    for (let next = at + 1; next < matched.length && matched[next] - i <= MAX_DISTANCE; next++) {
      const k = matched[next];
      const y = a.partnerOf(k);
      if (a.words[k].sentence !== a.words[i].sentence) break;
      if (b.words[x].sentence !== b.words[y].sentence) continue;
      pairCount++;
      if (y >= x || (lists[i] !== undefined && lists[i] === lists[k]) || mayTradePlaces(a, i, k)) continue;
      crossings++;
      const traded = Number(haveTraded(a, i, k, b, -1)) + Number(haveTraded(a, i, k, b, 1));
      if (traded === 2) tradedBoth++;
      else tradedOne += traded;
    }
  }
  // Without a crossing, new neighbours come only from a reordered list or from sentences that were moved whole.
  if (crossings === 0) return;
  differences[Difference.crossings] = Math.sqrt(crossings / (pairCount + 2));
  differences[Difference.brokenNeighbors] = broken / (2 * matched.length + 2);
  differences[Difference.movedWords] = Math.log1p(moved);
  differences[Difference.tradedOneNeighbor] = Math.log1p(tradedOne);
  differences[Difference.tradedBothNeighbors] = Math.log1p(tradedBoth);
}

/** Whether the content word beside `i` is in the other text too, but no longer near. */
export function hasLostNeighbor(a: Side, i: number, b: Side, step: number): boolean {
  const neighbor = contentNeighbor(a.words, i, step);
  if (neighbor === NO_WORD || !a.isMatched(neighbor) || a.links[i].phrase) return false;
  const partner = a.partnerOf(i);
  for (let at = contentNeighbor(b.words, partner, step), left = 3; at !== NO_WORD && left > 0; left--) {
    if (b.isMatched(at)) return b.keyAt(at) !== b.keyAt(a.partnerOf(neighbor));
    at = contentNeighbor(b.words, at, step);
  }
  return true;
}

/** Whether two words each have, on one side, the word that the other had. */
function haveTraded(a: Side, i: number, k: number, b: Side, step: number): boolean {
  const besideI = a.keyAt(i + step);
  const besideK = a.keyAt(k + step);
  if (besideI === besideK) return false;
  const besideX = b.keyAt(a.partnerOf(i) + step);
  const besideY = b.keyAt(a.partnerOf(k) + step);
  if (k === i + 1) return step < 0 ? besideI === besideY : besideK === besideX;
  return besideI === besideY && besideK === besideX;
}
