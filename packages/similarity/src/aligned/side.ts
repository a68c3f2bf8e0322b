import type { AnalyzedText, Grammar } from "../analysis/analysis.js";
import { NO_WORD, type Word } from "../analysis/word.js";
import { UNRELATED, type Verdict } from "./judge.js";

/** What the other text offers for one word. */
export class Match {
  /** The word that stands in this one's place, one to one, however poorly it scores. */
  partner = NO_WORD;
  verdict: Verdict = UNRELATED;
  /** Where the match joins phrases: the words of this side's, and of the other's. */
  phrase: { own: readonly number[]; other: readonly number[] } | undefined = undefined;
  /** A word that is taken, but says this one better than its partner does. */
  lender = NO_WORD;
  loan: Verdict = UNRELATED;
}

/** A partner that already serves another word counts for this much. */
export const LOAN_SHARE = 0.6;
/** From this score on, two words are taken to say the same thing. */
export const GOOD_MATCH = 0.6;

/** One text of a comparison. */
export class Side {
  readonly words: readonly Word[];
  readonly grammar: Grammar;
  readonly matches: Match[];

  constructor(readonly analysis: AnalyzedText) {
    this.words = analysis.words;
    this.grammar = analysis.grammar;
    this.matches = this.words.map(() => new Match());
  }

  /** `NO_WORD` also past either end. */
  partnerOf(index: number): number {
    return index >= 0 && index < this.matches.length ? this.matches[index].partner : NO_WORD;
  }

  isFree(index: number): boolean {
    return this.matches[index].partner === NO_WORD;
  }

  /** Whether the word's own partner means about the same. */
  isMatched(index: number): boolean {
    const { score, relation } = this.matches[index].verdict;
    return relation === "related" ? score >= GOOD_MATCH : relation !== "antonym";
  }

  /** How much of the word the other text says, 0 to 1. */
  creditOf(index: number): number {
    const match = this.matches[index];
    return match.lender === NO_WORD ? match.verdict.score : LOAN_SHARE * match.loan.score;
  }
}

export function link(a: Side, i: number, b: Side, j: number, verdict: Verdict): void {
  unlink(a, i, b);
  unlink(b, j, a);
  a.matches[i].partner = j;
  b.matches[j].partner = i;
  a.matches[i].verdict = verdict;
  b.matches[j].verdict = verdict;
}

export function linkPhrases(
  a: Side,
  own: readonly number[],
  b: Side,
  other: readonly number[],
  verdict: Verdict,
): void {
  for (const i of own) unlink(a, i, b);
  for (const j of other) unlink(b, j, a);
  assignPhrase(a, own, other, verdict);
  assignPhrase(b, other, own, verdict);
}

function assignPhrase(side: Side, own: readonly number[], other: readonly number[], verdict: Verdict): void {
  own.forEach((index, position) => {
    const partner = other[Math.min(position, other.length - 1)];
    Object.assign(side.matches[index], { partner, verdict, phrase: { own, other } });
  });
}

function unlink(side: Side, index: number, other: Side): void {
  const { partner } = side.matches[index];
  if (partner === NO_WORD) return;
  side.matches[index] = new Match();
  if (other.matches[partner].partner === index && !other.matches[partner].phrase) other.matches[partner] = new Match();
}

const REACH = 3;

/** The nearest content word before (`step` -1) or after (1), in the same sentence. */
export function contentNeighbor(words: readonly Word[], index: number, step: number): number {
  for (let at = index + step, left = REACH; at >= 0 && at < words.length && left >= 0; at += step, left--) {
    if (words[at].sentence !== words[index].sentence) break;
    if (words[at].isContent) return at;
  }
  return NO_WORD;
}

/** How far two words stand in the same place, 0 to 1, judged by whether their neighbours are partners. */
export function supportOf(a: Side, i: number, b: Side, j: number): number {
  let support = 0;
  for (let step = -1; step <= 1; step += 2) {
    const isEdgeA = a.words[i + step]?.sentence !== a.words[i].sentence;
    const isEdgeB = b.words[j + step]?.sentence !== b.words[j].sentence;
    if (isEdgeA || isEdgeB) support += isEdgeA && isEdgeB ? 0.3 : 0;
    else if (a.matches[i + step].partner === j + step) support += 0.25;
    const neighbor = contentNeighbor(a.words, i, step);
    const partner = a.partnerOf(neighbor);
    if (partner !== NO_WORD && partner === contentNeighbor(b.words, j, step)) support += 0.25;
  }
  return support;
}
