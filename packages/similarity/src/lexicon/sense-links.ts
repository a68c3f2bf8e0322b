import {
  firstParentOf,
  linkedSynsets,
  linkedWords,
  parentsOf,
  sensesOf,
  senseTagCount,
  synsetClass,
  type WordClass,
} from "@samesense/wordnet/graph";

/** How a word reaches a synset. */
const SELF = 0;
const PARENT = 1;
const ANCESTOR = 2;
const SIMILAR = 3;
const DERIVED = 4;
const OPPOSITE = 5;
const ROUTES = 6;

export const LINK_KINDS = ["synonym", "hypernym", "sibling", "distant", "similar", "derived", "antonym"] as const;
export const Link = Object.fromEntries(LINK_KINDS.map((kind, index) => [kind, index])) as Record<
  (typeof LINK_KINDS)[number],
  number
>;

/** What it means when two words reach one synset by these two routes, and how much that counts. */
const MEETINGS: [number, number, number, number][] = [
  [SELF, SELF, Link.synonym, 1],
  [SELF, PARENT, Link.hypernym, 1],
  [PARENT, PARENT, Link.sibling, 1],
  [SELF, ANCESTOR, Link.distant, 1],
  [PARENT, DERIVED, Link.distant, 0.7],
  [SELF, SIMILAR, Link.similar, 1],
  [SIMILAR, SIMILAR, Link.similar, 0.5],
  [SELF, DERIVED, Link.derived, 1],
  [DERIVED, DERIVED, Link.derived, 0.7],
  [SELF, OPPOSITE, Link.antonym, 1],
  [DERIVED, OPPOSITE, Link.antonym, 0.6],
];
const MEETING_KIND = new Int8Array(ROUTES * ROUTES).fill(-1);
const MEETING_STRENGTH = new Float32Array(ROUTES * ROUTES);
for (const [a, b, kind, strength] of MEETINGS) {
  MEETING_KIND[a * ROUTES + b] = MEETING_KIND[b * ROUTES + a] = kind;
  MEETING_STRENGTH[a * ROUTES + b] = MEETING_STRENGTH[b * ROUTES + a] = strength;
}

const MAX_SENSES = 10;
const MAX_ANCESTORS = 5;
const SIDEWAYS_LINKS = ["similar", "also", "attribute", "verbGroup", "entails", "causes"] as const;
/** Tags are sometimes wrong, so a word's senses in another class still count for this much. */
const OTHER_CLASS_WEIGHT = 0.45;

export interface Sense {
  synset: number;
  /** 1 for the word's likeliest sense. */
  weight: number;
}

/** A word's likeliest senses, judged by their counts in tagged text and by their rank. */
export function likelySenses(wordId: number, wordClass: WordClass | undefined): Sense[] {
  const synsets = sensesOf(wordId);
  const senses: Sense[] = [];
  let previousClass: WordClass | undefined;
  let best = 0;
  let bestFitting = 0;
  for (let at = 0, rank = 0; at < synsets.length; at++) {
    const synset = synsets[at];
    const ownClass = synsetClass(synset);
    rank = ownClass === previousClass ? rank + 1 : 1;
    previousClass = ownClass;
    const weight = (senseTagCount(wordId, synset) + 2 / rank) ** 0.35;
    senses.push({ synset, weight });
    best = Math.max(best, weight);
    if (ownClass === wordClass) bestFitting = Math.max(bestFitting, weight);
  }
  for (let at = 0; at < senses.length; at++) {
    const sense = senses[at];
    const fits = synsetClass(sense.synset) === wordClass;
    sense.weight *= fits ? 1 / bestFitting : (bestFitting > 0 ? OTHER_CLASS_WEIGHT : 1) / best;
    let place = at;
    for (; place > 0 && senses[place - 1].weight < sense.weight; place--) senses[place] = senses[place - 1];
    senses[place] = sense;
  }
  return senses.length > MAX_SENSES ? senses.slice(0, MAX_SENSES) : senses;
}

/**
 * Every synset near a word, sorted, so that one merge finds all links between two words.
 *
 *     synset: 17 bits | route: 3 bits | weight: 8 bits
 */
export function reachOf(wordId: number, senses: readonly Sense[]): number[] {
  const reach: number[] = [];
  const antonyms = linkedWords(wordId, "antonym");
  const derivations = linkedWords(wordId, "derivation").concat(linkedWords(wordId, "pertainym"));
  for (let at = 0; at < senses.length; at++) {
    const { synset, weight } = senses[at];
    const level = Math.round(weight * 255);
    insert(reach, synset, SELF, level);
    const parents = parentsOf(synset);
    for (let each = 0; each < parents.length; each++) {
      insert(reach, parents[each], PARENT, level);
      // A car is a vehicle, though WordNet puts three kinds of vehicle between them.
      for (let left = weight > 0.7 ? MAX_ANCESTORS : 1, ancestor = parents[each]; left > 0; left--) {
        ancestor = firstParentOf(ancestor);
        if (ancestor < 0) break;
        insert(reach, ancestor, ANCESTOR, level);
      }
    }
    for (let kind = 0; kind < SIDEWAYS_LINKS.length; kind++) {
      const others = linkedSynsets(synset, SIDEWAYS_LINKS[kind]);
      // A head adjective has dozens of satellites; each of those finds the head from its own side.
      if (others.length <= 4) insertAll(reach, others, SIMILAR, level);
    }
    for (let each = 0; each < derivations.length; each++) {
      if (derivations[each].fromSynset === synset) insert(reach, derivations[each].toSynset, DERIVED, level);
    }
    for (let each = 0; each < antonyms.length; each++) {
      const { fromSynset, toSynset } = antonyms[each];
      if (fromSynset !== synset) continue;
      insert(reach, toSynset, OPPOSITE, level);
      insertAll(reach, linkedSynsets(toSynset, "similar"), OPPOSITE, Math.round(0.7 * weight * 255));
    }
  }
  return reach;
}

function insert(reach: number[], synset: number, route: number, level: number): void {
  const entry = (synset << 11) | (route << 8) | level;
  let at = reach.push(entry) - 1;
  for (; at > 0 && reach[at - 1] > entry; at--) reach[at] = reach[at - 1];
  reach[at] = entry;
}

function insertAll(reach: number[], synsets: Uint32Array, route: number, level: number): void {
  for (let at = 0; at < synsets.length; at++) insert(reach, synsets[at], route, level);
}

/** Writes the strength, 0 to 1, of each of `LINK_KINDS` between two words into the start of `strengths`. */
export function measureLinks(a: readonly number[], b: readonly number[], strengths: number[]): void {
  let j = 0;
  for (let i = 0; i < a.length; i++) {
    const synset = a[i] >> 11;
    while (j < b.length && b[j] >> 11 < synset) j++;
    for (let k = j; k < b.length && b[k] >> 11 === synset; k++) {
      const meeting = ((a[i] >> 8) & 7) * ROUTES + ((b[k] >> 8) & 7);
      const kind = MEETING_KIND[meeting];
      if (kind < 0) continue;
      const strength = (MEETING_STRENGTH[meeting] * (a[i] & 255) * (b[k] & 255)) / (255 * 255);
      if (strength > strengths[kind]) strengths[kind] = strength;
    }
  }
}
