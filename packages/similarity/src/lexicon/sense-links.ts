import {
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
  const senses: Sense[] = [];
  let previousClass: WordClass | undefined;
  let rank = 0;
  for (const synset of sensesOf(wordId)) {
    const ownClass = synsetClass(synset);
    rank = ownClass === previousClass ? rank + 1 : 1;
    previousClass = ownClass;
    senses.push({ synset, weight: (senseTagCount(wordId, synset) + 2 / rank) ** 0.35 });
  }
  const fits = (sense: Sense) => synsetClass(sense.synset) === wordClass;
  const heaviest = (among: Sense[]) => among.reduce((most, { weight }) => Math.max(most, weight), 0);
  const bestFitting = heaviest(senses.filter(fits));
  const best = heaviest(senses);
  for (const sense of senses) {
    sense.weight *= fits(sense) ? 1 / bestFitting : (bestFitting > 0 ? OTHER_CLASS_WEIGHT : 1) / best;
  }
  return senses.sort((a, b) => b.weight - a.weight).slice(0, MAX_SENSES);
}

/**
 * Every synset near a word, sorted, so that one merge finds all links between two words.
 *
 *     synset: 17 bits | route: 3 bits | weight: 8 bits
 */
export function reachOf(wordId: number, senses: readonly Sense[]): Int32Array {
  const entries: number[] = [];
  const add = (synset: number, route: number, weight: number) =>
    entries.push((synset << 11) | (route << 8) | Math.round(weight * 255));
  const antonyms = linkedWords(wordId, "antonym");
  const derivations = [...linkedWords(wordId, "derivation"), ...linkedWords(wordId, "pertainym")];
  for (const { synset, weight } of senses) {
    add(synset, SELF, weight);
    for (const parent of parentsOf(synset)) {
      add(parent, PARENT, weight);
      // A car is a vehicle, though WordNet puts three kinds of vehicle between them.
      let ancestor = parentsOf(parent)[0];
      for (let step = 0; ancestor !== undefined && step < (weight > 0.7 ? MAX_ANCESTORS : 1); step++) {
        add(ancestor, ANCESTOR, weight);
        ancestor = parentsOf(ancestor)[0];
      }
    }
    for (const kind of SIDEWAYS_LINKS) {
      const others = linkedSynsets(synset, kind);
      // A head adjective has dozens of satellites; each of those finds the head from its own side.
      if (others.length <= 4) for (const other of others) add(other, SIMILAR, weight);
    }
    for (const link of derivations) if (link.fromSynset === synset) add(link.toSynset, DERIVED, weight);
    for (const link of antonyms) {
      if (link.fromSynset !== synset) continue;
      add(link.toSynset, OPPOSITE, weight);
      for (const satellite of linkedSynsets(link.toSynset, "similar")) add(satellite, OPPOSITE, 0.7 * weight);
    }
  }
  return Int32Array.from(entries).sort();
}

/** Writes the strength, 0 to 1, of each of `LINK_KINDS` between two words into the start of `strengths`. */
export function measureLinks(a: Int32Array, b: Int32Array, strengths: number[]): void {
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
