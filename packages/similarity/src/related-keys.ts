import { SamesenseError } from "@samesense/core";
import { Category, type Document, derived, halvesOf, Term } from "@samesense/document";
import { lemmatize, matchKey } from "@samesense/normalizer";
import { isListed } from "@samesense/vectors";
import { hasWord, linkedWords, parentsOf, synsetWords, wordAt } from "@samesense/wordnet/graph";
import { addPhrasesAt, type Phrase } from "./alignment/phrases.js";
import { Entry, entryOf } from "./lexicon/entry.js";
import { slipsOf } from "./lexicon/spelling.js";
import { builtInModel } from "./model.js";
import { Passage } from "./passage.js";
import { DEFAULT_SETTINGS } from "./settings.js";
import type { Relation } from "./types.js";

export interface RelatedKey {
  key: string;
  /** The pair's score, 0 to 1. Opposites score low, but matter where "not correct" should find "incorrect". */
  score: number;
  relation: Relation | "antonym";
}

const MIN_SCORE = 0.45;
const MAX_KEYS = 16;
const MIN_SENSE_WEIGHT = 0.4;
const MAX_PHRASE_WORDS = 6;

export function relatedKeys(document: Document, index: number): readonly RelatedKey[] {
  const { words, settings } = document;
  const word = words[index];
  if (!word)
    throw new SamesenseError("INVALID_INPUT", `The text has ${words.length} words, and none at index ${index}.`);
  if (word.ignoredAs) return [];
  const own = relatedTo(word.term);
  const extra: RelatedKey[] = [];
  for (const [key, relation] of settings.vocabulary?.thesaurus.relationsOf(word.key) ?? []) {
    extra.push({ key, relation, score: relation === "antonym" ? 0 : 1 });
  }
  const phrases: Phrase[] = [];
  addPhrasesAt(new Passage(document, words.slice(index, index + MAX_PHRASE_WORDS)), 0, phrases);
  for (const { entry } of phrases) extra.push(...relatedTo(entry.term));
  const joined = word.key + (words[index + 1]?.key ?? " ");
  if (word.isContent && hasWord(joined)) extra.push({ key: joined, score: 1, relation: "spelling" });
  return extra.length === 0 ? own : [...extra, ...own].sort((x, y) => y.score - x.score);
}

const relatedTo = derived((term: Term): RelatedKey[] => {
  const entry = entryOf(term);
  const related: RelatedKey[] = [];
  for (const key of candidatesOf(entry)) {
    // A passing term, so that one search does not fill the cache with words that no text has used.
    const { score, relation } = builtInModel().matcher.matchEntries(
      entry,
      new Entry(new Term(key, term.category)),
      DEFAULT_SETTINGS,
    );
    if (key !== term.key && (score >= MIN_SCORE || relation === "antonym")) related.push({ key, score, relation });
  }
  const apart = term.isContent ? halvesOf(term.key).join(" ") : "";
  if (apart && hasWord(apart) && !entry.listed?.has(apart))
    related.push({ key: apart, score: 1, relation: "spelling" });
  return related
    .sort((x, y) => y.score - x.score)
    .filter(({ relation }, rank) => rank < MAX_KEYS || relation === "antonym");
});

function candidatesOf(entry: Entry): Set<string> {
  const candidates = new Set(entry.listed?.keys());
  if (!entry.isContent || entry.category === Category.Number) return candidates;
  const addWord = (id: number) => {
    const key = matchKey(wordAt(id));
    // Rare synonyms are seldom in anyone's texts, and each costs a look-up.
    if (key.includes(" ") || isListed(key)) candidates.add(key);
  };
  const senses = entry.senses.filter(({ weight }) => weight >= MIN_SENSE_WEIGHT).slice(0, 4);
  for (const { synset } of senses) synsetWords(synset).forEach(addWord);
  for (const parent of senses.length > 0 ? parentsOf(senses[0].synset) : []) addWord(synsetWords(parent)[0]);
  for (const kind of ["derivation", "pertainym", "antonym"] as const) {
    for (const link of linkedWords(entry.wordId, kind))
      if (senses.some(({ synset }) => synset === link.fromSynset)) addWord(link.word);
  }
  if (!entry.isKnown && /^[a-z]+$/.test(entry.key)) {
    for (const spelling of slipsOf(entry.key)) if (isListed(spelling)) candidates.add(matchKey(lemmatize(spelling)));
  }
  return candidates;
}
