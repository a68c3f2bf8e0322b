import type { PartOfSpeech } from "@samesense/core";
import { Category } from "./term.js";

const BY_TAG: Record<PartOfSpeech, Category> = {
  NOUN: Category.Noun,
  VERB: Category.Verb,
  ADJ: Category.Adjective,
  ADV: Category.Adverb,
  PROPN: Category.Name,
  NUM: Category.Number,
  PRON: Category.Pronoun,
  AUX: Category.Auxiliary,
  DET: Category.Determiner,
  ADP: Category.Preposition,
  CCONJ: Category.Conjunction,
  SCONJ: Category.Conjunction,
  PART: Category.Other,
  INTJ: Category.Other,
  PUNCT: Category.Other,
  SYM: Category.Symbol,
  X: Category.Noun,
};

const listed = (category: Category, keys: string) => keys.split(" ").map((key) => [key, category] as const);

/** The keys whose tag alone does not decide. */
const BY_KEY = new Map([
  ...listed(Category.Negator, "not never no none nobody nothing nowhere neither nor without non hardly scarcely"),
  ...listed(Category.Conjunction, "and"),
  ...listed(Category.Question, "who whom whose what which where when why how"),
  ...listed(Category.Modal, "can could may might must shall should will would ought"),
  ...listed(Category.Other, "one"),
  ...listed(Category.Auxiliary, "be"),
]);

export function categoryOf(key: string, pos: PartOfSpeech): Category {
  const own = BY_KEY.get(key);
  if (own === Category.Negator || own === Category.Conjunction) return own;
  const isOverruled =
    pos === "PROPN" || (own === Category.Modal && pos !== "AUX") || (own === Category.Other && pos === "NUM");
  return own === undefined || isOverruled ? BY_TAG[pos] : own;
}
