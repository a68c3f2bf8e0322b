import { lazy } from "@samesense/core";
import { synsetClass, synsetName } from "@samesense/wordnet/graph";
import {
  distanceOf,
  HEADER_SIZE,
  heightOf,
  MAX_HEIGHT,
  MAX_LINK_DISTANCE,
  placeOf,
  reaches,
  reachOf,
  synsetOf,
} from "./reach.js";

/** The simulated root, or no meeting point at all. */
export const NO_ANCESTOR = -1;

/** The depth given to the point where adjectives or adverbs meet: one link scores 0.8, and four score 0.5. */
export const LINK_DEPTH = 2;

// The second result of the last comparison, kept here so that scoring allocates nothing.
let lastAncestor = NO_ANCESTOR;

export const wuPalmer = (depth: number, distance: number) => (2 * depth) / (2 * depth + distance);

const names = lazy(() => new Map<number, string>());

/** Only ancestors that tie are named, so the map stays small. */
function nameOf(synset: number): string {
  if (!names().has(synset)) names().set(synset, synsetName(synset));
  return names().get(synset) as string;
}

function hierarchyScore(a: number, b: number, reachA: number, reachB: number): number {
  const { pool, depths } = reaches();
  let i = reachA + HEADER_SIZE;
  let j = reachB + HEADER_SIZE;
  const endA = i + pool[reachA];
  const endB = j + pool[reachB];
  let height = MAX_HEIGHT;
  let first = NO_ANCESTOR;
  let firstDistance = 0;
  let own = NO_ANCESTOR;
  let ownDistance = 0;
  while (i < endA && j < endB && heightOf(pool[i]) <= height) {
    const gap = placeOf(pool[i]) - placeOf(pool[j]);
    if (gap === 0) {
      const synset = synsetOf(pool[i]);
      const distance = distanceOf(pool[i]) + distanceOf(pool[j]);
      height = heightOf(pool[i]);
      if (first === NO_ANCESTOR || nameOf(synset) < nameOf(first)) {
        first = synset;
        firstDistance = distance;
      }
      if (synset === a || synset === b) {
        own = synset;
        ownDistance = distance;
      }
    }
    if (gap <= 0) i++;
    if (gap >= 0) j++;
  }

  // The simulated root has depth 0, like the real roots of verbs, and its name sorts before theirs.
  const isRoot = first === NO_ANCESTOR || (height === MAX_HEIGHT && synsetClass(first) === "verb");
  const score = isRoot ? wuPalmer(1, pool[reachA + 1] + pool[reachB + 1]) : wuPalmer(depths[first], firstDistance);
  // NLTK prefers its first argument among tied ancestors; we take the better of the two orders.
  const ownScore = own === NO_ANCESTOR ? 0 : wuPalmer(depths[own], ownDistance);
  if (ownScore >= score) lastAncestor = own;
  else lastAncestor = isRoot ? NO_ANCESTOR : first;
  return Math.max(score, ownScore);
}

/** Of a noun or verb only the sense itself counts, not its ancestors. */
function linkScore(pool: Int32Array, modifierReach: number, other: number, otherReach: number): number {
  const isOtherModifier = pool[otherReach + 1] === 0;
  let i = modifierReach + HEADER_SIZE;
  let j = otherReach + HEADER_SIZE;
  const end = i + pool[modifierReach];
  const otherEnd = j + pool[otherReach];
  let shortest = MAX_LINK_DISTANCE + 1;
  lastAncestor = NO_ANCESTOR;
  while (i < end && j < otherEnd) {
    const gap = placeOf(pool[i]) - placeOf(pool[j]);
    const distance = distanceOf(pool[i]) + distanceOf(pool[j]);
    if (gap === 0 && distance < shortest && (isOtherModifier || synsetOf(pool[j]) === other)) {
      shortest = distance;
      lastAncestor = synsetOf(pool[j]);
    }
    if (gap <= 0) i++;
    if (gap >= 0) j++;
  }
  return lastAncestor === NO_ANCESTOR ? 0 : wuPalmer(LINK_DEPTH, shortest);
}

/**
 * Wu-Palmer similarity, from 0 to 1, of two synset ids from `@samesense/wordnet`. It allocates nothing once both
 * synsets have been seen.
 */
export function synsetWup(a: number, b: number): number {
  const reachA = reachOf(a);
  const reachB = reachOf(b);
  if (a === b) {
    lastAncestor = a;
    return 1;
  }
  const { pool } = reaches();
  if (pool[reachA + 1] === 0) return linkScore(pool, reachA, b, reachB);
  if (pool[reachB + 1] === 0) return linkScore(pool, reachB, a, reachA);
  return hierarchyScore(a, b, reachA, reachB);
}

/** The synset at which `synsetWup` joins the two, or `NO_ANCESTOR`. */
export function commonAncestor(a: number, b: number): number {
  synsetWup(a, b);
  return lastAncestor;
}
