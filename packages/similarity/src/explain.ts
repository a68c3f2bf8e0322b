import { type Span, spanOf } from "@samesense/core";
import { type Document, NO_WORD, type Word } from "@samesense/document";
import type { Side } from "./alignment/side.js";
import type { WordMatch } from "./alignment/word-match.js";
import { type Clash, clauseOf, flipped, type WordRange } from "./conflicts/clash.js";
import { type Measurement, type PairMeasurement, weightOf } from "./measure.js";
import type { Passage } from "./passage.js";
import type { AlignedModel } from "./score/model.js";
import type { AlignedPair, Comparison, Conflict, Relation } from "./types.js";

/** Weaker links still add a little to the score, but would not look like matches to a reader. */
const MIN_SHOWN_SCORE = 0.4;
/** A clause that the other text contradicts is not said by it, however many words they share. */
const CONTRADICTED_CREDIT = 0.38;
const MERELY_TOPICAL = 0.25;

export type Explanation = Pick<Comparison, "coverage" | "alignment" | "unmatched" | "conflicts">;

/** A measured pair and its conflicts, with `a` and `b` as the caller gave them. */
export function oriented({ a, b, isFlipped }: PairMeasurement, clashes: readonly Clash[], isReversed = false) {
  return isFlipped === isReversed
    ? { a, b, clashes }
    : { a: b, b: a, clashes: clashes.map(flipped).sort((x, y) => x.a[0] - y.a[0]) };
}

export type OrientedPair = ReturnType<typeof oriented>;

export const conflictsOf = ({ a, b, clashes }: OrientedPair): Conflict[] =>
  clashes.map((clash) => ({ kind: clash.kind, a: a.passage.spanOf(...clash.a), b: b.passage.spanOf(...clash.b) }));

const byStart = (x: Span, y: Span) => x.start - y.start;

export function explain(
  pairs: readonly OrientedPair[],
  unpaired: Pick<Measurement, "unpairedA" | "unpairedB">,
  model: AlignedModel,
): Explanation {
  const alignment: AlignedPair[] = [];
  const conflicts: Conflict[] = [];
  const a = new Account(unpaired.unpairedA, model);
  const b = new Account(unpaired.unpairedB, model);
  for (const pair of pairs) {
    const rivalsA = a.add(pair.a, pair.clashes, "a");
    const rivalsB = b.add(pair.b, pair.clashes, "b");
    addPairs(pair.a, pair.b, rivalsA, alignment);
    pair.b.links.forEach(({ sharedPartner, sharedMatch }, index) => {
      if (!showsShare(pair.b, index) || rivalsB.includes(index)) return;
      const relation = sharedMatch.relation as Relation;
      alignment.push({
        a: pair.a.passage.spanOf(sharedPartner),
        b: pair.b.passage.spanOf(index),
        score: pair.b.creditOf(index),
        relation,
      });
    });
    conflicts.push(...conflictsOf(pair));
  }
  return {
    coverage: { a: a.covered / a.total, b: b.covered / b.total },
    alignment,
    unmatched: { a: a.unmatched.sort(byStart), b: b.unmatched.sort(byStart) },
    conflicts,
  };
}

/** How much of one text is said by the other, and which of its words are not. */
class Account {
  total = 0;
  covered = 0;
  readonly unmatched: Span[] = [];

  constructor(
    unpaired: readonly Passage[],
    private readonly model: AlignedModel,
  ) {
    for (const passage of unpaired) {
      this.total += weightOf(passage, model);
      this.unmatched.push(...unmatchedOf(passage, () => false));
    }
  }

  /** Gives the rivals: "Austria" is related to "Australia", but where they conflict neither says the other. */
  add(side: Side, clashes: readonly Clash[], own: "a" | "b"): number[] {
    const rivals: number[] = [];
    const contradicted: WordRange[] = [];
    for (const {
      [own]: [first, last],
      kind,
    } of clashes) {
      contradicted.push([clauseOf(side, first)[0], clauseOf(side, last)[1]]);
      for (let index = first; index <= last && kind !== "role" && kind !== "negation"; index++) {
        if (side.links[index].match.relation === "related") rivals.push(index);
      }
    }
    side.entries.forEach((entry, index) => {
      const weight = this.model.weightOf(entry);
      const isContradicted = contradicted.some(([first, last]) => index >= first && index <= last);
      this.total += weight;
      this.covered += weight * saidShare(side.creditOf(index)) * (isContradicted ? CONTRADICTED_CREDIT : 1);
    });
    this.unmatched.push(...unmatchedOf(side.passage, (index) => isSaid(side, index) && !rivals.includes(index)));
    return rivals;
  }
}

const isShown = ({ score, relation }: WordMatch) => relation !== "antonym" && score >= MIN_SHOWN_SCORE;
const showsShare = (side: Side, index: number) =>
  side.links[index].sharedPartner !== NO_WORD &&
  !isShown(side.links[index].match) &&
  side.creditOf(index) >= MIN_SHOWN_SCORE;
export const isSaid = (side: Side, index: number) =>
  isShown(side.links[index].match) || side.links[index].isGiven || showsShare(side, index);
const spanOfAll = ({ passage }: Side, members: readonly number[]) =>
  passage.spanOf(Math.min(...members), Math.max(...members));

function addPairs(a: Side, b: Side, rivals: readonly number[], pairs: AlignedPair[]): void {
  a.links.forEach(({ partner, match, phrase, sharedPartner, sharedMatch }, index) => {
    if (rivals.includes(index)) return;
    if (showsShare(a, index)) {
      const relation = sharedMatch.relation as Relation;
      pairs.push({
        a: a.passage.spanOf(index),
        b: b.passage.spanOf(sharedPartner),
        score: a.creditOf(index),
        relation,
      });
    } else if (isShown(match) && (!phrase || phrase.own[0] === index)) {
      pairs.push({
        a: phrase ? spanOfAll(a, phrase.own) : a.passage.spanOf(index),
        b: phrase ? spanOfAll(b, phrase.other) : b.passage.spanOf(partner),
        score: match.score,
        relation: match.relation as Relation,
      });
    }
  });
}

export function unmatchedOf(passage: Passage, isSaidAt: (index: number) => boolean): Span[] {
  const hasContent = passage.words.some((word) => word.isContent);
  const spans: Span[] = [];
  passage.words.forEach((word, index) => {
    if ((word.isContent || !hasContent) && !isSaidAt(index)) spans.push(passage.spanOf(index));
  });
  return spans;
}

/** Words that are only on the same topic add to the score, but do not say each other. */
const saidShare = (credit: number) => Math.max(0, (credit - MERELY_TOPICAL) / (1 - MERELY_TOPICAL));

/** Equal words of the two frames. They are shown, and weigh nothing. */
export function framePairs(a: Document, b: Document): AlignedPair[] {
  const waiting = new Map<string, Word[]>();
  for (const word of b.words) if (word.isFrame) waiting.set(word.key, [...(waiting.get(word.key) ?? []), word]);
  if (waiting.size === 0) return [];
  return a.words.flatMap((x) => {
    const y = x.isFrame && waiting.get(x.key)?.shift();
    return y
      ? { a: spanOf(a.text, x.start, x.end), b: spanOf(b.text, y.start, y.end), score: 1, relation: "same" }
      : [];
  });
}
