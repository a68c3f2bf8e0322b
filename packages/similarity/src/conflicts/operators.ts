import { NO_WORD, type Operator, wordSet } from "@samesense/document";
import { contentNeighbor, indexesFrom, linkPhrases, type Side } from "../alignment/side.js";
import { LISTED_SYNONYM } from "../alignment/word-match.js";
import { type Clash, flipped } from "./clash.js";

/** Meanings that are not quite one, yet that people use for each other. */
const NEAR_MEANINGS = wordSet(
  `many/most must/should before/within at_least/more at_most/less more/most least/less during/within this/today
   past/perfect perfect/present present/progressive future/progressive`,
);

const areNear = (x: Operator, y: Operator) =>
  NEAR_MEANINGS.has([x.meaning, y.meaning].sort().join("/").replaceAll(" ", "_"));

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
const limitsAgent = ({ roles, clauses }: Side, { meaning, last }: Operator) =>
  meaning === "only" &&
  roles.some((role, index) => role === "agent" && index > last && clauses[index] === clauses[last]);

export interface OperatorFindings {
  clashes: Clash[];
  /** The operators of each side that the other has no word for. */
  unanswered: [Operator[], Operator[]];
}

/** Finds small words that disagree. Those that agree in other words, as "shall" and "must" do, are linked on the way. */
export function compareOperators(a: Side, b: Side): OperatorFindings {
  const openB = [...b.passage.grammar.operators];
  const take = (test: (y: Operator) => boolean) => {
    const at = openB.findIndex(test);
    return at < 0 ? undefined : openB.splice(at, 1)[0];
  };
  const agree = (x: Operator, y: Operator) => x.kind === y.kind && x.meaning === y.meaning;
  const agreeFully = (x: Operator, y: Operator) => agree(x, y) && limitsAgent(a, x) === limitsAgent(b, y);
  const openA = a.passage.grammar.operators
    .filter((x) => {
      const y = take((each) => agreeFully(x, each) && standAlike(a, x, b, each));
      if (y) linkAgreeing(a, x, b, y);
      return !y;
    })
    .filter((x) => !take((y) => agreeFully(x, y)));
  const clashes: Clash[] = [];
  const unansweredA = openA.filter((x) => {
    const y = take((each) => each.kind === x.kind && (agree(x, each) || standAlike(a, x, b, each)));
    if (!y || areNear(x, y) || x.kind === "connective" || x.kind === "question") {
      if (y) openB.push(y);
      return true;
    }
    if (x.kind === "comparison" && areOfOpposites(a, x) && areOfOpposites(b, y)) {
      const [own, other] = [contentOf(a, x), contentOf(b, y)];
      linkPhrases(a, own, b, other, LISTED_SYNONYM);
    } else if (!(x.kind === "modality" && isNegated(a, x) && isNegated(b, y))) {
      clashes.push({ kind: x.kind, a: [x.first, x.last], b: [y.first, y.last] });
    }
    return false;
  });
  return { clashes, unanswered: [unansweredA, openB] };
}

const contentOf = (side: Side, { first, last }: Operator) =>
  indexesFrom(first, side.links[last + 1]?.match.relation === "antonym" ? last + 1 : last);

/** "Must not" and "may not" both forbid. */
const isNegated = (side: Side, { last }: Operator) => side.keyAt(last + 1) === "not";

function linkAgreeing(a: Side, x: Operator, b: Side, y: Operator): void {
  const isEnding = (side: Side, { kind, first }: Operator) =>
    kind === "comparison" && side.words[first].lower !== side.words[first].key;
  const isSaid = (side: Side, { first, last }: Operator) =>
    side.links[first].match.score >= 0.9 && side.links[last].match.score >= 0.9;
  if (isEnding(a, x) || isEnding(b, y) || (isSaid(a, x) && isSaid(b, y))) return;
  linkPhrases(a, indexesFrom(x.first, x.last), b, indexesFrom(y.first, y.last), LISTED_SYNONYM);
}

/** Clauses about the same verb whose times differ. */
export function findTenses(a: Side, b: Side): Clash[] {
  const clashes: Clash[] = [];
  for (const x of a.passage.grammar.tenses) {
    const y = b.passage.grammar.tenses.find((each) => standAlike(a, x, b, each));
    if (y && x.meaning !== y.meaning && !areNear(x, y) && a.isMatched(x.last)) {
      clashes.push({ kind: "tense", a: [x.first, x.last], b: [y.first, y.last] });
    }
  }
  const isLopsided = (a.passage.grammar.tenses.length === 0) !== (b.passage.grammar.tenses.length === 0);
  return isLopsided ? [...findHiddenPresents(a, b), ...findHiddenPresents(b, a).map(flipped)] : clashes;
}

/** A tagger may take "lives" or "works" for a noun, but in the place of "lived" it is the present tense. */
function findHiddenPresents(side: Side, other: Side): Clash[] {
  if (other.passage.grammar.tenses.length > 0) return [];
  return side.passage.grammar.tenses.flatMap(({ meaning, last }): Clash[] => {
    const partner = side.partnerOf(last);
    const isPresent =
      meaning === "past" &&
      partner !== NO_WORD &&
      other.words[partner].lower.replace(/e?s$/, "") === side.words[last].lower.replace(/ed$/, "");
    return isPresent && side.words[last].lower.endsWith("ed")
      ? [{ kind: "tense", a: [last, last], b: [partner, partner] }]
      : [];
  });
}

/** "Can cancel" against "cancelled": what may or must be, against what was or will be. */
export function findLoneModals(side: Side, other: Side, unanswered: readonly Operator[]): Clash[] {
  if (!unanswered.some(({ kind }) => kind === "modality")) return [];
  return unanswered.flatMap(({ kind, meaning, first, last }): Clash[] => {
    const verb = kind === "modality" ? contentNeighbor(side.words, last, 1) : NO_WORD;
    if (verb === NO_WORD || !side.isMatched(verb) || side.keyAt(last + 1) === "not") return [];
    const tense = other.passage.grammar.tenses.find((each) => each.last === side.partnerOf(verb));
    const isFact =
      tense?.meaning === "past" || tense?.meaning === "perfect" || (tense?.meaning === "future" && meaning === "may");
    return tense && isFact ? [{ kind: "modality", a: [first, verb], b: [tense.first, tense.last] }] : [];
  });
}
