import { cosine } from "@samesense/vectors";
import { joinPassages, type Passage } from "../passage.js";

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
  const isTaken: boolean[] = [];
  for (const { term, salience } of own.entries) {
    const at = other.entries.findIndex((entry, index) => entry.term.id === term.id && !isTaken[index]);
    if (at < 0) continue;
    isTaken[at] = true;
    mass += salience;
  }
  return mass;
}

/** A quick estimate of how alike two passages are, up to 1. */
export const affinityOf = (a: Passage, b: Passage) =>
  sharedMass(a, b) / (a.mass + b.mass) + cosine(a.vector, b.vector) / 2;

/** Pairs equal passages, then the likest of the rest, and last joins what was split or merged. */
export function pairPassages(as: readonly Passage[], bs: readonly Passage[]): Pairing {
  if (as.length === 1 && bs.length === 1) return { pairs: [{ a: as[0], b: bs[0] }], unpairedA: [], unpairedB: [] };
  const partnersA = as.map(() => -1);
  const partnersB = bs.map(() => -1);
  const pair = (i: number, j: number) => {
    partnersA[i] = j;
    partnersB[j] = i;
  };
  if (as.some((a) => bs.length > 4 || bs.some((b) => b.mass === a.mass))) pairEqual(as, bs, partnersB, pair);
  const equalRows = new Set([...as.keys()].filter((i) => partnersA[i] >= 0));
  // A lone sentence is compared with something, however unlike.
  const minAffinity = Math.min(as.length, bs.length) === 1 ? -1 : MIN_AFFINITY;
  for (const { i, j, affinity } of candidatesOf(as, bs, partnersA, partnersB)) {
    if (affinity >= minAffinity && partnersA[i] < 0 && partnersB[j] < 0) pair(i, j);
  }

  const pairs: PassagePair[] = [];
  for (const [i, j] of [...partnersA].entries()) {
    if (j < 0) continue;
    const a = equalRows.has(i) ? as[i] : widened(as, i, bs[j], partnersA);
    pairs.push({ a, b: equalRows.has(i) || a.parts ? bs[j] : widened(bs, j, a, partnersB) });
  }
  return { pairs, unpairedA: as.filter((_, i) => partnersA[i] < 0), unpairedB: bs.filter((_, j) => partnersB[j] < 0) };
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
function pairEqual(
  as: readonly Passage[],
  bs: readonly Passage[],
  partnersB: number[],
  pair: (i: number, j: number) => void,
): void {
  const wordingsB = bs.map(wordingOf);
  const waiting = indexesBy([...bs.keys()].reverse(), (j) => [wordingsB[j]]);
  let next = 0;
  as.forEach((passage, i) => {
    const wording = wordingOf(passage);
    const holders = waiting.get(wording) ?? [];
    while (holders.length > 0 && partnersB[holders[holders.length - 1]] >= 0) holders.pop();
    const j = wordingsB[next] === wording && partnersB[next] < 0 ? next : holders.pop();
    if (j !== undefined) pair(i, j);
    next = (j ?? next) + 1;
  });
}

/** Pairs of free passages, best first. */
function candidatesOf(as: readonly Passage[], bs: readonly Passage[], partnersA: number[], partnersB: number[]) {
  const freeA = [...as.keys()].filter((i) => partnersA[i] < 0);
  const freeB = [...bs.keys()].filter((j) => partnersB[j] < 0);
  const isFew = freeA.length * freeB.length <= FEW_PAIRS || Math.min(freeA.length, freeB.length) <= NEARBY;
  const idsOf = ({ entries }: Passage) =>
    new Set(entries.filter(({ isContent }) => isContent).map(({ term }) => term.id));
  const holdersOf = indexesBy(isFew ? [] : freeB, (j) => idsOf(bs[j]));
  const candidates: { i: number; j: number; affinity: number }[] = [];
  let place = -1;
  as.forEach((passage, i) => {
    place = partnersA[i] >= 0 ? partnersA[i] : place + 1;
    if (partnersA[i] >= 0) return;
    let others: Iterable<number> = freeB;
    if (!isFew) {
      const lists = [...idsOf(passage)]
        .map((id) => holdersOf.get(id) ?? [])
        .filter(({ length }) => length > 0 && length <= MAX_HOLDERS);
      const nearby = Array.from({ length: 2 * NEARBY + 1 }, (_, offset) => place + offset - NEARBY);
      others = new Set([
        ...nearby,
        ...lists
          .sort((x, y) => x.length - y.length)
          .slice(0, RARE_KEYS)
          .flat(),
      ]);
    }
    let best = { affinity: -1, j: place };
    for (const j of others) {
      if (partnersB[j] !== -1) continue;
      const candidate = { i, j, affinity: affinityOf(passage, bs[j]) + (j === place ? IN_PLACE_BONUS : 0) };
      candidates.push(candidate);
      if (candidate.affinity > best.affinity) best = candidate;
    }
    if (best.affinity > 2 * MIN_AFFINITY) place = best.j;
  });
  return candidates.sort((x, y) => y.affinity - x.affinity);
}

/** Takes in the free neighbours that hold more of `other`. */
function widened(passages: readonly Passage[], index: number, other: Passage, partners: number[]): Passage {
  const overlapOf = (passage: Passage) => (2 * sharedMass(other, passage)) / (other.mass + passage.mass);
  let best = passages[index];
  for (let [first, last] = [index, index]; last - first + 1 < MAX_JOINED; ) {
    const options = [first - 1, last + 1]
      .filter((at) => partners[at] === -1)
      .map((at) => ({ at, joined: joinPassages(passages.slice(Math.min(first, at), Math.max(last, at) + 1)) }))
      .map((option) => ({ ...option, gain: overlapOf(option.joined) - overlapOf(best) }))
      .sort((x, y) => y.gain - x.gain);
    if (options.length === 0 || options[0].gain < MIN_JOINING_GAIN) break;
    const { at, joined } = options[0];
    partners[at] = partners[index];
    [first, last, best] = [Math.min(first, at), Math.max(last, at), joined];
  }
  return best;
}
