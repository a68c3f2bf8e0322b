import type { Random } from "@samesense/datasets";
import { Category, termOf } from "@samesense/document";
import { isListed } from "@samesense/vectors";
import { linkedSynsets, linkedWords, parentsOf, synsetClass, synsetWords, wordAt, wordCount } from "@samesense/wordnet";
import { pairFeaturesOf as featuresAt, Pair } from "../../src/alignment/pair-features.js";
import { type Entry, entryOf } from "../../src/lexicon/entry.js";
import { LINK_KINDS } from "../../src/lexicon/sense-links.js";

const entryFor = (key: string, category: Category) => entryOf(termOf(key, category));
const pairFeaturesOf = (a: Entry, b: Entry) => featuresAt(a, b, a.vector.cosine(b.vector));

/** Two words whose score should lie from `low` to `high`. These keep the scores in an alignment readable. */
export interface BoundedWords {
  features: readonly number[];
  low: number;
  high: number;
}

const CATEGORY_OF_CLASS = {
  noun: Category.Noun,
  verb: Category.Verb,
  adjective: Category.Adjective,
  adverb: Category.Adverb,
};
const COMMON_WORDS = 10_000;
const UNKNOWN_PAIRS = 1000;
const STRONG_COSINE = 0.8;
const STRONG_LINK = 0.75;

export function wordPairs(random: Random): BoundedWords[] {
  const inClassOf = (id: number, synset: number) => entryFor(wordAt(id), CATEGORY_OF_CLASS[synsetClass(synset)]);
  const entries: Entry[] = [];
  for (let id = 0; id < wordCount(); id++) {
    if (!isListed(wordAt(id))) continue;
    const { wordId, senses, vector } = entryFor(wordAt(id), Category.Noun);
    if (senses.length > 0 && vector.rank >= 200 && vector.rank < COMMON_WORDS)
      entries.push(inClassOf(wordId, random.pick(senses).synset));
  }
  const pairs: BoundedWords[] = [];
  for (const entry of entries) {
    const { synset } = entry.senses[0];
    const add = (other: Entry, link: number, low: number, high: number) => {
      const features = pairFeaturesOf(entry, other);
      if (other.key !== entry.key && features[link] >= (link >= LINK_KINDS.length ? STRONG_COSINE : STRONG_LINK))
        pairs.push({ features, low, high });
    };
    add(inClassOf(random.pick([...synsetWords(synset)]), synset), Pair.synonym, 0.88, 1);
    const lesserSense = random.pick(entry.senses).synset;
    add(inClassOf(random.pick([...synsetWords(lesserSense)]), lesserSense), Pair.linkedCosine, 0.72, 1);
    for (const head of linkedSynsets(synset, "similar").slice(0, 3))
      add(inClassOf(synsetWords(head)[0], head), Pair.linkedCosine, 0.7, 1);
    for (let kind = parentsOf(synset)[0]; kind !== undefined; kind = parentsOf(kind)[0]) {
      add(inClassOf(synsetWords(kind)[0], kind), Pair.kindCosine, 0.55, 0.85);
    }
    const derivation = random.pick(linkedWords(entry.wordId, "derivation"));
    if (derivation) add(inClassOf(derivation.word, derivation.toSynset), Pair.derived, 0.8, 1);
    for (const link of linkedWords(entry.wordId, "antonym"))
      add(inClassOf(link.word, link.toSynset), Pair.antonym, 0, 0.25);
    pairs.push({ features: pairFeaturesOf(entry, random.pick(entries)), low: 0, high: 0.12 });
  }
  // Neighbours in the alphabet that only look alike: "passport" and "password".
  entries
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .forEach((entry, index, sorted) => {
      const features = pairFeaturesOf(entry, sorted[(index + 1) % sorted.length]);
      const isUnlinked = features.slice(0, LINK_KINDS.length).every((strength) => strength < 0.2);
      if (isUnlinked && features[Pair.prefix] < 0.5 && features[Pair.highCosine] === 0 && features[Pair.trigrams] > 0.4)
        pairs.push({ features, low: 0, high: 0.2 });
    });
  const nonsense = () =>
    entryFor(
      Array.from({ length: 7 }, () => random.pick([..."abcdefghiklmnoprstuvz"])).join(""),
      random.pick([Category.Noun, Category.Verb, Category.Name]),
    );
  for (let count = 0; count < UNKNOWN_PAIRS; count++) {
    pairs.push({
      features: pairFeaturesOf(nonsense(), count % 2 ? nonsense() : random.pick(entries)),
      low: 0,
      high: 0.08,
    });
  }
  return pairs;
}
