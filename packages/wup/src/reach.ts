import { lazy } from "@samesense/core";
import {
  linkedSynsets,
  linkedWords,
  maxDepth,
  minDepth,
  parentsOf,
  synsetClass,
  synsetCount,
  synsetWords,
} from "@samesense/wordnet";

/** Adjectives and adverbs further apart than this count as unrelated. */
export const MAX_LINK_DISTANCE = 4;

export function hasHierarchy(synset: number): boolean {
  const wordClass = synsetClass(synset);
  return wordClass === "noun" || wordClass === "verb";
}

/** An adjective cluster is a head and its satellites. WordNet lists the head first, so it has the lowest id. */
function linksOfModifier(synset: number): [target: number, length: number][] {
  const heads = [...linkedSynsets(synset, "similar")].filter((target) => target < synset);
  const sources = [...synsetWords(synset)]
    .flatMap((word) => [...linkedWords(word, "pertainym"), ...linkedWords(word, "derivation")])
    .filter(({ fromSynset, toSynset }) => fromSynset === synset && synsetClass(toSynset) !== "adverb")
    .map(({ toSynset }) => toSynset);
  const loose = [...linkedSynsets(synset, "also"), ...linkedSynsets(synset, "attribute")];
  return [...heads, ...sources]
    .map((target): [number, number] => [target, 1])
    .concat(loose.map((target) => [target, 2]));
}

export interface Arrival {
  distance: number;
  /** The synset before this one on the shortest path, or -1 at the start. */
  previous: number;
}

/** Shortest paths from a noun or verb to its ancestors, or from an adjective or adverb to the senses it leads to. */
export function shortestPaths(start: number): Map<number, Arrival> {
  const isClimbing = hasHierarchy(start);
  const arrivals = new Map<number, Arrival>([[start, { distance: 0, previous: -1 }]]);
  const queue = [start];
  const arrive = (target: number, distance: number, previous: number) => {
    if (distance >= (arrivals.get(target)?.distance ?? Infinity)) return;
    arrivals.set(target, { distance, previous });
    queue.push(target);
  };
  for (const synset of queue) {
    const { distance } = arrivals.get(synset) as Arrival;
    if (isClimbing) {
      for (const parent of parentsOf(synset)) arrive(parent, distance + 1, synset);
    } else if (distance < MAX_LINK_DISTANCE - 1 && !hasHierarchy(synset)) {
      for (const [target, length] of linksOfModifier(synset)) arrive(target, distance + length, synset);
    }
  }
  return arrivals;
}

// A synset's reach is a run of the pool: its entry count, its distance to the simulated root (0 if it has no
// hierarchy), then its entries in ascending order. An entry is
//
//   31 - minimum depth (5 bits) | synset (17 bits) | distance (5 bits)
//
// so merging two runs meets the deepest common ancestors first.
const DISTANCE_BITS = 5;
const SYNSET_BITS = 17;
export const HEADER_SIZE = 2;

export const distanceOf = (entry: number) => entry & ((1 << DISTANCE_BITS) - 1);
export const placeOf = (entry: number) => entry >> DISTANCE_BITS;
export const synsetOf = (entry: number) => placeOf(entry) & ((1 << SYNSET_BITS) - 1);
export const heightOf = (entry: number) => placeOf(entry) >> SYNSET_BITS;

const entryOf = (synset: number, distance: number) =>
  ((((31 - minDepth(synset)) << SYNSET_BITS) | synset) << DISTANCE_BITS) | distance;

/** Filled as synsets are first compared. With all of WordNet in it, the pool takes 8 MB. */
export const reaches = lazy(() => ({ starts: new Int32Array(synsetCount()), pool: new Int32Array(1 << 12), size: 1 }));

function reserve(length: number): number {
  const store = reaches();
  if (store.size + length > store.pool.length) {
    const larger = new Int32Array(2 * store.pool.length);
    larger.set(store.pool);
    store.pool = larger;
  }
  store.size += length;
  return store.size - length;
}

/** Nearly every noun has one parent, and then its reach is its parent's, one step further off. */
function extendReach(synset: number, parent: number): number {
  const from = reachOf(parent);
  const count = reaches().pool[from];
  const start = reserve(HEADER_SIZE + count + 1);
  const { pool } = reaches();
  pool[start] = count + 1;
  pool[start + 1] = pool[from + 1] + 1;
  const own = entryOf(synset, 0);
  let at = start + HEADER_SIZE;
  for (let i = from + HEADER_SIZE; i < from + HEADER_SIZE + count; i++) pool[at++] = pool[i] + 1;
  for (; at > start + HEADER_SIZE && pool[at - 1] > own; at--) pool[at] = pool[at - 1];
  pool[at] = own;
  return start;
}

/** NLTK's distance to an ancestor may go up a short branch, past the ancestor, and back down to it. */
function distanceWithDetours(ancestor: number, arrivals: Map<number, Arrival>): number {
  let shortest = Infinity;
  for (const [above, { distance }] of shortestPaths(ancestor)) {
    shortest = Math.min(shortest, distance + (arrivals.get(above) as Arrival).distance);
  }
  return shortest;
}

function searchReach(synset: number): number {
  const arrivals = shortestPaths(synset);
  const mayDetour = minDepth(synset) !== maxDepth(synset);
  const entries = [...arrivals].map(([target, { distance }]) =>
    entryOf(target, mayDetour ? distanceWithDetours(target, arrivals) : distance),
  );
  const toRoot = hasHierarchy(synset) ? 1 + Math.max(...[...arrivals.values()].map(({ distance }) => distance)) : 0;
  const start = reserve(HEADER_SIZE + entries.length);
  reaches().pool.set([entries.length, toRoot, ...entries.sort((a, b) => a - b)], start);
  return start;
}

/** Where the synset's run starts in the pool. The pool may move during this call. */
export function reachOf(synset: number): number {
  const { starts } = reaches();
  if (starts[synset] > 0) return starts[synset];
  const parents = parentsOf(synset);
  starts[synset] = parents.length === 1 ? extendReach(synset, parents[0]) : searchReach(synset);
  return starts[synset];
}
