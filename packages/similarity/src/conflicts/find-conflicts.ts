import { LISTED_SYNONYM } from "../aligned/judge.js";
import { link, type Side } from "../aligned/side.js";
import { wordSet } from "../analysis/word.js";
import { Category } from "../lexicon/term.js";
import { type Clash, looksAlike, type WordRange } from "./clash.js";
import { findNegations } from "./negation.js";
import { findAntonyms, findNames, findNumbers } from "./substitutions.js";
import { findSwappedRoles, wordsWithChangedRole } from "./swapped-roles.js";

export interface Findings {
  /** In the order of `a`. */
  clashes: Clash[];
  changedRoleCount: number;
}

const overlap = (x: WordRange, y: WordRange) => x[0] <= y[1] && y[0] <= x[1];
const MIN_SHARED_WORDS = 0.2;

/** Also corrects the alignment where two differences cancel out: "not correct" and "incorrect". */
export function findConflicts(a: Side, b: Side): Findings {
  const negations = findNegations(a, b);
  const changed = wordsWithChangedRole(a, b);
  const { antonyms, roles } = withoutConverses(a, b, findAntonyms(a, b), findSwappedRoles(a, b, changed));
  const names = mayShareAStatement(a, b) ? findNames(a, b) : [];
  const clashes: Clash[] = [];
  for (const clash of [...negations, ...findNumbers(a, b), ...names, ...antonyms, ...roles]) {
    const isRepeat = clashes.some(
      (known) =>
        (known.kind === clash.kind || clash.kind === "antonym") &&
        overlap(known.a, clash.a) &&
        overlap(known.b, clash.b),
    );
    if (!isRepeat && looksAlike(a, b, clash)) clashes.push(clash);
  }
  return { clashes: clashes.sort((x, y) => x.a[0] - y.a[0]), changedRoleCount: changed.length };
}

/** Telling names from other words is costly, and of no use between two sentences with next to nothing in common. */
function mayShareAStatement(a: Side, b: Side): boolean {
  const shorter = a.words.length <= b.words.length ? a : b;
  if (shorter.words.length <= 3 || shorter.grammar.sentences.length > 1) return true;
  let matched = 0;
  for (let index = 0; index < shorter.words.length; index++) matched += shorter.matches[index].verdict.score;
  return matched >= MIN_SHARED_WORDS * shorter.words.length;
}

const CONVERSE_WORDS = wordSet("before after above below over under more less precede follow");

/** "A is taller than B" agrees with "B is shorter than A": the opposite word and the swap undo each other. */
function withoutConverses(a: Side, b: Side, antonyms: Clash[], roles: Clash[]) {
  for (const antonym of [...antonyms]) {
    const [i, j] = [antonym.a[0], antonym.b[0]];
    const isComparison = a.words.slice(i + 1, i + 3).some((word) => word.key === "than");
    if (!isComparison && !(CONVERSE_WORDS.has(a.words[i].key) && a.words[i].category !== Category.Adjective)) continue;
    const swap = roles.find((role) => role.a[0] < i && i < role.a[1]);
    if (!swap) continue;
    roles.splice(roles.indexOf(swap), 1);
    antonyms.splice(antonyms.indexOf(antonym), 1);
    link(a, i, b, j, { ...LISTED_SYNONYM, relation: "related" });
  }
  return { antonyms, roles };
}
