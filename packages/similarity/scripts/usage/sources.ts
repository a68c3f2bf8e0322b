import { readFileSync } from "node:fs";
import { lemmatize, matchKey } from "@samesense/normalizer";
import { linkedWords, synsetWords, wordAt, wordId } from "@samesense/wordnet";
import { likelySenses } from "../../src/lexicon/sense-links.js";
import { everydayThesaurus } from "../../src/lexicon/thesaurus.js";
import type { Corpus } from "./corpus.js";
import { addScaled, Dense, normalize } from "./dense.js";

export const GLOVE_WIDTH = 100;
const GLOVE_WORDS = 120_000;

export interface GloveEntry {
  vector: Float32Array;
  /** Estimated from the words' ranks by Zipf's law. */
  usesPerBillion: number;
}

/** wink's GloVe vectors by matching key, each the mean of its inflections. */
export function readGlove(path: string): Map<string, GloveEntry> {
  const { words, vectors }: { words: string[]; vectors: Record<string, number[]> } = JSON.parse(
    readFileSync(path, "utf8"),
  );
  const entries = new Map<string, GloveEntry>();
  words.slice(0, GLOVE_WORDS).forEach((word, rank) => {
    if (!/^\p{L}+$/u.test(word)) return;
    const key = matchKey(lemmatize(word));
    const entry = entries.get(key) ?? { vector: new Float32Array(GLOVE_WIDTH), usesPerBillion: 0 };
    const uses = 9e7 / (rank + 1.5) / (1 + rank / 12_000);
    addScaled(entry.vector, Float32Array.from(vectors[word].slice(0, GLOVE_WIDTH)), Math.sqrt(uses));
    entry.usesPerBillion += uses;
    entries.set(key, entry);
  });
  return entries;
}

/** A word outside WordNet must be this much commoner to be listed, which keeps common misspellings unknown. */
const UNLISTED_HANDICAP = 2.5;

/** The commonest keys, commonest first, with their uses per billion words. */
export function commonestKeys(corpus: Corpus, glove: Map<string, GloveEntry>, count: number): [string, number][] {
  const uses = new Map([...glove].map(([key, { usesPerBillion }]) => [key, usesPerBillion / 2]));
  corpus.keys.forEach((key, id) => {
    uses.set(key, (uses.get(key) ?? 0) + (5e8 * corpus.counts[id]) / corpus.tokens.length);
  });
  return [...uses]
    .map(([key, perBillion]) => ({ key, perBillion, claim: perBillion / (wordId(key) < 0 ? UNLISTED_HANDICAP : 1) }))
    .sort((a, b) => b.claim - a.claim)
    .slice(0, count)
    .sort((a, b) => b.perBillion - a.perBillion)
    .map(({ key, perBillion }) => [key, perBillion]);
}

/** Moves each vector towards those of its synonyms and derivations (Faruqui et al., 2015). */
export function retrofitted(vectors: Dense, keys: readonly string[], pull: number): Dense {
  const rowOfKey = new Map(keys.map((key, row) => [key, row]));
  const result = new Dense(vectors.rowCount, vectors.width);
  keys.forEach((key, row) => {
    const sum = new Float32Array(vectors.width);
    let total = 0;
    const add = (other: string, weight: number) => {
      const otherRow = rowOfKey.get(other);
      if (otherRow === undefined || otherRow === row) return;
      addScaled(sum, vectors.row(otherRow), weight);
      total += weight;
    };
    const id = wordId(key);
    const derivations = [...linkedWords(id, "derivation"), ...linkedWords(id, "pertainym")];
    for (const { synset, weight } of key.length > 2 && id >= 0 ? likelySenses(id, undefined).slice(0, 3) : []) {
      const kin = [
        ...synsetWords(synset),
        ...derivations.filter((link) => link.fromSynset === synset).map((link) => link.word),
      ];
      for (const other of kin) {
        const back = likelySenses(other, undefined).find((sense) => sense.synset === synset)?.weight ?? 0.7;
        add(wordAt(other), (weight * back) ** 2);
      }
    }
    for (const [other, relation] of everydayThesaurus().relationsOf(key) ?? [])
      if (relation !== "antonym") add(other, 0.6);
    result.row(row).set(vectors.row(row));
    addScaled(result.row(row), sum, pull / (total + 1));
    normalize(result.row(row));
  });
  return result;
}
