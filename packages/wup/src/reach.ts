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
} from "@samesense/wordnet/graph";

/** Adjectives and adverbs further apart than this count as unrelated. */
export const MAX_LINK_DISTANCE = 4;

const SOURCE_LINKS = ["pertainym", "derivation"] as const;
const LOOSE_LINKS = ["also", "attribute"] as const;

export function hasHierarchy(synset: number): boolean {
  const wordClass = synsetClass(synset);
  return wordClass === "noun" || wordClass === "verb";
}

/** An adjective cluster is a head and its satellites. WordNet lists the head first, so it has the lowest id. */
function followLinks(modifier: number, visit: (target: number, length: number) => void): void {
  for (const target of linkedSynsets(modifier, "similar")) if (target < modifier) visit(target, 1);
  for (const word of synsetWords(modifier)) {
    for (const kind of SOURCE_LINKS) {
      for (const { fromSynset, toSynset } of linkedWords(word, kind)) {
        if (fromSynset === modifier && synsetClass(toSynset) !== "adverb") visit(toSynset, 1);
      }
    }
  }
  for (const kind of LOOSE_LINKS) for (const target of linkedSynsets(modifier, kind)) visit(target, 2);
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
      followLinks(synset, (target, length) => arrive(target, distance + length, synset));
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
export const MAX_HEIGHT = 31;

export const distanceOf = (entry: number) => entry & ((1 << DISTANCE_BITS) - 1);
export const placeOf = (entry: number) => entry >> DISTANCE_BITS;
export const synsetOf = (entry: number) => placeOf(entry) & ((1 << SYNSET_BITS) - 1);
export const heightOf = (entry: number) => placeOf(entry) >> SYNSET_BITS;

/** Filled as synsets are first compared. With all of WordNet in it, the pool takes 8 MB. */
export const reaches = lazy(() => ({
  starts: new Int32Array(synsetCount()),
  /** Wu and Palmer's depth, which counts the root as 1, of each synset that is in an entry. */
  depths: new Uint8Array(synsetCount()),
  pool: new Int32Array(1 << 12),
  size: 1,
}));

function entryOf(synset: number, distance: number): number {
  reaches().depths[synset] = maxDepth(synset) + 1;
  return ((((MAX_HEIGHT - minDepth(synset)) << SYNSET_BITS) | synset) << DISTANCE_BITS) | distance;
}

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
  const reach = reachOf(ancestor);
  const { pool } = reaches();
  let shortest = Infinity;
  for (let i = reach + HEADER_SIZE; i < reach + HEADER_SIZE + pool[reach]; i++) {
    shortest = Math.min(shortest, distanceOf(pool[i]) + (arrivals.get(synsetOf(pool[i])) as Arrival).distance);
  }
  return shortest;
}

function searchReach(synset: number): number {
  const arrivals = shortestPaths(synset);
  const mayDetour = minDepth(synset) !== maxDepth(synset);
  const entries: number[] = [];
  let furthest = 0;
  arrivals.forEach(({ distance }, target) => {
    entries.push(entryOf(target, mayDetour && distance > 1 ? distanceWithDetours(target, arrivals) : distance));
    furthest = Math.max(furthest, distance);
  });
  const start = reserve(HEADER_SIZE + entries.length);
  const { pool } = reaches();
  pool[start] = entries.length;
  pool[start + 1] = hasHierarchy(synset) ? furthest + 1 : 0;
  pool.set(
    entries.sort((a, b) => a - b),
    start + HEADER_SIZE,
  );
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
