import { lazy } from "@samesense/core";
import { synsetCount } from "@samesense/wordnet/graph";
import { distanceOf, HEADER_SIZE, reaches, reachOf, synsetOf } from "./reach.js";
import { LINK_DEPTH, synsetWup, wuPalmer } from "./synset-wup.js";

export interface SensePair {
  score: number;
  a: number;
  b: number;
}

/** For each synset, 1 plus its distance from the nearest sense of the first word. All 0 between calls. */
const marks = lazy(() => new Uint8Array(synsetCount()));

/**
 * For each of `sensesB`, a score that it cannot pass with any of `sensesA`. This takes one pass over each word's
 * ancestors, where scoring every pair takes one for each sense of the other word.
 */
function upperBounds(sensesA: readonly number[], sensesB: readonly number[]): number[] {
  for (const synset of sensesA) reachOf(synset);
  for (const synset of sensesB) reachOf(synset);
  const { pool, starts, depths } = reaches();
  const nearest = marks();
  let nearestRoot = 255;
  for (const synset of sensesA) {
    const reach = starts[synset];
    if (pool[reach + 1] > 0) nearestRoot = Math.min(nearestRoot, pool[reach + 1]);
    for (let i = reach + HEADER_SIZE, end = i + pool[reach]; i < end; i++) {
      const above = synsetOf(pool[i]);
      const mark = distanceOf(pool[i]) + 1;
      if (nearest[above] === 0 || mark < nearest[above]) nearest[above] = mark;
    }
  }
  const bounds: number[] = [];
  for (const synset of sensesB) {
    const reach = starts[synset];
    let bound = pool[reach + 1] > 0 ? wuPalmer(1, nearestRoot + pool[reach + 1]) : 0;
    for (let i = reach + HEADER_SIZE, end = i + pool[reach]; i < end; i++) {
      const above = synsetOf(pool[i]);
      if (nearest[above] === 0) continue;
      bound = Math.max(bound, wuPalmer(Math.max(depths[above], LINK_DEPTH), nearest[above] - 1 + distanceOf(pool[i])));
    }
    bounds.push(bound);
  }
  for (const synset of sensesA) {
    for (let i = starts[synset] + HEADER_SIZE, end = i + pool[starts[synset]]; i < end; i++)
      nearest[synsetOf(pool[i])] = 0;
  }
  return bounds;
}

/** The pair of senses with the highest score, or `undefined` if either list is empty. */
export function closestSenses(sensesA: readonly number[], sensesB: readonly number[]): SensePair | undefined {
  if (sensesA.length === 0 || sensesB.length === 0) return undefined;
  const best = { score: 0, a: sensesA[0], b: sensesB[0] };
  const bounds = upperBounds(sensesA, sensesB);
  for (;;) {
    let next = 0;
    for (let i = 1; i < bounds.length; i++) if (bounds[i] > bounds[next]) next = i;
    if (bounds[next] <= best.score) return best;
    for (const a of sensesA) {
      const score = synsetWup(a, sensesB[next]);
      if (score <= best.score) continue;
      best.score = score;
      best.a = a;
      best.b = sensesB[next];
      if (score >= bounds[next]) break;
    }
    bounds[next] = 0;
  }
}
