import type { AnalyzedText } from "../analysis/analysis.js";
import { isCapitalized, NO_WORD, type Word } from "../analysis/word.js";
import { Category, haveSameKey, type Term } from "../lexicon/term.js";
import type { Settings } from "../settings.js";
import { ABBREVIATION, IGNORED, type Judge, SAME, STRANGERS, UNRELATED, type Verdict } from "./judge.js";
import { linkMultiwords } from "./link-phrases.js";
import { type PassagePair, pairPassages } from "./pair-passages.js";
import { LOAN_SHARE, link, Side, supportOf } from "./side.js";

/** Aligns two texts: equal words first, then phrases, then the best of the rest. Each word gets one partner at most. */
export function align(textA: AnalyzedText, textB: AnalyzedText, judge: Judge, settings: Settings): [Side, Side] {
  const a = new Side(textA);
  const b = new Side(textB);
  const pairs = pairPassages(a, b);
  const judgeTerms = (x: Term, y: Term) => judge.verdict(x, y, settings);
  const judgeWords = (x: Word, y: Word) => judgeInText(x, y, judge, settings);
  linkEqualWords(a, b, pairs);
  for (const pair of pairs) linkMultiwords(a, pair.a, b, pair.b, judgeTerms);
  linkCloseWords(a, b, pairs, judgeWords);
  lendTakenWords(a, b, pairs, judgeWords);
  return [a, b];
}

type JudgeWords = (x: Word, y: Word) => Verdict;

export function judgeInText(x: Word, y: Word, judge: Judge, settings: Settings): Verdict {
  if (x.ignoredAs || y.ignoredAs) {
    if (x.ignoredAs && y.ignoredAs) return x.ignoredAs === y.ignoredAs ? IGNORED : UNRELATED;
    // The name finder may see a name in one text and miss it in the other.
    const other = x.ignoredAs ? y : x;
    const isMissedName =
      (x.ignoredAs ?? y.ignoredAs) === "name" && other.category === Category.Name && isCapitalized(other);
    return isMissedName || x.text === y.text ? IGNORED : UNRELATED;
  }
  // The same spelling, tagged differently: "building" as a noun and as a verb.
  if (x.text.length === y.text.length && x.isContent === y.isContent && haveSameLetters(x.text, y.text)) return SAME;
  return shortens(x, y) || shortens(y, x) ? ABBREVIATION : judge.verdict(x.term, y.term, settings);
}

/** "Brig." and "Brigadier", "Fla." and "Florida": a dotted word whose letters all come, in order, in the other. */
function shortens(short: Word, long: Word): boolean {
  if (!short.endsInDot || !long.isContent || short.text[0] !== long.text[0] || long.text.includes(".")) return false;
  const letters = short.text.slice(0, -1);
  let matched = 0;
  for (const letter of long.text) if (letter === letters[matched]) matched++;
  return matched === letters.length;
}

const haveSameLetters = (x: string, y: string) =>
  (x.charCodeAt(0) | 32) === (y.charCodeAt(0) | 32) && x.toLowerCase() === y.toLowerCase();

// A candidate is one number, so that sorting needs no objects: priority | index in a: 13 bits | index in b: 13 bits
const INDEX_RANGE = 2 ** 13;
const candidateOf = (priority: number, i: number, j: number) =>
  (Math.round((priority + 1) * 1e5) * INDEX_RANGE + i) * INDEX_RANGE + j;

function linkBestFirst(a: Side, b: Side, candidates: number[], verdictOf: JudgeWords): void {
  const sorted = candidates.length > 64 ? Float64Array.from(candidates).sort() : candidates.sort((x, y) => x - y);
  for (let at = sorted.length - 1; at >= 0; at--) {
    const j = sorted[at] % INDEX_RANGE;
    const i = Math.floor(sorted[at] / INDEX_RANGE) % INDEX_RANGE;
    if (a.isFree(i) && b.isFree(j)) link(a, i, b, j, verdictOf(a.words[i], b.words[j]));
  }
}

const distanceOf = (a: Side, i: number, b: Side, j: number) => Math.abs(i / a.words.length - j / b.words.length);
const MAX_RUN = 4;

/** Of repeated words, those with the same words around them belong together. */
function equalRun(a: Side, i: number, b: Side, j: number): number {
  let run = 0;
  for (let step = -1; step <= 1; step += 2) {
    for (let offset = step; Math.abs(offset) <= MAX_RUN; offset += step) {
      const x = a.words[i + offset];
      const y = b.words[j + offset];
      if (!x || !y || !haveSameKey(x.term, y.term)) break;
      run += x.isContent ? 1 : 0.6;
    }
  }
  return run;
}

function linkEqualWords(a: Side, b: Side, pairs: readonly PassagePair[]): void {
  const candidates: number[] = [];
  for (const pair of pairs) {
    for (let i = pair.a.wordStart; i < pair.a.wordEnd; i++) {
      const x = a.words[i];
      for (let j = pair.b.wordStart; j < pair.b.wordEnd; j++) {
        const y = b.words[j];
        if (!haveSameKey(x.term, y.term)) continue;
        const likeness = (x.role === y.role ? 0.3 : 0) + (x.text === y.text ? 0.2 : 0);
        candidates.push(
          candidateOf(equalRun(a, i, b, j) + likeness + 6 * pair.affinity - distanceOf(a, i, b, j), i, j),
        );
      }
    }
  }
  linkBestFirst(a, b, candidates, (x) => (x.ignoredAs ? IGNORED : SAME));
}

const SUPPORT_WEIGHT = 0.3;
/** Opposites score low, yet in the same place they are each other's partners. */
const ANTONYM_PRIORITY = 0.55;

function linkCloseWords(a: Side, b: Side, pairs: readonly PassagePair[], judgeWords: JudgeWords): void {
  const candidates: number[] = [];
  for (const pair of pairs) {
    for (let i = pair.a.wordStart; i < pair.a.wordEnd; i++) {
      if (!a.isFree(i)) continue;
      for (let j = pair.b.wordStart; j < pair.b.wordEnd; j++) {
        if (!b.isFree(j)) continue;
        const verdict = judgeWords(a.words[i], b.words[j]);
        if (verdict === UNRELATED) continue;
        const closeness = verdict.relation === "antonym" ? ANTONYM_PRIORITY : verdict.score;
        const priority = closeness + SUPPORT_WEIGHT * supportOf(a, i, b, j);
        candidates.push(candidateOf(priority + 0.5 * pair.affinity - 0.01 * distanceOf(a, i, b, j), i, j));
      }
    }
  }
  linkBestFirst(a, b, candidates, judgeWords);
}

/** "Puppy" is partly said by a "dog" that already matches "dog". */
function lendTakenWords(a: Side, b: Side, pairs: readonly PassagePair[], judgeWords: JudgeWords): void {
  const borrow = (side: Side, own: PassagePair["a"], other: Side, passage: PassagePair["a"]) => {
    for (let i = own.wordStart; i < own.wordEnd; i++) {
      const word = side.words[i];
      if (!word.isContent || side.creditOf(i) >= LOAN_SHARE || side.matches[i].verdict.relation === "antonym") continue;
      for (let j = passage.wordStart; j < passage.wordEnd; j++) {
        if (!other.words[j].isContent || other.partnerOf(j) === NO_WORD || other.partnerOf(j) === i) continue;
        const loan = judgeWords(word, other.words[j]);
        if (loan === STRANGERS || loan.relation === "antonym" || LOAN_SHARE * loan.score <= side.creditOf(i)) continue;
        side.matches[i].lender = j;
        side.matches[i].loan = loan;
      }
    }
  };
  for (const pair of pairs) {
    borrow(a, pair.a, b, pair.b);
    borrow(b, pair.b, a, pair.a);
  }
}
