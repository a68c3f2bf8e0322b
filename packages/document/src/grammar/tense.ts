import { Category } from "../words/term.js";
import { isVerbal, type Word, wordSet } from "../words/word.js";
import type { Operator } from "./operators.js";

const PAST_FORMS = wordSet("was were had did 'd ’d");
const TENSELESS_FORMS = wordSet("be being been having doing done");
const UNCHANGING_VERBS = wordSet(
  "put set cut let read hit cost hurt shut quit split spread beat bet bid burst cast fit reset upset",
);

/** One for each clause that has a tense. */
export function tensesOf(words: readonly Word[], clauses: readonly number[]): Operator[] {
  const tenses: Operator[] = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (end < words.length && clauses[end] === clauses[start]) end++;
    const tense = tenseOf(words, start, end);
    if (tense) tenses.push(tense);
  }
  return tenses;
}

/**
 * The tense of the clause from `start` to `end`: past, perfect, present, progressive or future. Its words run from the
 * finite verb to the main one. A command, a bare participle or a clause with another modal has none.
 */
function tenseOf(words: readonly Word[], start: number, end: number): Operator | undefined {
  let first = start;
  while (first < end && !isVerbal(words[first])) first++;
  if (first === end || (first > 0 && words[first - 1].key === "to")) return undefined;
  let last = first;
  for (let at = first + 1; at < end && words[last].category !== Category.Verb && words[at].key !== "to"; at++) {
    if (isVerbal(words[at])) last = at;
  }
  const meaning = meaningOf(words, first, last, first === start);
  return meaning && { kind: "tense", meaning, first, last };
}

function meaningOf(words: readonly Word[], first: number, last: number, opensClause: boolean) {
  const { key, lower, category } = words[first];
  if (category === Category.Modal) return key === "will" ? "future" : undefined;
  const main = words[last];
  if (key === "be" || key === "have" || key === "do") {
    if (PAST_FORMS.has(lower)) return "past";
    if (TENSELESS_FORMS.has(lower)) return undefined;
    if (key === "have" && last > first) return "perfect";
    if (key !== "be" || last === first || !main.lower.endsWith("ing")) return "present";
    const isGoingTo = main.key === "go" && last + 2 < words.length && words[last + 1].key === "to";
    return isGoingTo && words[last + 2].category === Category.Verb ? "future" : "progressive";
  }
  if (opensClause || lower.endsWith("ing")) return undefined;
  if (lower === key) return UNCHANGING_VERBS.has(key) ? undefined : "present";
  return lower.endsWith("s") ? "present" : "past";
}
