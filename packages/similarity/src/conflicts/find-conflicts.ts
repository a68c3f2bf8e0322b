import { Category, type Operator, wordSet } from "@samesense/document";
import { link, type Side } from "../alignment/side.js";
import { fixedMatch } from "../alignment/word-match.js";
import { type Clash, flipped, looksAlike, overlap } from "./clash.js";
import { findReorderedLists } from "./lists.js";
import { findNegations } from "./negation.js";
import { compareOperators, findLoneModals, findTenses } from "./operators.js";
import { findAntonyms, findRivals } from "./substitutions.js";
import { findSwappedRoles, wordsWithChangedRole } from "./swapped-roles.js";

export interface Findings {
  /** In the order of `a`. The verdict has the last word on which are reported. */
  clashes: Clash[];
  /** The matched content words of `a`. */
  matched: number[];
  /** Whether their partners come in another order. */
  isReordered: boolean;
  /** For the words of `a` that are in a reordered list, its number. */
  lists: readonly (number | undefined)[];
  changedRoles: number[];
  unanswered: readonly [readonly Operator[], readonly Operator[]];
}

/** Under this share of matched words, two passages are simply about different things. */
const MIN_SHARED = 0.4;

/** Also corrects the alignment where two differences cancel out: "not correct" and "incorrect". */
export function findConflicts(a: Side, b: Side): Findings {
  const mayConflict =
    Math.max(sharedShareOf(a), sharedShareOf(b)) >= MIN_SHARED || Math.min(a.words.length, b.words.length) <= 3;
  const operators = mayConflict ? compareOperators(a, b) : undefined;
  const negations = mayConflict ? findNegations(a, b) : [];
  let matched: number[] = [];
  let isReordered = false;
  for (let i = 0; i < a.words.length; i++) {
    if (!a.words[i].isContent || !a.isMatched(i)) continue;
    isReordered ||= matched.length > 0 && a.partnerOf(i) < a.partnerOf(matched[matched.length - 1]);
    matched.push(i);
  }
  const lists = isReordered ? findReorderedLists(a, b, matched) : [];
  if (!operators) return { clashes: [], matched, isReordered, lists, changedRoles: [], unanswered: [[], []] };

  const changedRoles = wordsWithChangedRole(a, b, lists);
  const opposites = operators.clashes.length > 0 ? operators.clashes.concat(findAntonyms(a, b)) : findAntonyms(a, b);
  const roles =
    changedRoles.length > 0 || isReordered || hasCrossedSmallWords(a)
      ? findSwappedRoles(a, b, changedRoles, lists)
      : [];
  if (roles.length > 0 && opposites.length > 0) {
    cancelConverses(a, b, opposites, roles);
    matched = matched.filter((index) => !a.isFree(index));
  }
  const clashes: Clash[] = [];
  // Where two kinds explain one place, the earlier names it better.
  addNew(clashes, a, b, negations);
  if (operators.clashes.length > 0)
    addNew(
      clashes,
      a,
      b,
      opposites.filter(({ kind }) => kind !== "antonym"),
    );
  addNew(clashes, a, b, findRivals(a, b));
  addNew(clashes, a, b, opposites);
  addNew(clashes, a, b, roles);
  addNew(clashes, a, b, findTenses(a, b));
  addNew(clashes, a, b, findLoneModals(a, b, operators.unanswered[0]));
  for (const clash of findLoneModals(b, a, operators.unanswered[1])) addNew(clashes, a, b, [flipped(clash)]);
  if (clashes.length > 1) clashes.sort((x, y) => x.a[0] - y.a[0]);
  return { clashes, matched, isReordered, lists, changedRoles, unanswered: operators.unanswered };
}

function addNew(clashes: Clash[], a: Side, b: Side, found: readonly Clash[]): void {
  for (let at = 0; at < found.length; at++) {
    let isKnown = false;
    for (const known of clashes) isKnown ||= repeats(found[at], known);
    if (!isKnown && looksAlike(a, b, found[at])) clashes.push(found[at]);
  }
}

const repeats = (clash: Clash, known: Clash) =>
  (known.kind === clash.kind || clash.kind === "antonym" || clash.kind === "substitution") &&
  overlap(known.a, clash.a) &&
  overlap(known.b, clash.b);

/** Pronouns can trade places too: "I saw you". */
function hasCrossedSmallWords({ links }: Side): boolean {
  for (let index = 1; index < links.length; index++) {
    if (links[index].partner >= 0 && links[index].partner < links[index - 1].partner) return true;
  }
  return false;
}

function sharedShareOf({ links, entries, passage }: Side): number {
  let shared = 0;
  for (let index = 0; index < links.length; index++) {
    const { score, relation } = links[index].match;
    shared += entries[index].salience * (relation === "antonym" ? 1 : score);
  }
  return shared / passage.mass;
}

const CONVERSE_WORDS = wordSet("before after above below over under more less precede follow > < >= <=");
const CONVERSE = fixedMatch(0.92, "related");

/** "A is taller than B" agrees with "B is shorter than A": the opposite word and the swap undo each other. */
function cancelConverses(a: Side, b: Side, opposites: Clash[], roles: Clash[]): void {
  for (const opposite of [...opposites]) {
    const [i, j] = [opposite.a[0], opposite.b[0]];
    const isComparison = a.keyAt(i + 1) === "than" || a.keyAt(i + 2) === "than";
    if (!isComparison && !(CONVERSE_WORDS.has(a.words[i].key) && a.words[i].category !== Category.Adjective)) continue;
    const swap = roles.findIndex((role) => role.a[0] < i && i < role.a[1]);
    if (swap < 0) continue;
    roles.splice(swap, 1);
    opposites.splice(0, Infinity, ...opposites.filter((other) => other.a[0] !== i));
    link(a, i, b, j, CONVERSE);
  }
}
