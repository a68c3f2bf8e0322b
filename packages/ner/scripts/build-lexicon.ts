import { readFileSync } from "node:fs";
import { isStopWord, scan } from "@samesense/core";
import { CORPUS_FILES, NAME_CORPORA, type Random, readNames, readText } from "@samesense/datasets";
import { BUCKET_COUNT, bucketOf, CASING_SHIFT, FLAG, fold, hashKey, type Lexicon, mixHashes } from "../src/lexicon.js";
import type { Example } from "./generate.js";
import { quantise } from "./vectors.js";
import type { WordLists } from "./word-lists.js";

/** As many as fit in a package of 2 MB. */
const WORD_COUNT = 112_000;
const FREQUENT_COUNT = 5000;
const CASING_EDGES = [0.01, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99];

interface Usage {
  lower: number;
  capital: number;
  upper: number;
}

/** How each word is written after a lower-case word or a name, where no rule of style forces a capital. */
function countUsage(): Map<string, Usage> {
  const spellings = new Map<string, number>();
  for (const file of CORPUS_FILES) {
    for (const spelling of readText(file).match(/(?<=[\p{L},] )\p{L}+/gu) ?? []) {
      spellings.set(spelling, (spellings.get(spelling) ?? 0) + 1);
    }
  }
  const usage = new Map<string, Usage>();
  for (const [spelling, count] of spellings) {
    const key = fold(spelling);
    const counts = usage.get(key) ?? { lower: 0, capital: 0, upper: 0 };
    counts[spelling === spelling.toLowerCase() ? "lower" : spelling === spelling.toUpperCase() ? "upper" : "capital"] +=
      count;
    usage.set(key, counts);
  }
  return usage;
}

function usageFlags({ lower, capital, upper }: Usage): number {
  const share = (capital + upper + 0.1) / (lower + capital + upper + 0.2);
  const casing = 1 + CASING_EDGES.filter((edge) => share > edge).length;
  return (casing << CASING_SHIFT) | (upper > lower + capital ? FLAG.acronym : 0);
}

function frequentWords(): string[] {
  const counts = new Map<string, number>();
  for (const { text } of NAME_CORPORA.flatMap((corpus) => readNames(corpus, "train"))) {
    for (const word of fold(text).match(/'(?:s|d|m|ll|re|ve)\b|[a-z]+n't|[a-z]+/g) ?? [])
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, FREQUENT_COUNT).map(([word]) => word);
}

export function indexOf<Key>(keys: Key[], hashOf: (key: Key) => number) {
  const sorted = keys.map((key) => ({ key, hash: hashOf(key) >>> 0 })).sort((a, b) => a.hash - b.hash);
  const bucketStarts = new Uint32Array(BUCKET_COUNT + 1);
  for (const { hash } of sorted) bucketStarts[bucketOf(hash) + 1]++;
  for (let i = 0; i < BUCKET_COUNT; i++) bucketStarts[i + 1] += bucketStarts[i];
  const fingerprints = Uint16Array.from(sorted, ({ hash }) => hash);
  return { index: { bucketStarts, fingerprints }, keys: sorted.map(({ key }) => key) };
}

/**
 * The names that the teacher gave this type twice or more, and no other type as often. Were its single uses listed too,
 * every name in its sentences would be, and the model would learn to trust nothing else.
 */
function taughtNames(taught: Example[], type: string, lists: WordLists): string[] {
  const votes = new Map<string, { own: number; other: number }>();
  for (const { text, entities } of taught) {
    for (const span of entities) {
      const name = text.slice(span.start, span.end);
      const count = votes.get(name) ?? { own: 0, other: 0 };
      count[span.type === type ? "own" : "other"]++;
      votes.set(name, count);
    }
  }
  const words = new Set([...lists.ordinary, ...lists.properKinds, ...lists.demonyms, ...lists.titles].map(fold));
  const isName = (name: string) => name.length > 2 && !words.has(fold(name)) && !isStopWord(fold(name));
  return [...votes].flatMap(([name, { own, other }]) => (own >= 2 && own > other && isName(name) ? [name] : []));
}

function listedFlags(lists: WordLists, taught: Example[]) {
  const words = new Map<string, number>();
  const pairs = new Map<number, number>();
  const add = (flag: number, ...groups: string[][]) => {
    for (const name of groups.flat()) {
      const keys = scan(name).map(({ start, end }) => fold(name.slice(start, end)));
      if (keys.length === 1) words.set(keys[0], (words.get(keys[0]) ?? 0) | flag);
      for (let i = 1; i < keys.length && flag <= FLAG.organization; i++) {
        const hash = mixHashes(hashKey(keys[i - 1]), hashKey(keys[i]));
        pairs.set(hash, (pairs.get(hash) ?? 0) | flag);
      }
    }
  };
  add(FLAG.person, lists.people, lists.surnames, taughtNames(taught, "PERSON", lists));
  add(FLAG.place, lists.places, lists.wellKnownPlaces, lists.indianPlaces, taughtNames(taught, "LOCATION", lists));
  add(FLAG.organization, lists.companies, lists.institutions, taughtNames(taught, "ORGANIZATION", lists));
  add(FLAG.female, lists.female);
  add(FLAG.male, lists.male);
  add(FLAG.givenName, lists.givenNames);
  add(FLAG.indianName, lists.indianNames);
  add(FLAG.demonym, lists.demonyms);
  add(FLAG.title, lists.titles);
  add(FLAG.frequent, frequentWords());
  return { words, pairs };
}

/** Keeps the listed words, then the commonest of the vectors' words, with a bias to those that the corpus knows. */
export function buildLexicon(lists: WordLists, taught: Example[], vectorsPath: string, random: Random): Lexicon {
  const usage = countUsage();
  const listed = listedFlags(lists, taught);
  const ordinary = new Set(lists.ordinary);
  const properKinds = new Set(lists.properKinds.map(fold));
  const source: { words: string[]; vectors: Record<string, number[]> } = JSON.parse(readFileSync(vectorsPath, "utf8"));
  const candidates = source.words
    .map((word, rank) => ({ word, rank: usage.has(word) ? rank : 2 * rank }))
    .filter(({ word }) => /^[a-z]+$/.test(word))
    .sort((a, b) => a.rank - b.rank);
  const kept = new Set([...listed.words.keys(), ...candidates.map(({ word }) => word)]);
  const words = indexOf([...kept].slice(0, WORD_COUNT), hashKey);
  const pairs = indexOf([...listed.pairs.keys()], (hash) => hash);
  const flagsFor = (word: string) => {
    const counts = usage.get(word);
    const own = listed.words.get(word) ?? 0;
    const isOrdinary = ordinary.has(word) || ordinary.has(word.replace(/s$/, ""));
    const kind = properKinds.has(word) && !(own & ~FLAG.frequent) && !isOrdinary ? FLAG.demonym : 0;
    return own | kind | (ordinary.has(word) ? FLAG.ordinary : 0) | (counts ? usageFlags(counts) : 0);
  };
  const vectors = words.keys.map((word) => (Object.hasOwn(source.vectors, word) ? source.vectors[word] : undefined));
  return {
    words: words.index,
    wordFlags: Uint16Array.from(words.keys, flagsFor),
    pairs: pairs.index,
    pairFlags: Uint8Array.from(pairs.keys, (hash) => listed.pairs.get(hash) ?? 0),
    ...quantise(vectors, random),
  };
}
