import { SamesenseError } from "@samesense/core";
import { lemmatize, matchKey } from "@samesense/normalizer";
import { hasWord, linkedWords, parentsOf, synsetWords, wordAt } from "@samesense/wordnet";
import { defaultJudge } from "./aligned/method.js";
import type { AnalyzedText } from "./analysis/analysis.js";
import { slipsOf } from "./lexicon/spelling.js";
import { Category, Term } from "./lexicon/term.js";
import { NEAREST_COUNT, wordUsage } from "./lexicon/word-usage.js";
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
const relatedOfTerm = new WeakMap<Term, RelatedKey[]>();

export function relatedKeys(text: AnalyzedText, index: number): readonly RelatedKey[] {
  const word = text.words[index];
  if (!word)
    throw new SamesenseError("INVALID_INPUT", `The text has ${text.words.length} words, and none at index ${index}.`);
  if (word.ignoredAs) return [];
  const own = relatedTo(word.term);
  const extra: RelatedKey[] = [];
  for (const [key, relation] of text.settings.vocabulary?.thesaurus.relationsOf(word.key) ?? []) {
    extra.push({ key, relation, score: relation === "antonym" ? 0 : 1 });
  }
  for (const { members, term } of text.grammar.phrases) if (members[0] === index) extra.push(...relatedTo(term));
  const joined = word.key + (text.words[index + 1]?.key ?? " ");
  if (word.isContent && hasWord(joined)) extra.push({ key: joined, score: 1, relation: "spelling" });
  return extra.length === 0 ? own : [...extra, ...own].sort((x, y) => y.score - x.score);
}

function relatedTo(term: Term): RelatedKey[] {
  let related = relatedOfTerm.get(term);
  if (related) return related;
  related = [];
  for (const key of candidatesOf(term)) {
    // A passing term, so that one search does not fill the cache with words that no text has used.
    const { score, relation } = defaultJudge().verdict(term, new Term(key, term.category), DEFAULT_SETTINGS);
    if (key !== term.key && (score >= MIN_SCORE || relation === "antonym")) related.push({ key, score, relation });
  }
  related.sort((x, y) => y.score - x.score);
  related = related.filter(({ relation }, rank) => rank < MAX_KEYS || relation === "antonym");
  related.push(...halvesOf(term).map((key): RelatedKey => ({ key, score: 1, relation: "spelling" })));
  related.sort((x, y) => y.score - x.score);
  relatedOfTerm.set(term, related);
  return related;
}

function candidatesOf(term: Term): Set<string> {
  const { keys, nearest } = wordUsage.get();
  const candidates = new Set(term.listed?.keys());
  if (!term.isContent || term.category === Category.Number) return candidates;
  const addWord = (id: number) => {
    const key = matchKey(wordAt(id));
    // Rare synonyms are seldom in anyone's texts, and each costs a look-up.
    if (key.includes(" ") || keys.indexOf(key) >= 0) candidates.add(key);
  };
  const senses = term.senses.filter(({ weight }) => weight >= MIN_SENSE_WEIGHT).slice(0, 4);
  for (const { synset } of senses) synsetWords(synset).forEach(addWord);
  for (const parent of senses.length > 0 ? parentsOf(senses[0].synset) : []) addWord(synsetWords(parent)[0]);
  for (const kind of ["derivation", "pertainym", "antonym"] as const) {
    for (const link of linkedWords(term.wordId, kind))
      if (senses.some(({ synset }) => synset === link.fromSynset)) addWord(link.word);
  }
  for (let rank = 0; term.row >= 0 && rank < NEAREST_COUNT; rank++)
    candidates.add(keys.at(nearest[term.row * NEAREST_COUNT + rank]));
  if (!term.isKnown && /^[a-z]+$/.test(term.key)) {
    for (const spelling of slipsOf(term.key))
      if (keys.indexOf(spelling) >= 0) candidates.add(matchKey(lemmatize(spelling)));
  }
  return candidates;
}

const MIN_HALF_LENGTH = 2;

/** "Website" as "web site", where WordNet or our own list has it written apart. */
function halvesOf({ key, isContent, listed }: Term): string[] {
  const halves: string[] = [];
  for (let cut = MIN_HALF_LENGTH; isContent && key.length <= 24 && cut <= key.length - MIN_HALF_LENGTH; cut++) {
    const apart = `${key.slice(0, cut)} ${key.slice(cut)}`;
    if (hasWord(apart) && !listed?.has(apart)) halves.push(apart);
  }
  return halves;
}
