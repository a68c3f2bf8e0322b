import { Category, isNominal, NO_WORD, type Word, wordSet } from "@samesense/document";
import type { Side } from "../alignment/side.js";
import { isEquivalence } from "../alignment/word-match.js";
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
  const role = a.roles[i];
  if (role !== b.roles[j]) return false;
  const x = a.governors[i];
  const y = b.governors[j];
  if (x === NO_WORD || y === NO_WORD) return x === y || role !== "modifier";
  if (a.partnerOf(x) === y || b.partnerOf(y) === x) return true;
  // A preposition gives the role by itself when neither verb has a match elsewhere.
  const isPreposition = role !== "agent" && role !== "patient" && role !== "modifier" && role !== "of";
  return isPreposition && !(a.isMatched(x) && b.isMatched(y));
}

/** The matched words of `a` whose partners have another role. In a reordered list, another governor is no change. */
export function wordsWithChangedRole(a: Side, b: Side, lists: readonly (number | undefined)[]): number[] {
  const changed: number[] = [];
  const rolesA = a.roles;
  const rolesB = b.roles;
  for (let i = 0; i < rolesA.length; i++) {
    const j = a.links[i].partner;
    if (rolesA[i] === "" || j === NO_WORD || rolesB[j] === "" || !a.isMatched(i)) continue;
    if (shareRole(a, i, b, j) || (isMutual(a, i) && isMutual(b, j))) continue;
    if (lists[i] === undefined || rolesA[i] !== rolesB[j]) changed.push(i);
  }
  return changed;
}

const isParty = (side: Side, index: number) =>
  (side.words[index].isContent || isNominal(side.words[index])) && side.isMatched(index);

/** Two words that took each other's roles. */
export function findSwappedRoles(
  a: Side,
  b: Side,
  changed: readonly number[],
  lists: readonly (number | undefined)[],
): Clash[] {
  const clashes: Clash[] = [];
  for (let i = 0; i < a.words.length; i++) {
    if (!isParty(a, i)) continue;
    const x = a.partnerOf(i);
    const hasChanged = changed.includes(i);
    let rival = NO_WORD;
    for (let k = i + 1; k < a.words.length && k - i <= MAX_DISTANCE && rival === NO_WORD; k++) {
      if (a.words[k].sentence !== a.words[i].sentence) break;
      const y = a.partnerOf(k);
      if (!(hasChanged || y < x) || !isParty(a, k) || (lists[i] !== undefined && lists[i] === lists[k])) continue;
      if (a.words[i].key === a.words[k].key || b.words[x].sentence !== b.words[y].sentence) continue;
      if ((hasChanged && changed.includes(k) && areSwapped(a, i, k, b)) || (y < x && tookPlaces(a, i, k, b))) rival = k;
    }
    if (rival !== NO_WORD) {
      const y = a.partnerOf(rival);
      clashes.push({ kind: "role", a: [i, rival], b: [Math.min(x, y), Math.max(x, y)] });
      i = rival;
    } else if (hasChanged && isReversed(a, i, b, x)) {
      clashes.push({ kind: "role", a: [prepositionOf(a, i), i], b: [prepositionOf(b, x), x] });
    }
  }
  return clashes;
}

function prepositionOf({ words, roles }: Side, index: number): number {
  let at = index;
  while (at > 0 && index - at < 6 && words[at].key !== roles[index]) at--;
  return words[at].key === roles[index] ? at : index;
}

/** "Flights to Paris" and "flights from Paris". */
function isReversed(a: Side, i: number, b: Side, j: number): boolean {
  const other = a.roles[i] === "from" ? b.roles[j] : b.roles[j] === "from" ? a.roles[i] : "";
  if (other !== "to" && other !== "for") return false;
  const isKept = (side: Side, index: number) => isEquivalence(side.links[prepositionOf(side, index)].match);
  return isNominal(a.words[i]) && !isKept(a, i) && !isKept(b, j);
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
    side.words[index].category === Category.Verb && !side.words[index].lower.endsWith("ing");
  if ((isVerb(a, i) && isVerb(b, x)) || (isVerb(a, k) && isVerb(b, y))) return false;
  const opening = a.words[wordBefore(a.words, i)];
  if (opening && opening.key !== "be" && SYMMETRIC_WORDS.has(opening.key)) return false;
  const hasLink =
    a.words[middle].category === Category.Preposition ||
    /(s|ed)$/.test(a.words[middle].lower) ||
    a.words[middle].category === Category.Verb ||
    /^(?:[-/^<>]|[<>]=|->)$/.test(a.words[middle].key);
  for (let at = i + 1; at <= k; at++) {
    const { key, category, pause } = a.words[at];
    if (pause !== "") return false;
    const isSymmetric = SYMMETRIC_ROLES.has(key) || (SYMMETRIC_WORDS.has(key) && (key !== "be" || at === middle));
    if (at < k && (isSymmetric || (category === Category.Conjunction && key !== "than") || key === "of")) return false;
  }
  return hasLink && a.words[middle].key !== opening?.key;
}

/** Items of one list, adjectives of one noun, and the two who meet may come in any order. */
export function mayTradePlaces(side: Side, i: number, k: number): boolean {
  const { words, roles, governors } = side;
  if (words[i + 1].pos === "CCONJ" && wordBefore(words, k) === i + 1) return true;
  if (roles[i] === "" || governors[i] !== governors[k]) return false;
  return roles[i] === roles[k] || (isMutual(side, i) && isMutual(side, k));
}

function isMutual({ words, roles, governors }: Side, index: number): boolean {
  const role = roles[index];
  const governor = governors[index];
  const takesPart = role === "agent" || role === "patient" || role === "with" || role === "to";
  return takesPart && governor !== NO_WORD && SYMMETRIC_WORDS.has(words[governor].key);
}

function areSwapped(a: Side, i: number, k: number, b: Side): boolean {
  const first = a.words[i];
  const second = a.words[k];
  const x = a.partnerOf(i);
  const y = a.partnerOf(k);
  if (SYMMETRIC_ROLES.has(a.roles[i]) || SYMMETRIC_ROLES.has(a.roles[k])) return false;

  // "The king of the castle" and "the castle of the king"; "a house boat" and "a boat house".
  const isInverted = (own: number, head: number) =>
    a.governors[own] === head &&
    b.governors[a.partnerOf(head)] === a.partnerOf(own) &&
    a.roles[own] === b.roles[a.partnerOf(head)];
  if (isInverted(k, i) || isInverted(i, k)) {
    const areNouns = first.category === Category.Noun && second.category === Category.Noun;
    return (areNouns && k === i + 1 && x === y + 1) || a.roles[i] === "of" || a.roles[k] === "of";
  }
  const verb = a.governors[i] === a.governors[k] && a.governors[i] !== NO_WORD ? a.words[a.governors[i]] : undefined;
  if (mayTradePlaces(a, i, k)) return false;
  if (shareRole(a, i, b, y) && shareRole(a, k, b, x)) return true;
  // Who acts has changed, though the other party is worded differently: "owes Nina" and "owes money to Omar".
  if (!verb || verb.category !== Category.Verb || SYMMETRIC_WORDS.has(verb.key) || !a.isMatched(a.governors[i]))
    return false;
  const receives = (role: string) => role === "patient" || role === "to";
  return (
    a.roles[i] === "agent" &&
    shareRole(a, i, b, y) &&
    receives(a.roles[k]) &&
    receives(b.roles[x]) &&
    b.governors[x] === b.governors[y]
  );
}
