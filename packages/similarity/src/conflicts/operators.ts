import { lazy } from "@samesense/core";
import { NO_WORD, type Operator, Thesaurus, wordSet } from "@samesense/document";
import { contentNeighbor, indexesFrom, linkPhrases, type Side } from "../alignment/side.js";
import { LISTED_SYNONYM } from "../alignment/word-match.js";
import { type Clash, flipped } from "./clash.js";

/** Meanings that are not quite one, yet that people use for each other. */
const NEAR_MEANINGS = wordSet(
  `many/most must/should before/within at_least/more at_most/less more/most least/less during/within this/today
   past/perfect perfect/present present/progressive future/progressive`,
);

const nearMeanings = lazy(() => {
  const thesaurus = new Thesaurus();
  for (const [x, y] of [...NEAR_MEANINGS].map((pair) => pair.replaceAll("_", " ").split("/")))
    thesaurus.relate([x], [y], "synonym");
  return thesaurus;
});

const areNear = (x: Operator, y: Operator) => nearMeanings().relationsOf(x.meaning)?.has(y.meaning) === true;

/** Whether two operators bear on words that are partners. */
function standAlike(a: Side, x: Operator, b: Side, y: Operator): boolean {
  const partner = a.partnerOf(x.last);
  if (partner >= y.first && partner <= y.last) return true;
  if (x.kind === "tense") return false;
  const after = a.partnerOf(contentNeighbor(a.words, x.last, 1));
  if (after !== NO_WORD && after >= y.first && after <= Math.max(y.last, contentNeighbor(b.words, y.last, 1)))
    return true;
  const before = a.partnerOf(x.first - 1);
  if (before !== NO_WORD && before === y.first - 1) return true;
  // "Denser" and "less dense".
  return partner !== NO_WORD && partner === contentNeighbor(b.words, y.last, 1);
}

/** Whether one says of a word what the other says of its opposite: "cheaper" and "less expensive". */
function areOfOpposites(side: Side, { first, last }: Operator): boolean {
  const word =
    side.words[first].lower === side.words[first].key ||
    /^(?:more|less|most|least|fewer)$/.test(side.words[first].lower)
      ? last + 1
      : first;
  return word < side.words.length && side.links[word].match.relation === "antonym";
}

/** "Only admins can edit" is "It can only be edited by admins", and is not "Admins can only edit". */
function limitsAgent({ roles, clauses }: Side, { last }: Operator): boolean {
  return roles.some((role, index) => role === "agent" && index > last && clauses[index] === clauses[last]);
}

const agree = (x: Operator, y: Operator) => x.kind === y.kind && x.meaning === y.meaning;

type Test = (a: Side, x: Operator, b: Side, y: Operator) => boolean;
const agreeFully: Test = (a, x, b, y) =>
  agree(x, y) && (x.meaning !== "only" || limitsAgent(a, x) === limitsAgent(b, y));
const agreeInPlace: Test = (a, x, b, y) => agreeFully(a, x, b, y) && standAlike(a, x, b, y);
const areRivals: Test = (a, x, b, y) => x.kind === y.kind && (agree(x, y) || standAlike(a, x, b, y));

/** Takes the first operator of `b` that passes the test out of `open`. */
function take(open: Operator[], test: Test, a: Side, x: Operator, b: Side): Operator | undefined {
  for (let at = 0; at < open.length; at++) {
    const y = open[at];
    if (y.kind !== x.kind || !test(a, x, b, y)) continue;
    for (; at + 1 < open.length; at++) open[at] = open[at + 1];
    open.pop();
    return y;
  }
  return undefined;
}

export interface OperatorFindings {
  clashes: Clash[];
  /** The operators of each side that the other has no word for. */
  unanswered: [Operator[], Operator[]];
}

/** Finds small words that disagree. Those that agree in other words, as "shall" and "must" do, are linked on the way. */
export function compareOperators(a: Side, b: Side): OperatorFindings {
  const { operators } = a.passage.grammar;
  const openB = b.passage.grammar.operators.slice();
  const misplaced: Operator[] = [];
  for (let at = 0; at < operators.length; at++) {
    const y = take(openB, agreeInPlace, a, operators[at], b);
    if (y) linkAgreeing(a, operators[at], b, y);
    else misplaced.push(operators[at]);
  }
  const openA: Operator[] = [];
  for (let at = 0; at < misplaced.length; at++)
    if (!take(openB, agreeFully, a, misplaced[at], b)) openA.push(misplaced[at]);
  const clashes: Clash[] = [];
  const unansweredA: Operator[] = [];
  for (let at = 0; at < openA.length; at++) {
    const x = openA[at];
    const y = take(openB, areRivals, a, x, b);
    if (!y || x.kind === "connective" || x.kind === "question" || areNear(x, y)) {
      if (y) openB.push(y);
      unansweredA.push(x);
    } else if (x.kind === "comparison" && areOfOpposites(a, x) && areOfOpposites(b, y)) {
      linkPhrases(a, contentOf(a, x), b, contentOf(b, y), LISTED_SYNONYM);
    } else if (!(x.kind === "modality" && isNegated(a, x) && isNegated(b, y))) {
      clashes.push({ kind: x.kind, a: [x.first, x.last], b: [y.first, y.last] });
    }
  }
  return { clashes, unanswered: [unansweredA, openB] };
}

const contentOf = (side: Side, { first, last }: Operator) =>
  indexesFrom(first, side.links[last + 1]?.match.relation === "antonym" ? last + 1 : last);

/** "Must not" and "may not" both forbid. */
const isNegated = (side: Side, { last }: Operator) => side.keyAt(last + 1) === "not";

const isEnding = (side: Side, { kind, first }: Operator) =>
  kind === "comparison" && side.words[first].lower !== side.words[first].key;
const isSaid = (side: Side, { first, last }: Operator) =>
  side.links[first].match.score >= 0.9 && side.links[last].match.score >= 0.9;

function linkAgreeing(a: Side, x: Operator, b: Side, y: Operator): void {
  if (isEnding(a, x) || isEnding(b, y) || (isSaid(a, x) && isSaid(b, y))) return;
  linkPhrases(a, indexesFrom(x.first, x.last), b, indexesFrom(y.first, y.last), LISTED_SYNONYM);
}

/** Clauses about the same verb whose times differ. */
export function findTenses(a: Side, b: Side): Clash[] {
  const xs = a.passage.grammar.tenses;
  const ys = b.passage.grammar.tenses;
  if (ys.length === 0) return findHiddenPresents(a, xs, b);
  const clashes: Clash[] = [];
  if (xs.length === 0) for (const clash of findHiddenPresents(b, ys, a)) clashes.push(flipped(clash));
  for (let i = 0; i < xs.length; i++) {
    const x = xs[i];
    let j = 0;
    while (j < ys.length && !standAlike(a, x, b, ys[j])) j++;
    if (j < ys.length && x.meaning !== ys[j].meaning && !areNear(x, ys[j]) && a.isMatched(x.last)) {
      clashes.push({ kind: "tense", a: [x.first, x.last], b: [ys[j].first, ys[j].last] });
    }
  }
  return clashes;
}

/** A tagger may take "lives" or "works" for a noun, but in the place of "lived" it is the present tense. */
function findHiddenPresents(side: Side, tenses: readonly Operator[], other: Side): Clash[] {
  const clashes: Clash[] = [];
  for (let at = 0; at < tenses.length; at++) {
    const { meaning, last } = tenses[at];
    const partner = side.partnerOf(last);
    const { lower } = side.words[last];
    if (meaning !== "past" || partner === NO_WORD || !lower.endsWith("ed")) continue;
    if (other.words[partner].lower.replace(/e?s$/, "") === lower.slice(0, -2)) {
      clashes.push({ kind: "tense", a: [last, last], b: [partner, partner] });
    }
  }
  return clashes;
}

/** "Can cancel" against "cancelled": what may or must be, against what was or will be. */
export function findLoneModals(side: Side, other: Side, unanswered: readonly Operator[]): Clash[] {
  const clashes: Clash[] = [];
  for (let at = 0; at < unanswered.length; at++) {
    const { kind, meaning, first, last } = unanswered[at];
    const verb = kind === "modality" ? contentNeighbor(side.words, last, 1) : NO_WORD;
    if (verb === NO_WORD || !side.isMatched(verb) || side.keyAt(last + 1) === "not") continue;
    for (const tense of other.passage.grammar.tenses) {
      if (tense.last !== side.partnerOf(verb)) continue;
      const isFact =
        tense.meaning === "past" || tense.meaning === "perfect" || (tense.meaning === "future" && meaning === "may");
      if (isFact) clashes.push({ kind: "modality", a: [first, verb], b: [tense.first, tense.last] });
    }
  }
  return clashes;
}
