import { cosine } from "@samesense/vectors";
import { joinPassages, type Passage } from "../passage.js";
import { indexesFrom } from "./side.js";

/** Passages of the two texts that answer to each other. Either side may be a few that were joined. */
interface PassagePair {
  a: Passage;
  b: Passage;
}

export interface Pairing {
  /** In the order of `a`. */
  pairs: PassagePair[];
  unpairedA: Passage[];
  unpairedB: Passage[];
}

/** How alike two passages must be to be paired, and how much less if they stand between the same neighbours. */
const MIN_AFFINITY = 0.4;
const IN_PLACE_BONUS = 0.12;
/** With few passages left, every pair is tried. Otherwise each meets those near its place, or with its rarest words. */
const FEW_PAIRS = 900;
const NEARBY = 2;
const RARE_KEYS = 4;
const MAX_HOLDERS = 12;
const MAX_JOINED = 3;
const MIN_JOINING_GAIN = 0.04;

/** The same for passages that differ only in letter case, spacing, markup and frame. */
export const wordingOf = (passage: Passage) =>
  passage.words.map(({ key, lower, pause }, index) => `${index > 0 ? pause : ""} ${key} ${lower}`).join() +
  (passage.isQuestion ? "?" : "");

/** The salience of the words of `own` that `other` has too. */
export function sharedMass(own: Passage, other: Passage): number {
  let mass = 0;
  const free = other.ids.slice();
  for (let index = 0; index < own.ids.length; index++) {
    const at = free.indexOf(own.ids[index]);
    if (at < 0) continue;
    free[at] = -1;
    mass += own.entries[index].salience;
  }
  return mass;
}

/** A quick estimate of how alike two passages are, up to 1. */
export const affinityOf = (a: Passage, b: Passage) =>
  sharedMass(a, b) / (a.mass + b.mass) + cosine(a.vector, b.vector) / 2;

/** Pairs equal passages, then the likest of the rest, and last joins what was split or merged. */
export function pairPassages(as: readonly Passage[], bs: readonly Passage[]): Pairing {
  if (as.length === 1 && bs.length === 1) return { pairs: [{ a: as[0], b: bs[0] }], unpairedA: [], unpairedB: [] };
  const partnersA = new Array<number>(as.length).fill(-1);
  const partnersB = new Array<number>(bs.length).fill(-1);
  if (mayHaveEqual(as, bs)) pairEqual(as, bs, partnersA, partnersB);
  const equals = partnersA.slice();
  // A lone sentence is compared with something, however unlike.
  const minAffinity = Math.min(as.length, bs.length) === 1 ? -1 : MIN_AFFINITY;
  for (const { i, j, affinity } of candidatesOf(as, bs, partnersA, partnersB)) {
    if (affinity < minAffinity || partnersA[i] >= 0 || partnersB[j] >= 0) continue;
    partnersA[i] = j;
    partnersB[j] = i;
  }

  const pairs: PassagePair[] = [];
  const chosen = partnersA.slice();
  for (let i = 0; i < as.length; i++) {
    const j = chosen[i];
    if (j < 0) continue;
    const a = equals[i] >= 0 ? as[i] : widened(as, i, bs[j], partnersA);
    pairs.push({ a, b: equals[i] >= 0 || a.parts ? bs[j] : widened(bs, j, a, partnersB) });
  }
  return { pairs, unpairedA: unpairedOf(as, partnersA), unpairedB: unpairedOf(bs, partnersB) };
}

function mayHaveEqual(as: readonly Passage[], bs: readonly Passage[]): boolean {
  if (bs.length > 4) return true;
  for (let i = 0; i < as.length; i++) for (let j = 0; j < bs.length; j++) if (as[i].mass === bs[j].mass) return true;
  return false;
}

function unpairedOf(passages: readonly Passage[], partners: readonly number[]): Passage[] {
  const unpaired: Passage[] = [];
  for (let at = 0; at < passages.length; at++) if (partners[at] < 0) unpaired.push(passages[at]);
  return unpaired;
}

function freeOf(partners: readonly number[]): number[] {
  const free: number[] = [];
  for (let at = 0; at < partners.length; at++) if (partners[at] < 0) free.push(at);
  return free;
}

function indexesBy<Key>(indexes: Iterable<number>, keysOf: (index: number) => Iterable<Key>): Map<Key, number[]> {
  const found = new Map<Key, number[]>();
  for (const index of indexes) {
    for (const key of keysOf(index)) {
      const holders = found.get(key);
      if (holders) holders.push(index);
      else found.set(key, [index]);
    }
  }
  return found;
}

/** Of repeated passages, the one that carries on a run is taken first. */
function pairEqual(as: readonly Passage[], bs: readonly Passage[], partnersA: number[], partnersB: number[]): void {
  const wordingsB = bs.map(wordingOf);
  const waiting = indexesBy([...bs.keys()].reverse(), (j) => [wordingsB[j]]);
  let next = 0;
  as.forEach((passage, i) => {
    const wording = wordingOf(passage);
    const holders = waiting.get(wording) ?? [];
    while (holders.length > 0 && partnersB[holders[holders.length - 1]] >= 0) holders.pop();
    const j = wordingsB[next] === wording && partnersB[next] < 0 ? next : holders.pop();
    if (j !== undefined) [partnersA[i], partnersB[j]] = [j, i];
    next = (j ?? next) + 1;
  });
}

const contentIdsOf = ({ entries }: Passage) =>
  new Set(entries.filter(({ isContent }) => isContent).map(({ id }) => id));

/** The passages near `place`, and those that hold the rarest words of `passage`. */
function likelyPartners(passage: Passage, place: number, holdersOf: ReadonlyMap<number, number[]>): number[] {
  const rarest = [...contentIdsOf(passage)]
    .map((id) => holdersOf.get(id) ?? [])
    .filter(({ length }) => length > 0 && length <= MAX_HOLDERS)
    .sort((x, y) => x.length - y.length)
    .slice(0, RARE_KEYS);
  return [...new Set([...indexesFrom(place - NEARBY, place + NEARBY), ...rarest.flat()])];
}

/** Pairs of free passages, best first. */
function candidatesOf(as: readonly Passage[], bs: readonly Passage[], partnersA: number[], partnersB: number[]) {
  const freeCountA = freeOf(partnersA).length;
  const freeB = freeOf(partnersB);
  const isFew = freeCountA * freeB.length <= FEW_PAIRS || Math.min(freeCountA, freeB.length) <= NEARBY;
  const holdersOf = isFew ? undefined : indexesBy(freeB, (j) => contentIdsOf(bs[j]));
  const candidates: { i: number; j: number; affinity: number }[] = [];
  for (let i = 0, place = -1; i < as.length; i++) {
    place = partnersA[i] >= 0 ? partnersA[i] : place + 1;
    if (partnersA[i] >= 0) continue;
    const others = holdersOf ? likelyPartners(as[i], place, holdersOf) : freeB;
    let bestAffinity = -1;
    let best = place;
    for (let at = 0; at < others.length; at++) {
      const j = others[at];
      if (partnersB[j] !== -1) continue;
      const affinity = affinityOf(as[i], bs[j]) + (j === place ? IN_PLACE_BONUS : 0);
      candidates.push({ i, j, affinity });
      if (affinity <= bestAffinity) continue;
      bestAffinity = affinity;
      best = j;
    }
    if (bestAffinity > 2 * MIN_AFFINITY) place = best;
  }
  return candidates.sort((x, y) => y.affinity - x.affinity);
}

const overlapOf = (passage: Passage, other: Passage) => (2 * sharedMass(other, passage)) / (other.mass + passage.mass);

/** Takes in the free neighbours that hold more of `other`. */
function widened(passages: readonly Passage[], index: number, other: Passage, partners: number[]): Passage {
  let best = passages[index];
  for (let first = index, last = index; last - first + 1 < MAX_JOINED; ) {
    const left =
      first > 0 && partners[first - 1] === -1 ? joinPassages(passages.slice(first - 1, last + 1)) : undefined;
    const isRightFree = last + 1 < passages.length && partners[last + 1] === -1;
    const right = isRightFree ? joinPassages(passages.slice(first, last + 2)) : undefined;
    const joined = left && right && overlapOf(right, other) > overlapOf(left, other) ? right : (left ?? right);
    if (!joined || overlapOf(joined, other) - overlapOf(best, other) < MIN_JOINING_GAIN) break;
    partners[joined === left ? --first : ++last] = partners[index];
    best = joined;
  }
  return best;
}
