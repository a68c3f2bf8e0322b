import { Category } from "@samesense/document";
import { trigramDice } from "@samesense/trigram";
import { areOpposites, type Entry } from "../lexicon/entry.js";
import { LINK_KINDS, Link, measureLinks } from "../lexicon/sense-links.js";
import { MIN_STEM_LENGTH, sharedPrefixLength } from "../lexicon/spelling.js";
import { everydayThesaurus } from "../lexicon/thesaurus.js";
import { zeros } from "../score/network.js";
import { commonnessOf } from "./word-features.js";

const OTHER_FEATURES = [
  "cosine",
  "highCosine",
  "linkedCosine",
  "kindCosine",
  "unknown",
  "trigrams",
  "prefix",
  "listedSynonym",
  "sameCategory",
  "verbs",
  "names",
  "functionWords",
  "commoner",
  "rarer",
] as const;

/** What a pair's score is learnt from: WordNet's links, then the rest. All are symmetric. */
export const PAIR_FEATURES = [...LINK_KINDS, ...OTHER_FEATURES];
export const Pair = Object.fromEntries(PAIR_FEATURES.map((name, index) => [name, index])) as Record<
  (typeof PAIR_FEATURES)[number],
  number
>;

const NO_FEATURES = zeros(PAIR_FEATURES.length);
const DIRECT_ANTONYM = 0.8;
const MAX_SPELLING_LENGTH = 40;

export function pairFeaturesOf(a: Entry, b: Entry, cosine: number): number[] {
  const features = NO_FEATURES.slice();
  const listed = a.listed?.get(b.key);
  if (a.isContent && b.isContent) {
    if (a.wordId >= 0 && b.wordId >= 0) measureLinks(a.reach, b.reach, features);
    // Where two words are each other's antonyms, readers take them so however rare the senses: "east" and "west".
    const opposition = Math.max(
      areOpposites(a, b) ? DIRECT_ANTONYM : 0,
      denialOf(a, b, cosine),
      denialOf(b, a, cosine),
      Number(haveOppositeStarts(a.key, b.key)),
    );
    features[Link.antonym] = Math.max(features[Link.antonym], opposition);
    const shared = sharedPrefixLength(a.key, b.key);
    if (shared >= MIN_STEM_LENGTH) features[Pair.prefix] = (shared / Math.min(a.key.length, b.key.length)) ** 2;
    if (shared > 0 && a.key.length + b.key.length <= MAX_SPELLING_LENGTH)
      features[Pair.trigrams] = trigramDice(a.key, b.key);
  }
  if (listed === "antonym") features[Link.antonym] = 1;
  features[Pair.listedSynonym] = Number(listed === "synonym");
  features[Pair.cosine] = 2 * cosine;
  features[Pair.highCosine] = 4 * Math.max(0, cosine - 0.55);
  // A link between rare senses counts when the vectors bear it out: "strong" and "powerful".
  const link = Math.max(features[Link.synonym], features[Link.similar], features[Link.derived]);
  features[Pair.linkedCosine] = link > features[Link.antonym] ? 2 * Math.max(0, cosine) * link ** 0.25 : 0;
  features[Pair.kindCosine] = 2 * Math.max(0, cosine) * Math.max(features[Link.hypernym], features[Link.distant]);
  features[Pair.unknown] = (Number(!a.isKnown) + Number(!b.isKnown)) / 2;
  features[Pair.sameCategory] = Number(a.category === b.category);
  features[Pair.verbs] = (Number(a.category === Category.Verb) + Number(b.category === Category.Verb)) / 2;
  features[Pair.names] = (Number(a.category === Category.Name) + Number(b.category === Category.Name)) / 2;
  features[Pair.functionWords] = (Number(!a.isContent) + Number(!b.isContent)) / 2;
  features[Pair.commoner] = Math.max(commonnessOf(a), commonnessOf(b));
  features[Pair.rarer] = Math.min(commonnessOf(a), commonnessOf(b));
  return features;
}

const OPPOSITE_PREFIXES = new Set([
  "hyper hypo",
  "ex in",
  "ex im",
  "macro micro",
  "inter intra",
  "post pre",
  "endo exo",
  "hetero homo",
  "de en",
]);
const MIN_SHARED_ENDING = 4;

/** "Overpaid" and "underpaid": one ending, after prefixes or words that are opposites. */
function haveOppositeStarts(a: string, b: string): boolean {
  for (
    let ending = 1;
    ending < Math.min(a.length, b.length) - 1 && a.charCodeAt(a.length - ending) === b.charCodeAt(b.length - ending);
    ending++
  ) {
    if (ending < MIN_SHARED_ENDING) continue;
    const [x, y] = [a.slice(0, -ending), b.slice(0, -ending)].sort();
    if (OPPOSITE_PREFIXES.has(`${x} ${y}`) || everydayThesaurus().relationsOf(x)?.get(y) === "antonym") return true;
  }
  return false;
}

/** How surely an affix makes `negative` deny `other`: fully for its own stem, less for a word nearer the stem than to it. */
function denialOf(negative: Entry, other: Entry, cosine: number): number {
  const stem = negative.affirmative;
  if (!stem || other.affirmative || other.category === Category.Name) return 0;
  const shared = sharedPrefixLength(stem.key, other.key);
  if (shared >= Math.max(3, Math.min(stem.key.length, other.key.length) - 1)) return 1;
  const stemCosine = stem.vector.cosine(other.vector);
  if (stemCosine <= 0.4 || stemCosine <= cosine + 0.1) return 0;
  // Opposites have near vectors too: "rude" is near "polite", and "impolite" does not deny it.
  const links = zeros(LINK_KINDS.length);
  measureLinks(stem.reach, other.reach, links);
  return links[Link.antonym] > links[Link.synonym] || areOpposites(stem, other) ? 0 : 0.5;
}
