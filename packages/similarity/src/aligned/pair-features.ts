import { trigramDice } from "@samesense/trigram";
import { synsetClass } from "@samesense/wordnet";
import { synsetWup } from "@samesense/wup";
import { LINK_KINDS, Link, measureLinks } from "../lexicon/sense-links.js";
import { sharedPrefixLength } from "../lexicon/spelling.js";
import { areOpposites, Category, type Term } from "../lexicon/term.js";
import { rowCosine } from "../lexicon/word-usage.js";
import { commonnessOf } from "./word-features.js";

const OTHER_FEATURES = [
  "company",
  "closeCompany",
  "noCompany",
  "wuPalmer",
  "trigrams",
  "prefix",
  "listedSynonym",
  "linkedCompany",
  "kindCompany",
  "numberRatio",
  "sameCategory",
  "verbs",
  "names",
  "numbers",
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

const DIRECT_ANTONYM = 0.8;
const MIN_STEM_LENGTH = 4;

export function fillPairFeatures(a: Term, b: Term, features: Float32Array): void {
  features.fill(0);
  measureLinks(a.reach, b.reach, features);
  const listed = a.listed?.get(b.key);
  if (listed === "antonym" || negatesByAffix(a, b) || negatesByAffix(b, a)) features[Link.antonym] = 1;
  // Where two words are each other's antonyms, readers take them so however rare the senses: "east" and "west".
  if (areOpposites(a, b)) features[Link.antonym] = Math.max(features[Link.antonym], DIRECT_ANTONYM);
  features[Pair.listedSynonym] = Number(listed === "synonym");

  if (a.row >= 0 && b.row >= 0) setCompany(features, rowCosine(a.row, b.row));
  else features[Pair.noCompany] = 1;

  const areNumbers = a.category === Category.Number && b.category === Category.Number;
  if (areNumbers) {
    features[Pair.numberRatio] = ratioOf(Number(a.key), Number(b.key));
  } else if (a.isContent && b.isContent) {
    features[Pair.wuPalmer] = firstSenseWup(a, b);
    if (a.isOneWord && b.isOneWord) {
      features[Pair.trigrams] = trigramDice(a.key, b.key);
      const shared = sharedPrefixLength(a.key, b.key);
      if (shared >= MIN_STEM_LENGTH) features[Pair.prefix] = (shared / Math.min(a.key.length, b.key.length)) ** 2;
    }
  }
  features[Pair.sameCategory] = Number(a.category === b.category);
  features[Pair.verbs] = (Number(a.category === Category.Verb) + Number(b.category === Category.Verb)) / 2;
  features[Pair.names] = (Number(a.category === Category.Name) + Number(b.category === Category.Name)) / 2;
  features[Pair.numbers] = Number(areNumbers);
  features[Pair.functionWords] = (Number(!a.isContent) + Number(!b.isContent)) / 2;
  features[Pair.commoner] = Math.max(commonnessOf(a), commonnessOf(b));
  features[Pair.rarer] = Math.min(commonnessOf(a), commonnessOf(b));
}

/** `closeness` is how alike the company of two words is, up to 1. */
export function setCompany(features: Float32Array, closeness: number): void {
  features[Pair.company] = 2 * closeness;
  features[Pair.closeCompany] = 4 * Math.max(0, closeness - 0.55);
  features[Pair.noCompany] = 0;
  // A link between rare senses counts when the words' company bears it out: "strong" and "powerful".
  const link = Math.max(features[Link.synonym], features[Link.similar], features[Link.derived]);
  features[Pair.kindCompany] = 2 * Math.max(0, closeness) * Math.max(features[Link.hypernym], features[Link.distant]);
  features[Pair.linkedCompany] = link > features[Link.antonym] ? 2 * Math.max(0, closeness) * link ** 0.25 : 0;
}

/** Near 1 only for values a few percent apart. */
function ratioOf(a: number, b: number): number {
  return a * b > 0 && Number.isFinite(a * b) ? Math.min(a / b, b / a) ** 8 : 0;
}

function firstSenseWup(a: Term, b: Term): number {
  if (a.senses.length === 0 || b.senses.length === 0) return 0;
  const wordClass = synsetClass(a.senses[0].synset);
  const hasHierarchy = wordClass === "noun" || wordClass === "verb";
  if (!hasHierarchy || wordClass !== synsetClass(b.senses[0].synset)) return 0;
  return synsetWup(a.senses[0].synset, b.senses[0].synset) ** 2;
}

/** "Unlock" and "lock", "harmless" and "harmful". WordNet lists the irregular prefixes ("in-", "dis-") itself. */
function negatesByAffix({ key, isKnown }: Term, positive: Term): boolean {
  if (positive.key.length < 3 || !positive.isContent || !positive.isKnown) return false;
  if (key.endsWith("less")) return positive.key === `${key.slice(0, -4)}ful`;
  const prefix = key.startsWith("un") ? 2 : key.startsWith("non") ? 3 : !isKnown && key.startsWith("de") ? 2 : 0;
  if (prefix === 0 || positive.category === Category.Name) return false;
  const stem = key.slice(prefix).replace(/^-/, "");
  return stem.startsWith(positive.key) && /^(.?ed|d|n|en)?$/.test(stem.slice(positive.key.length));
}
