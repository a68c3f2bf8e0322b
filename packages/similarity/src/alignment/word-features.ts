import { Category } from "@samesense/document";
import type { Entry } from "../lexicon/entry.js";

const SCALARS = 5;
const CATEGORY_COUNT = Category.Other + 1;
/** The leading dimensions of a word's vector say broadly what kind of thing it is. */
const VECTOR_FEATURES = 16;
export const WORD_FEATURE_COUNT = SCALARS + CATEGORY_COUNT + VECTOR_FEATURES;

/** About -1 for a word too rare to list, and 1 for "the". */
export const commonnessOf = ({ vector }: Entry) => 1 - Math.log(1 + vector.rank) / 5.2;

/** What a word's weight is learnt from. */
export function fillWordFeatures(entry: Entry, features: number[]): void {
  features[0] = commonnessOf(entry);
  features[1] = Math.min(entry.vector.weight, 2) - 0.7;
  features[2] = Number(!entry.isKnown);
  features[3] = Number(entry.wordId < 0 && entry.isContent);
  features[4] = Math.min(entry.key.length, 12) / 6 - 1;
  for (let i = 0; i < CATEGORY_COUNT; i++) features[SCALARS + i] = i === entry.category ? 1 : 0;
  for (let i = 0; i < VECTOR_FEATURES; i++) features[SCALARS + CATEGORY_COUNT + i] = 3 * entry.vector.at(i);
}
