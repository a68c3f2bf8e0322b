import type { PartOfSpeech } from "@samesense/core";
import { Category } from "./term.js";
import { wordSet } from "./word.js";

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

const NEGATORS = wordSet("not never no none nobody nothing nowhere neither nor without non hardly scarcely");
const QUESTION_WORDS = wordSet("who whom whose what which where when why how");
const MODALS = wordSet("can could may might must shall should will would ought");

export function categoryOf(key: string, pos: PartOfSpeech): Category {
  if (NEGATORS.has(key)) return Category.Negator;
  if (key === "and") return Category.Conjunction;
  if (pos === "PROPN") return Category.Name;
  if (QUESTION_WORDS.has(key)) return Category.Question;
  if (pos === "AUX" && MODALS.has(key)) return Category.Modal;
  if (key === "one" && pos !== "NUM") return Category.Other;
  return key === "be" ? Category.Auxiliary : BY_TAG[pos];
}
