import { Category, isCapitalized, partsOf, type Word } from "@samesense/document";
import type { Settings } from "../settings.js";
import { addPhrasesAt, type Phrase } from "./phrases.js";
import { GOOD_MATCH, indexesFrom, linkPhrases, type Side } from "./side.js";
import { ABBREVIATION, COMPOUND, type WordMatch } from "./word-match.js";

/** Links several words to one or to several: compounds, initials, and phrases of like or opposite meaning. */
export function linkMultiwords(a: Side, b: Side, settings: Settings): void {
  const freeA = freeWords(a);
  const freeB = freeWords(b);
  if (freeA.length === 0 || freeB.length === 0) return;
  linkSpelledApart(a, freeA, b, freeB);
  linkSpelledApart(b, freeB, a, freeA);

  const phrasesA = openPhrases(a);
  const phrasesB = openPhrases(b);
  if (phrasesA.length === 0 && phrasesB.length === 0) return;
  const candidates: Candidate[] = [];
  if (phrasesA.length > 0) addCandidates(candidates, a, phrasesA, withSingles(phrasesB.slice(), b, freeB), settings);
  if (phrasesB.length > 0) addCandidates(candidates, a, withSingles([], a, freeA), phrasesB, settings);
  if (candidates.length > 0) linkCandidates(a, b, candidates);
}

interface Candidate {
  x: Phrase;
  y: Phrase;
  match: WordMatch;
  priority: number;
}

function withSingles(phrases: Phrase[], { entries }: Side, free: readonly number[]): Phrase[] {
  for (let at = 0; at < free.length; at++) phrases.push({ members: [free[at]], entry: entries[free[at]] });
  return phrases;
}

function addCandidates(candidates: Candidate[], a: Side, xs: Phrase[], ys: Phrase[], settings: Settings): void {
  const { matcher } = settings.model();
  for (let i = 0; i < xs.length; i++) {
    for (let j = 0; j < ys.length; j++) {
      const x = xs[i];
      const y = ys[j];
      // "Ascending order" and "descending order" differ by one word, which is better judged alone.
      const hasOneHead =
        x.members.length > 1 &&
        y.members.length > 1 &&
        a.words[x.members[1]].isContent &&
        a.partnerOf(x.members[1]) === y.members[1];
      if (hasOneHead && !x.entry.listed) continue;
      const match = matcher.matchEntries(x.entry, y.entry, settings);
      const isOpposite = match.relation === "antonym";
      if (!isOpposite && (match.relation === "related" || match.score < GOOD_MATCH)) continue;
      const priority = (isOpposite ? 0 : match.score) + 0.1 * (x.members.length + y.members.length);
      candidates.push({ x, y, match, priority });
    }
  }
}

function linkCandidates(a: Side, b: Side, candidates: Candidate[]): void {
  for (const { x, y, match } of candidates.sort((p, q) => q.priority - p.priority)) {
    if (isOpen(a, x) && isOpen(b, y) && takesNoOthersWord(a, x, y) && takesNoOthersWord(b, y, x)) {
      linkPhrases(a, x.members, b, y.members, match);
    }
  }
}

function freeWords(side: Side): number[] {
  const free: number[] = [];
  for (let index = 0; index < side.words.length; index++) if (side.isFree(index)) free.push(index);
  return free;
}

function isOpen(side: Side, { members }: Phrase): boolean {
  let hasFree = false;
  for (let at = 0; at < members.length; at++) {
    if (side.links[members[at]].phrase) return false;
    hasFree ||= side.isFree(members[at]);
  }
  return hasFree;
}

/** Those with a free word. Where the first two are content words with partners, the other text has that phrase too. */
function openPhrases(side: Side): Phrase[] {
  const phrases: Phrase[] = [];
  const { words } = side;
  for (let first = 0; first + 1 < words.length; first++) {
    const mayBeOpen = side.isFree(first) || side.isFree(first + 1) || words[first].category === Category.Verb;
    if (mayBeOpen) addPhrasesAt(side.passage, first, phrases);
  }
  return phrases.length > 0 ? phrases.filter((phrase) => isOpen(side, phrase)) : phrases;
}

/** A content word that is linked outside the other phrase stays as it is. */
const takesNoOthersWord = (side: Side, own: Phrase, other: Phrase) =>
  own.members.every(
    (index) => side.isFree(index) || !side.words[index].isContent || other.members.includes(side.partnerOf(index)),
  );

/** "Login" and "log in"; "maxRetryCount" and "max retry count"; "UN" and "United Nations". */
function linkSpelledApart(side: Side, free: readonly number[], other: Side, othersFree: readonly number[]): void {
  for (let at = 0; at < free.length; at++) {
    const { lower } = side.words[free[at]];
    const initial = lower.charCodeAt(0);
    for (let each = 0; each < othersFree.length; each++) {
      const first = othersFree[each];
      if (other.words[first].lower.charCodeAt(0) === initial && first + 1 < other.words.length) {
        linkIfSpelledApart(side, free[at], other, first);
      }
    }
  }
}

function linkIfSpelledApart(side: Side, index: number, other: Side, first: number): void {
  if (!side.isFree(index) || !other.isFree(first)) return;
  const word = side.words[index];
  const compoundEnd = lastOfCompound(word, other.words, first);
  const last =
    compoundEnd < 0 && isCapitalized(word) && INITIALS.test(word.spelling)
      ? lastOfInitials(word, other.words, first)
      : compoundEnd;
  if (last <= first) return;
  const members = indexesFrom(first, last);
  if (members.every((member) => !other.links[member].phrase)) {
    linkPhrases(side, [index], other, members, compoundEnd < 0 ? ABBREVIATION : COMPOUND);
  }
}

const INITIALS = /^[A-Z]\.?(?:[ao]?[A-Z]\.?){1,5}s?$/;

/** The last word of a run from `first` that spells `word` when joined, or -1. */
function lastOfCompound(word: Word, words: readonly Word[], first: number): number {
  const opening = words[first];
  const second = words[first + 1];
  if (
    word.lower.length <= opening.key.length ||
    !(word.lower.startsWith(opening.key) || word.lower.startsWith(opening.lower))
  )
    return -1;
  if (second.pause === "comma" || second.pause === "stop" || word.value?.kind === "number") return -1;
  const whole = word.key.replace("-", "");
  if (whole === opening.key + second.key || word.lower.replace("-", "") === opening.lower + second.lower)
    return first + 1;
  const parts = word.value && word.value.kind !== "code" ? [] : partsOf(word);
  return parts.length > 1 && parts.every((part, at) => words[first + at]?.key === part) ? first + parts.length - 1 : -1;
}

/** The last word of a run from `first` whose initials spell `word`, skipping words such as "of"; or -1. */
function lastOfInitials(word: Word, words: readonly Word[], first: number): number {
  const letters = word.spelling.replace(/\.|s$/g, "").toLowerCase();
  let matched = 0;
  for (let index = first; index < words.length; index++) {
    const candidate = words[index];
    if (index > first && (candidate.pause === "comma" || candidate.pause === "stop")) return -1;
    // Two lower-case words have any two initials by chance, unless they are a term.
    if (
      letters.length === 2 &&
      candidate.isContent &&
      !isCapitalized(candidate) &&
      candidate.category === Category.Verb
    )
      return -1;
    if (candidate.lower[0] === letters[matched] && (candidate.isContent || index > first)) matched++;
    else if (candidate.isContent || index === first) return -1;
    if (matched === letters.length) return candidate.isContent ? index : -1;
  }
  return -1;
}
