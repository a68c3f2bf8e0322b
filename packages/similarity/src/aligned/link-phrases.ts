import type { Passage } from "../analysis/passages.js";
import type { Phrase } from "../analysis/phrases.js";
import { isCapitalized, type Word } from "../analysis/word.js";
import { Category, type Term } from "../lexicon/term.js";
import { ABBREVIATION, COMPOUND, type Verdict } from "./judge.js";
import { GOOD_MATCH, linkPhrases, type Side } from "./side.js";

type JudgePair = (a: Term, b: Term) => Verdict;

/** Links several words to one or to several: compounds, initials, and phrases of like or opposite meaning. */
export function linkMultiwords(a: Side, passageA: Passage, b: Side, passageB: Passage, judge: JudgePair): void {
  const freeA = freeWords(a, passageA);
  const freeB = freeWords(b, passageB);
  if (freeA.length === 0 || freeB.length === 0) return;
  linkSpelledApart(a, freeA, b, passageB);
  linkSpelledApart(b, freeB, a, passageA);

  const phrasesA = openPhrases(a, passageA);
  const phrasesB = openPhrases(b, passageB);
  if (phrasesA.length === 0 && phrasesB.length === 0) return;
  const singles = (side: Side, free: number[]) =>
    free.map((index) => ({ members: [index], term: side.words[index].term }));
  const candidates: { x: Phrase; y: Phrase; verdict: Verdict; priority: number }[] = [];
  const consider = (xs: readonly Phrase[], ys: readonly Phrase[]) => {
    for (const x of xs) {
      for (const y of ys) {
        const verdict = judge(x.term, y.term);
        const isOpposite = verdict.relation === "antonym";
        if (!isOpposite && (verdict.relation === "related" || verdict.score < GOOD_MATCH)) continue;
        const length = x.members.length + y.members.length;
        candidates.push({ x, y, verdict, priority: (isOpposite ? 0 : verdict.score) + 0.1 * length });
      }
    }
  };
  consider(phrasesA, [...phrasesB, ...singles(b, freeB)]);
  consider(singles(a, freeA), phrasesB);
  for (const { x, y, verdict } of candidates.sort((p, q) => q.priority - p.priority)) {
    if (isOpen(a, x) && isOpen(b, y) && takesNoOthersWord(a, x, y) && takesNoOthersWord(b, y, x)) {
      linkPhrases(a, x.members, b, y.members, verdict);
    }
  }
}

function freeWords(side: Side, { wordStart, wordEnd }: Passage): number[] {
  const free: number[] = [];
  for (let index = wordStart; index < wordEnd; index++) if (side.isFree(index)) free.push(index);
  return free;
}

const isOpen = (side: Side, { members }: Phrase) =>
  members.some((index) => side.isFree(index)) && members.every((index) => !side.matches[index].phrase);

function openPhrases(side: Side, { wordStart, wordEnd }: Passage): Phrase[] {
  return side.grammar.phrases.filter(
    (phrase) => phrase.members[0] >= wordStart && phrase.members[0] < wordEnd && isOpen(side, phrase),
  );
}

/** A content word that is linked outside the other phrase stays as it is. */
const takesNoOthersWord = (side: Side, own: Phrase, other: Phrase) =>
  own.members.every(
    (index) => side.isFree(index) || !side.words[index].isContent || other.members.includes(side.partnerOf(index)),
  );

/** "Login" and "log in"; "UN" and "United Nations". */
function linkSpelledApart(side: Side, free: readonly number[], other: Side, passage: Passage): void {
  for (const index of free) {
    const word = side.words[index];
    const isInitials = isCapitalized(word) && INITIALS.test(word.text);
    if (word.category === Category.Number || (!isInitials && word.key.length < 4)) continue;
    const initial = word.key.charCodeAt(0);
    for (let first = passage.wordStart; first + 1 < passage.wordEnd && side.isFree(index); first++) {
      if (!other.isFree(first) || other.words[first].key.charCodeAt(0) !== initial) continue;
      if (
        !isInitials &&
        word.key.charCodeAt(1) !== other.words[first].key.charCodeAt(1) &&
        other.words[first].key.length > 1
      )
        continue;
      const isCompound = spellsCompound(word, other.words[first], other.words[first + 1]);
      const last = isCompound ? first + 1 : isInitials ? lastOfInitials(word, other.words, first) : -1;
      const members = Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
      if (members.length > 1 && members.every((member) => !other.matches[member].phrase)) {
        linkPhrases(side, [index], other, members, isCompound ? COMPOUND : ABBREVIATION);
      }
    }
  }
}

const INITIALS = /^[A-Z]\.?(?:[ao]?[A-Z]\.?){1,5}s?$/;

function spellsCompound(word: Word, first: Word, second: Word): boolean {
  if (second.pause === "comma" || second.pause === "stop") return false;
  const whole = word.key.replace("-", "");
  return (
    whole === first.key + second.key ||
    word.text.replace("-", "").toLowerCase() === (first.text + second.text).toLowerCase()
  );
}

/** The last word of a run from `first` whose initials spell `word`, skipping words such as "of"; or -1. */
function lastOfInitials(word: Word, words: readonly Word[], first: number): number {
  const letters = word.text.replace(/\.|s$/g, "").toLowerCase();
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
    if (candidate.text[0].toLowerCase() === letters[matched] && (candidate.isContent || index > first)) matched++;
    else if (candidate.isContent || index === first) return -1;
    if (matched === letters.length) return candidate.isContent ? index : -1;
  }
  return -1;
}
