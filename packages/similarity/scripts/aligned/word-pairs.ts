import type { Random } from "@samesense/datasets";
import { linkedSynsets, linkedWords, parentsOf, synsetClass, synsetWords, wordAt } from "@samesense/wordnet";
import { Pair } from "../../src/aligned/pair-features.js";
import { LINK_KINDS } from "../../src/lexicon/sense-links.js";
import { Category, type Term, termOf } from "../../src/lexicon/term.js";
import { wordUsage } from "../../src/lexicon/word-usage.js";
import { pairFeaturesOf } from "./example.js";

/** Two words whose score should lie from `low` to `high`. These keep the scores in an alignment readable. */
export interface BoundedWords {
  features: Float32Array;
  low: number;
  high: number;
}

const CATEGORY_OF_CLASS = {
  noun: Category.Noun,
  verb: Category.Verb,
  adjective: Category.Adjective,
  adverb: Category.Adverb,
};
const COMMON_WORDS = 8000;
const UNKNOWN_PAIRS = 1000;
const STRONG_COMPANY = 0.95;
const STRONG_LINK = 0.75;

export function wordPairs(random: Random): BoundedWords[] {
  const { keys } = wordUsage.get();
  const inClassOf = (id: number, synset: number) => termOf(wordAt(id), CATEGORY_OF_CLASS[synsetClass(synset)]);
  const terms: Term[] = [];
  for (let row = 100; row < COMMON_WORDS; row++) {
    const { wordId, senses } = termOf(keys.at(row), Category.Noun);
    if (senses.length > 0) terms.push(inClassOf(wordId, random.pick(senses).synset));
  }
  const pairs: BoundedWords[] = [];
  for (const term of terms) {
    const { synset } = term.senses[0];
    const add = (other: Term, link: number, low: number, high: number) => {
      const features = pairFeaturesOf(term, other);
      if (other.key !== term.key && features[link] >= (link >= LINK_KINDS.length ? STRONG_COMPANY : STRONG_LINK))
        pairs.push({ features, low, high });
    };
    add(inClassOf(random.pick([...synsetWords(synset)]), synset), Pair.synonym, 0.88, 1);
    const lesserSense = random.pick(term.senses).synset;
    add(inClassOf(random.pick([...synsetWords(lesserSense)]), lesserSense), Pair.linkedCompany, 0.72, 1);
    for (const head of linkedSynsets(synset, "similar").slice(0, 3))
      add(inClassOf(synsetWords(head)[0], head), Pair.linkedCompany, 0.7, 1);
    for (let kind = parentsOf(synset)[0]; kind !== undefined; kind = parentsOf(kind)[0]) {
      add(inClassOf(synsetWords(kind)[0], kind), Pair.kindCompany, 0.55, 0.85);
    }
    const derivation = random.pick(linkedWords(term.wordId, "derivation"));
    if (derivation) add(inClassOf(derivation.word, derivation.toSynset), Pair.derived, 0.8, 1);
    for (const link of linkedWords(term.wordId, "antonym"))
      add(inClassOf(link.word, link.toSynset), Pair.antonym, 0, 0.25);
    pairs.push({ features: pairFeaturesOf(term, random.pick(terms)), low: 0, high: 0.12 });
  }
  // Neighbours in the alphabet that only look alike: "passport" and "password".
  terms
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .forEach((term, index, sorted) => {
      const features = pairFeaturesOf(term, sorted[(index + 1) % sorted.length]);
      const isUnlinked = features.subarray(0, LINK_KINDS.length).every((strength) => strength < 0.2);
      if (
        isUnlinked &&
        features[Pair.prefix] < 0.5 &&
        features[Pair.closeCompany] === 0 &&
        features[Pair.trigrams] > 0.4
      )
        pairs.push({ features, low: 0, high: 0.2 });
    });
  const nonsense = () =>
    termOf(
      Array.from({ length: 7 }, () => random.pick([..."abcdefghiklmnoprstuvz"])).join(""),
      random.pick([Category.Noun, Category.Verb, Category.Name]),
    );
  for (let count = 0; count < UNKNOWN_PAIRS; count++) {
    pairs.push({
      features: pairFeaturesOf(nonsense(), count % 2 ? nonsense() : random.pick(terms)),
      low: 0,
      high: 0.08,
    });
  }
  return pairs;
}
