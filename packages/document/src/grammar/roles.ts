import { Category } from "../words/term.js";
import { isNominal, isVerbal, NO_WORD, type Word, wordSet } from "../words/word.js";

/** Verbs whose first object receives the second: "owes Omar money" is "owes money to Omar". */
const GIVING_VERBS = wordSet("give send owe lend pay tell show offer sell teach hand bring promise award grant mail");
const SAME_PREPOSITION = new Map([
  ["into", "to"],
  ["onto", "to"],
  ["toward", "to"],
  ["towards", "to"],
  ["upon", "on"],
]);

/** For each word: `agent`, `patient`, `modifier`, a preposition or "", and the index of the word that it attaches to. */
export interface Roles {
  roles: string[];
  governors: number[];
}

/**
 * Gives each noun, number and adjective a role and the word that it attaches to, from word order and prepositions.
 * A passive's subject is the patient and its "by" phrase the agent, as in the active.
 */
export function rolesOf(words: readonly Word[], clauses: readonly number[]): Roles {
  const found: Roles = { roles: new Array(words.length), governors: new Array(words.length) };
  for (let index = 0; index < words.length; index++) {
    found.roles[index] = "";
    found.governors[index] = NO_WORD;
  }
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (end < words.length && clauses[end] === clauses[start]) end++;
    markClause(words, start, end, found);
  }
  return found;
}

function markClause(words: readonly Word[], start: number, end: number, found: Roles): void {
  const mainVerb = findMainVerb(words, start, end);
  const isPassiveClause = mainVerb !== NO_WORD && isPassive(words, mainVerb, start);
  let verb = mainVerb;
  let previousHead = NO_WORD;
  for (let index = start; index < end; index++) {
    if (words[index].category === Category.Verb && index > mainVerb) verb = index;
    if (!startsNounPhrase(words[index])) continue;
    const first = index;
    const followsGivingVerb = first - 1 === verb && verb !== NO_WORD && GIVING_VERBS.has(words[verb].key);
    while (
      index + 1 < end &&
      (joinsAdjectives(words, index + 1) || continuesNounPhrase(words[index], words[index + 1], followsGivingVerb))
    )
      index++;

    const before = first > start ? words[first - 1] : undefined;
    const isListed =
      before?.category === Category.Conjunction
        ? previousHead === first - 2
        : words[first].pause === "comma" && previousHead === first - 1;
    let role: string;
    let governor = verb;
    if (before && (before.category === Category.Preposition || before.key === "than" || before.key === "to")) {
      role = SAME_PREPOSITION.get(before.key) ?? before.key;
      if (role === "by" && verb !== NO_WORD && isPassive(words, verb, start)) role = "agent";
      else if (role === "of" && previousHead !== NO_WORD) governor = previousHead;
    } else if (isListed && previousHead !== NO_WORD) {
      role = found.roles[previousHead];
      governor = found.governors[previousHead];
    } else if (index < mainVerb) {
      role = isPassiveClause ? "patient" : "agent";
    } else if (followsGivingVerb && index + 1 < end && startsNounPhrase(words[index + 1])) {
      role = "to";
    } else {
      role = verb === NO_WORD ? "topic" : "patient";
    }
    markNounPhrase(words, first, index, role, governor, found);
    previousHead = index;
  }
}

/** The first full verb, or else a form of "be" or "have" standing alone. */
function findMainVerb(words: readonly Word[], start: number, end: number): number {
  let auxiliary = NO_WORD;
  for (let index = start; index < end; index++) {
    if (words[index].category === Category.Verb) return index;
    if (auxiliary === NO_WORD && isVerbal(words[index])) auxiliary = index;
  }
  return auxiliary;
}

function isPassive(words: readonly Word[], verb: number, start: number): boolean {
  if (words[verb].category !== Category.Verb || words[verb].lower.endsWith("ing")) return false;
  if (verb + 1 < words.length && words[verb + 1].key === "by" && words[verb].lower !== words[verb].key) return true;
  for (let index = verb - 1; index >= start; index--) {
    const { key, category } = words[index];
    if (key === "be" || key === "get") return true;
    if (category !== Category.Adverb && category !== Category.Negator) break;
  }
  return false;
}

const POSSESSIVES = wordSet("my your his its our their");
const isPossessive = (word: Word) => word.pos === "PART" && word.key.startsWith("'");
const isDeterminer = (word: Word) =>
  word.category === Category.Determiner || (word.pos === "PRON" && POSSESSIVES.has(word.lower));

const startsNounPhrase = (word: Word) =>
  isNominal(word) || word.category === Category.Adjective || word.category === Category.Determiner || word.key === "no";

/** The "and" of "a black and white dog". */
const joinsAdjectives = (words: readonly Word[], index: number) =>
  words[index].pos === "CCONJ" &&
  words[index - 1].category === Category.Adjective &&
  words[index + 1]?.category === Category.Adjective &&
  words[index + 2]?.isContent;

function continuesNounPhrase(word: Word, next: Word, followsGivingVerb: boolean): boolean {
  if (next.pause === "comma") return word.category === Category.Adjective && next.category === Category.Adjective;
  if (isPossessive(next)) return true;
  if (!startsNounPhrase(next) || next.category === Category.Pronoun) return false;
  if (!isNominal(word) || isDeterminer(word)) return true;
  if (word.category === Category.Pronoun) return word.key === "she" && !followsGivingVerb && next.isContent;
  if (next.category === Category.Determiner) return false;
  return !(followsGivingVerb && word.category === Category.Name && next.category !== Category.Name);
}

function markNounPhrase(
  words: readonly Word[],
  first: number,
  last: number,
  role: string,
  governor: number,
  { roles, governors }: Roles,
): void {
  let head = last;
  let headRole = role;
  let headGovernor = governor;
  for (let index = last; index >= first; index--) {
    const word = words[index];
    if (isPossessive(word) && index < last) {
      // "The baker's van" is "the van of the baker".
      headRole = "of";
      headGovernor = head;
      head = index - 1;
    } else if (word.category >= Category.Determiner) {
    } else if (
      index === head ||
      (word.category === Category.Name && roles[index + 1] === headRole && words[head].category === Category.Name)
    ) {
      roles[index] = headRole;
      governors[index] = headGovernor;
    } else {
      roles[index] = isDeterminer(word) ? "of" : "modifier";
      governors[index] = head;
    }
  }
}
