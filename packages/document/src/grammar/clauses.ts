import { Category } from "../words/term.js";
import { isNominal, isVerbal, type Word, wordSet } from "../words/word.js";

const SUBJECT_PRONOUNS = wordSet("i he she we they");
const REPORTING_VERBS = wordSet("say claim report state admit confirm announce argue deny know hope promise insist");
const LOOK_AHEAD = 8;

/** The number of each word's clause. A clause is what one negation can reach, and within which roles are given. */
export function clausesOf(words: readonly Word[]): number[] {
  const clauses = new Array<number>(words.length);
  let clause = -1;
  let hasVerb = false;
  let hasPredicate = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const isFirst = index === 0 || word.sentence !== words[index - 1].sentence || word.pause === "stop";
    if (isFirst || word.key === "but" || (hasVerb && startsClause(words, index, hasPredicate))) {
      clause++;
      hasVerb = false;
      hasPredicate = false;
    }
    clauses[index] = clause;
    hasPredicate ||= word.category === Category.Verb || (hasVerb && word.category === Category.Adjective);
    hasVerb ||= isVerbal(word);
  }
  return clauses;
}

function startsClause(words: readonly Word[], index: number, hasPredicate: boolean): boolean {
  const word = words[index];
  const previous = words[index - 1];
  if (word.pos === "SCONJ" && previous.category !== Category.Negator) return verbFollows(words, index);
  if (word.category === Category.Conjunction || word.pause === "comma") {
    const nextCategory = index + 1 < words.length ? words[index + 1].category : Category.Other;
    if ((word.category === Category.Conjunction ? nextCategory : word.category) === Category.Negator)
      return word.key !== "or";
    // "Don't eat or drink" negates both verbs.
    if (word.key === "or" && nextCategory === Category.Verb) return false;
    return verbFollows(words, index);
  }
  const isRelative = word.category === Category.Question || (word.key === "that" && word.pos === "PRON");
  if (isRelative) return (hasPredicate || isNominal(previous)) && verbFollows(words, index);
  if (!hasPredicate) return false;
  if (word.category === Category.Pronoun && SUBJECT_PRONOUNS.has(word.lower)) return true;
  return previous.category === Category.Verb && REPORTING_VERBS.has(previous.key) && verbFollows(words, index);
}

/** Whether a verb comes soon, before any punctuation or other conjunction. */
function verbFollows(words: readonly Word[], from: number): boolean {
  for (let index = from; index < words.length && index <= from + LOOK_AHEAD; index++) {
    const word = words[index];
    if (index > from) {
      const isParted = word.pause === "comma" || word.pause === "stop" || word.sentence !== words[from].sentence;
      if (isParted || word.category === Category.Conjunction || word.category === Category.Question) return false;
    }
    if (isVerbal(word)) return index === from || words[index - 1].key !== "to";
  }
  return false;
}
