import type { Side } from "../aligned/side.js";
import { isNominal, NO_WORD, type Word, wordSet } from "../analysis/word.js";
import { Category } from "../lexicon/term.js";
import type { Clash } from "./clash.js";

/** Words whose two parties may change places: "Tom met Ann". */
const SYMMETRIC_WORDS = wordSet(
  `be meet marry wed resemble equal match border adjoin touch date divorce compare mix combine merge blend connect link
   join pair share differ agree collide talk speak chat play face fight swap exchange`,
);
const SYMMETRIC_ROLES = wordSet("vs versus between like near beside alongside");
const MAX_DISTANCE = 30;

/** Whether word `i` of `a` and word `j` of `b` have one role, under words that are partners. */
export function shareRole(a: Side, i: number, b: Side, j: number): boolean {
  const x = a.words[i];
  const y = b.words[j];
  if (x.role !== y.role) return false;
  if (x.governor === NO_WORD || y.governor === NO_WORD) return x.governor === y.governor || x.role !== "modifier";
  const partner = a.partnerOf(x.governor);
  if (partner === y.governor || b.partnerOf(y.governor) === x.governor) return true;
  // A preposition gives the role by itself when neither verb has a match elsewhere.
  const isPreposition = x.role !== "agent" && x.role !== "patient" && x.role !== "modifier" && x.role !== "of";
  return isPreposition && !(a.isMatched(x.governor) && b.isMatched(y.governor));
}

/** The matched words of `a` whose partners have another role. */
export function wordsWithChangedRole(a: Side, b: Side): number[] {
  const changed: number[] = [];
  for (let i = 0; i < a.words.length; i++) {
    const j = a.partnerOf(i);
    if (a.words[i].role === "" || j === NO_WORD || b.words[j].role === "" || !a.isMatched(i)) continue;
    if (!shareRole(a, i, b, j) && !(isMutual(a.words, a.words[i]) && isMutual(b.words, b.words[j]))) changed.push(i);
  }
  return changed;
}

/** Two words that took each other's roles. */
export function findSwappedRoles(a: Side, b: Side, changed: readonly number[]): Clash[] {
  const clashes: Clash[] = [];
  const isParty = (index: number) => (a.words[index].isContent || isNominal(a.words[index])) && a.isMatched(index);
  for (let i = 0; i < a.words.length; i++) {
    if (!isParty(i)) continue;
    const x = a.partnerOf(i);
    const hasChanged = changed.includes(i);
    let rival = NO_WORD;
    for (let k = i + 1; k < a.words.length && k - i <= MAX_DISTANCE && rival === NO_WORD; k++) {
      if (a.words[k].sentence !== a.words[i].sentence) break;
      const y = a.partnerOf(k);
      if (!(hasChanged || y < x) || !isParty(k)) continue;
      if (a.words[i].key === a.words[k].key || b.words[x].sentence !== b.words[y].sentence) continue;
      if ((hasChanged && changed.includes(k) && areSwapped(a, i, k, b)) || (y < x && tookPlaces(a, i, k, b))) rival = k;
    }
    if (rival !== NO_WORD) {
      const y = a.partnerOf(rival);
      clashes.push({ kind: "role", a: [i, rival], b: [Math.min(x, y), Math.max(x, y)] });
      i = rival;
    } else if (hasChanged && isReversed(a, i, b, x)) {
      clashes.push({ kind: "role", a: [prepositionOf(a.words, i), i], b: [prepositionOf(b.words, x), x] });
    }
  }
  return clashes;
}

function prepositionOf(words: readonly Word[], index: number): number {
  let at = index;
  while (at > 0 && index - at < 6 && words[at].key !== words[index].role) at--;
  return words[at].key === words[index].role ? at : index;
}

/** "Flights to Paris" and "flights from Paris". */
function isReversed(a: Side, i: number, b: Side, j: number): boolean {
  const roles = [a.words[i].role, b.words[j].role].sort().join();
  if (roles !== "from,to" && roles !== "for,from") return false;
  return isNominal(a.words[i]) && !a.isMatched(prepositionOf(a.words, i)) && !b.isMatched(prepositionOf(b.words, j));
}

/** The nearest word before `index` that is not an article, or `NO_WORD` at the start of the sentence. */
function wordBefore(words: readonly Word[], index: number): number {
  let at = index - 1;
  while (at >= 0 && words[at].category === Category.Determiner) at--;
  return at >= 0 && index >= 0 && words[at].sentence === words[index].sentence ? at : NO_WORD;
}

const MAX_FRAME_WORDS = 5;

/** "P x M y" and "P y M x". This needs no tags, so it holds where they are wrong: "Stress causes smoking". */
function tookPlaces(a: Side, i: number, k: number, b: Side): boolean {
  const x = a.partnerOf(i);
  const y = a.partnerOf(k);
  const middle = wordBefore(a.words, k);
  if (
    middle <= i ||
    k - i > MAX_FRAME_WORDS ||
    a.partnerOf(middle) !== wordBefore(b.words, x) ||
    a.partnerOf(middle) <= y
  )
    return false;
  if (a.partnerOf(wordBefore(a.words, i)) !== wordBefore(b.words, y)) return false;
  const isVerb = (side: Side, index: number) =>
    side.words[index].category === Category.Verb && !/ing$/.test(side.words[index].text);
  if ((isVerb(a, i) && isVerb(b, x)) || (isVerb(a, k) && isVerb(b, y))) return false;
  const opening = a.words[wordBefore(a.words, i)];
  if (opening && opening.key !== "be" && SYMMETRIC_WORDS.has(opening.key)) return false;
  const hasLink =
    a.words[middle].category === Category.Preposition ||
    /(s|ed)$/.test(a.words[middle].text) ||
    a.words[middle].category === Category.Verb;
  for (let at = i + 1; at <= k; at++) {
    const { key, category, pause } = a.words[at];
    if (pause !== "") return false;
    const isSymmetric = SYMMETRIC_ROLES.has(key) || (SYMMETRIC_WORDS.has(key) && (key !== "be" || at === middle));
    if (at < k && (isSymmetric || (category === Category.Conjunction && key !== "than") || key === "of")) return false;
  }
  return hasLink && a.words[middle].key !== opening?.key;
}

/** Items of one list, adjectives of one noun, and the two who meet may come in any order. */
export function mayTradePlaces(words: readonly Word[], i: number, k: number): boolean {
  const x = words[i];
  const y = words[k];
  if (words[i + 1].pos === "CCONJ" && wordBefore(words, k) === i + 1) return true;
  if (x.role === "" || x.governor !== y.governor) return false;
  if (x.role === y.role) return true;
  return isMutual(words, x) && isMutual(words, y);
}

function isMutual(words: readonly Word[], { role, governor }: Word): boolean {
  const isParty = role === "agent" || role === "patient" || role === "with" || role === "to";
  return isParty && governor !== NO_WORD && SYMMETRIC_WORDS.has(words[governor].key);
}

function areSwapped(a: Side, i: number, k: number, b: Side): boolean {
  const first = a.words[i];
  const second = a.words[k];
  const x = a.partnerOf(i);
  const y = a.partnerOf(k);
  if (SYMMETRIC_ROLES.has(first.role) || SYMMETRIC_ROLES.has(second.role)) return false;

  // "The king of the castle" and "the castle of the king"; "a house boat" and "a boat house".
  const isInverted = (own: number, head: number) =>
    a.words[own].governor === head &&
    b.words[a.partnerOf(head)].governor === a.partnerOf(own) &&
    a.words[own].role === b.words[a.partnerOf(head)].role;
  if (isInverted(k, i) || isInverted(i, k)) {
    const areNouns = first.category === Category.Noun && second.category === Category.Noun;
    return (areNouns && k === i + 1 && x === y + 1) || first.role === "of" || second.role === "of";
  }
  const verb = first.governor === second.governor && first.governor !== NO_WORD ? a.words[first.governor] : undefined;
  if (mayTradePlaces(a.words, i, k)) return false;
  if (shareRole(a, i, b, y) && shareRole(a, k, b, x)) return true;
  // Who acts has changed, though the other party is worded differently: "owes Nina" and "owes money to Omar".
  if (!verb || verb.category !== Category.Verb || SYMMETRIC_WORDS.has(verb.key) || !a.isMatched(first.governor))
    return false;
  const receives = (role: string) => role === "patient" || role === "to";
  return (
    first.role === "agent" &&
    shareRole(a, i, b, y) &&
    receives(second.role) &&
    receives(b.words[x].role) &&
    b.words[x].governor === b.words[y].governor
  );
}
