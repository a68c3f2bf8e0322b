import { isStopWord, memoize } from "@samesense/core";
import { type Document, halvesOf, partsOf, type Word } from "@samesense/document";
import { lemmatize, matchKey } from "@samesense/normalizer";
import type { Comparer, RelatedKey } from "@samesense/similarity";
import type { QueryPlan, WeightedTerm } from "../types.js";
import { outlineOf, termOf, termsOfWordless } from "./terms.js";

/** OpenSearch allows 1,024 clauses in a query, and a group is one too. */
const MAX_GROUPS = 200;
const MAX_TERMS = 800;

const STOP_WORD_WEIGHT = 0.6;
/** The same spelling under another part of speech: the tagger has little to go on in a short query. */
const OTHER_READING_WEIGHT = 0.8;
const PART_WEIGHT = 0.3;
const JOINED_WEIGHT = 0.8;
const OUTLINE_WEIGHT = 0.3;
/** Well below 1, since a related word is often rarer than the query's own, and BM25 rewards that. */
const RELATED_WEIGHT = 0.6;
/** A correction, or a synonym from the user's vocabulary. */
const EQUAL_WEIGHT = 0.9;
const ANTONYM_WEIGHT = 0.3;

const readingsOf = memoize(10_000, (text) => {
  const spelling = matchKey(text);
  return [...new Set([spelling, matchKey(lemmatize(spelling, "NOUN")), matchKey(lemmatize(spelling, "VERB"))])];
});

/** Terms with their weights. A term that is offered twice keeps the higher. */
class Group extends Map<string, number> {
  offer(term: string, weight: number): void {
    if (weight > (this.get(term) ?? 0)) this.set(term, weight);
  }
}

export function planOf(query: Document, comparer: Comparer, expand: boolean): QueryPlan {
  if (query.words.length === 0) return termsOfWordless(query.text).map((term) => [{ term, weight: 1 }]);
  const groups = new Map<string, Group>();
  const groupOf = (term: string, weight: number) => {
    const group = groups.get(term) ?? new Group();
    group.offer(term, weight);
    groups.set(term, group);
    return group;
  };
  const ownTerms = new Set(query.words.map(({ key }) => termOf(key)));
  for (const [index, word] of query.words.entries()) {
    if (groups.size >= MAX_GROUPS) break;
    if (word.isFrame) continue;
    const weight = word.isStopWord ? STOP_WORD_WEIGHT : 1;
    const group = groupOf(termOf(word.key), weight);
    const related = expand ? comparer.relatedKeys(query, index) : [];
    // A misspelt word only seems to have parts: "pas" and "word".
    const isMisspelt = related.some(({ relation, score }) => relation === "spelling" && score < 1);
    const parts = isMisspelt ? [] : partsOf(word);
    for (const part of parts) groupOf(termOf(part), PART_WEIGHT);
    if (expand && word.isContent && !word.ignoredAs) {
      // "Smart watch" finds "smartwatch", and "bluefin" finds "Blue Fin".
      for (const other of [index - 1, index]) {
        const [left, right] = [query.words[other], query.words[other + 1]];
        if (left && right && (right.pause === "" || right.pause === "hyphen"))
          group.offer(termOf(left.lower + right.key), JOINED_WEIGHT);
      }
      if (parts.length === 0)
        for (const half of halvesOf(word.key)) if (!ownTerms.has(half)) group.offer(termOf(half), PART_WEIGHT);
    }
    const outline = expand && word.isContent && outlineOf(word.key);
    if (outline) group.offer(outline, OUTLINE_WEIGHT);
    for (const other of alternativesOf(word, related)) {
      // Otherwise one word of a passage would answer two of the query's.
      if (!ownTerms.has(other.term)) group.offer(other.term, weight * other.weight);
    }
  }
  return withinLimits([...groups.values()].slice(0, MAX_GROUPS));
}

/** The terms that may stand for a word, other than its own. */
function alternativesOf(word: Word, relatedKeys: readonly RelatedKey[]): WeightedTerm[] {
  const alternatives: WeightedTerm[] = [];
  if (word.isContent && !word.ignoredAs && !word.value) {
    for (const key of readingsOf(word.spelling)) alternatives.push({ term: termOf(key), weight: OTHER_READING_WEIGHT });
  }
  for (const { key, score, relation } of relatedKeys) {
    const weight =
      relation === "antonym"
        ? ANTONYM_WEIGHT
        : relation === "spelling" || score === 1
          ? EQUAL_WEIGHT
          : RELATED_WEIGHT * score;
    alternatives.push({ term: termOf(key), weight });
    if (!key.includes(" ")) continue;
    // Only the user's own phrases are indexed whole.
    const parts = key.split(" ");
    for (const part of parts)
      if (!isStopWord(part)) alternatives.push({ term: termOf(part), weight: weight / parts.length });
  }
  return alternatives;
}

function withinLimits(groups: readonly Group[]): QueryPlan {
  const plan = groups.map((group) => Array.from(group, ([term, weight]) => ({ term, weight })));
  if (plan.reduce((count, group) => count + group.length, 0) <= MAX_TERMS) return plan;
  const share = Math.floor(MAX_TERMS / plan.length);
  return plan.map(([own, ...others]) => [own, ...others.sort((x, y) => y.weight - x.weight)].slice(0, share));
}
