import { hashText } from "@samesense/core";

/** What the word lists say of a word. The first three also serve for pairs of neighbouring words. */
export const FLAG = {
  person: 1,
  place: 2,
  organization: 4,
  female: 8,
  male: 16,
  givenName: 32,
  indianName: 64,
  ordinary: 128,
  demonym: 256,
  title: 512,
  acronym: 1024,
  frequent: 2048,
} as const;
export const LISTED = FLAG.person | FLAG.place | FLAG.organization | FLAG.givenName | FLAG.indianName;

/** Above the flags: how often the corpus capitalises the word mid-sentence, from 1 (never) to 8; 0 if unseen. */
export const CASING_SHIFT = 12;
export const MOSTLY_CAPITALISED = 5;

const BUCKET_SHIFT = 18;
export const BUCKET_COUNT = 2 ** (32 - BUCKET_SHIFT);

/**
 * A set of hashes in ascending order, of which only the low 16 bits are stored; the top 14 choose a bucket. About one
 * unlisted word in ten thousand is mistaken for a listed one.
 */
export interface HashIndex {
  bucketStarts: Uint32Array;
  fingerprints: Uint16Array;
}

export const bucketOf = (hash: number) => hash >>> BUCKET_SHIFT;

/** The position of `hash` in the index, or -1. */
export function findHash({ bucketStarts, fingerprints }: HashIndex, hash: number): number {
  const bucket = bucketOf(hash);
  for (let i = bucketStarts[bucket]; i < bucketStarts[bucket + 1]; i++) {
    if (fingerprints[i] === (hash & 0xffff)) return i;
  }
  return -1;
}

export function mixHashes(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}

/** Lower case, with plain apostrophes and no accents. */
export function fold(word: string): string {
  if (/^[ -~]*$/.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad]/g, "")
    .replaceAll("’", "'");
}

export const hashKey = (key: string) => mixHashes(0, hashText(key));

export interface Lexicon {
  words: HashIndex;
  wordFlags: Uint16Array;
  /** Each word's cluster of like words. */
  wordClusters: Uint8Array;
  clusterCentres: Float32Array;
  /** Its vector less the cluster's centre, product-quantised: one byte for each part of it chooses a centroid. */
  wordCodes: Uint8Array;
  centroids: Float32Array;
  /** Words that stand side by side in a listed name. */
  pairs: HashIndex;
  pairFlags: Uint8Array;
}

export const CODE_BYTES = 8;
export const PART_SIZE = 6;
export const VECTOR_SIZE = CODE_BYTES * PART_SIZE;

/** Writes the vector of the word at `entry` into `out`. Writes nothing for -1. */
export function readVector(lexicon: Lexicon, entry: number, out: Float32Array, offset: number): void {
  if (entry < 0) return;
  const { wordClusters, clusterCentres, wordCodes, centroids } = lexicon;
  const centre = wordClusters[entry] * VECTOR_SIZE;
  for (let part = 0, at = 0; part < CODE_BYTES; part++) {
    const centroid = (part * 256 + wordCodes[entry * CODE_BYTES + part]) * PART_SIZE;
    for (let i = 0; i < PART_SIZE; i++, at++) out[offset + at] = clusterCentres[centre + at] + centroids[centroid + i];
  }
}

export function flagsOf(lexicon: Lexicon, word: string): number {
  const entry = findHash(lexicon.words, hashKey(fold(word)));
  return entry < 0 ? 0 : lexicon.wordFlags[entry];
}
