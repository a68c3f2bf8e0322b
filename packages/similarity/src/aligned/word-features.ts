import { isProperName, lexicographerFile } from "@samesense/wordnet";
import { CATEGORY_COUNT, type Term } from "../lexicon/term.js";
import { DIMENSIONS, FREQUENCY_SCALE, wordUsage } from "../lexicon/word-usage.js";

const SCALARS = 8;
/** The leading dimensions of a word's vector say broadly what kind of thing it is. */
const VECTOR_FEATURES = 24;
export const WORD_FEATURE_COUNT = SCALARS + CATEGORY_COUNT + VECTOR_FEATURES;

const CONCRETE_FILES = new Set(
  ["animal", "artifact", "body", "food", "object", "plant", "substance"].map((name) => `noun.${name}`),
);

/** About -1 for a word too rare to list, and 1 for "the". */
const centered = (stored: number) => (Math.max(stored / FREQUENCY_SCALE, 2.5) - 5) / 2.5;

export const commonnessOf = ({ row }: Term) => centered(row < 0 ? 0 : wordUsage.get().formalFrequency[row]);

/** What a word's weight is learnt from. */
export function fillWordFeatures(term: Term, features: Float32Array): void {
  const { casualFrequency, vectors, scales } = wordUsage.get();
  const { row, senses } = term;
  const file = senses.length > 0 ? lexicographerFile(senses[0].synset) : "";
  features.fill(0);
  features[0] = commonnessOf(term);
  features[1] = centered(row < 0 ? 0 : casualFrequency[row]);
  features[2] = Number(!term.isKnown);
  features[3] = Number(isProperName(term.wordId));
  features[4] = Math.min(term.key.length, 12) / 6 - 1;
  features[5] = senses.length / 10;
  features[6] = Number(CONCRETE_FILES.has(file));
  features[7] = Number(file === "noun.person");
  features[SCALARS + term.category] = 1;
  if (row < 0) return;
  for (let i = 0; i < VECTOR_FEATURES; i++) {
    features[SCALARS + CATEGORY_COUNT + i] = 2 * scales[row] * vectors[row * DIMENSIONS + i];
  }
}
