import { Category } from "../words/term.js";
import { isVerbal, type Word, wordSet } from "../words/word.js";
import type { Operator } from "./operators.js";

const PAST_FORMS = wordSet("was were had did 'd ’d");
const TENSELESS_FORMS = wordSet("be being been having doing done");
const UNCHANGING_VERBS = wordSet(
  "put set cut let read hit cost hurt shut quit split spread beat bet bid burst cast fit reset upset",
);

/**
 * The tense of the clause from `start` to `end`: past, perfect, present, progressive or future. Its words run from the
 * finite verb to the main one. A command, a bare participle or a clause with another modal has none.
 */
export function tenseOf(words: readonly Word[], start: number, end: number): Operator | undefined {
  let first = start;
  while (first < end && !isVerbal(words[first])) first++;
  if (first === end || (first > 0 && words[first - 1].key === "to")) return undefined;
  const { key, lower, category } = words[first];
  let last = first;
  for (let at = first + 1; at < end && words[last].category !== Category.Verb && words[at].key !== "to"; at++) {
    if (isVerbal(words[at])) last = at;
  }
  const tense = (meaning: string): Operator => ({ kind: "tense", meaning, first, last });
  if (category === Category.Modal) return key === "will" ? tense("future") : undefined;
  const main = words[last];
  if (key === "be" || key === "have" || key === "do") {
    if (PAST_FORMS.has(lower)) return tense("past");
    if (TENSELESS_FORMS.has(lower)) return undefined;
    if (key === "have" && last > first) return tense("perfect");
    if (key !== "be" || last === first || !main.lower.endsWith("ing")) return tense("present");
    return tense(
      main.key === "go" && words[last + 1]?.key === "to" && words[last + 2]?.category === Category.Verb
        ? "future"
        : "progressive",
    );
  }
  if (first === start || lower.endsWith("ing")) return undefined;
  if (lower === key) return UNCHANGING_VERBS.has(key) ? undefined : tense("present");
  return tense(lower.endsWith("s") ? "present" : "past");
}
