import { Category, isCalendarName, isCapitalized, NO_WORD, type Word } from "@samesense/document";
import { type Side, supportOf } from "../alignment/side.js";
import { PARTIAL_VALUE } from "../alignment/word-match.js";
import type { ConflictKind } from "../types.js";
import { type Clash, rangeOf, type WordRange } from "./clash.js";
import { shareRole } from "./swapped-roles.js";

/** Words with opposite meanings in the same place. */
export function findAntonyms(a: Side, b: Side): Clash[] {
  const clashes: Clash[] = [];
  for (let i = 0; i < a.words.length; i++) {
    const { match, partner, phrase } = a.links[i];
    if (match.relation !== "antonym" || (phrase && phrase.own[0] !== i)) continue;
    // "In" and "out" are everywhere, and "loans" is no opposite of "borrowed", unless between the same neighbours.
    const [x, y] = [a.words[i], b.words[partner]];
    const neededSupport = !x.isContent || !y.isContent ? 0.5 : x.category === y.category ? 0 : 0.25;
    const isLoose = !phrase && supportOf(a, i, b, partner) < neededSupport;
    if (!isLoose) clashes.push({ kind: "antonym", a: rangeOf(a, i), b: rangeOf(b, partner) });
  }
  return clashes;
}

function isUnsaid(side: Side, index: number): boolean {
  const { match } = side.links[index];
  return (match.relation === "related" && match !== PARTIAL_VALUE) || match.relation === "antonym";
}

/** Words that are either the same thing or another, with nothing between. A `name` here may only look like one. */
function literalKindOf(word: Word): ConflictKind | undefined {
  if (!word.isContent || word.ignoredAs) return undefined;
  if (word.category === Category.Number) return "number";
  if (word.category === Category.Symbol || word.kind === "placeholder") return "substitution";
  if (word.category === Category.Name || word.kind !== "plain") return "name";
  return (isCapitalized(word) && word.category === Category.Noun) || isCalendarName(word) ? "name" : undefined;
}

const MIN_FIT = 0.5;
const isTaken = (clashes: readonly Clash[], index: number) => clashes.some(({ b }) => b[0] === index);

/** A value, symbol or name in the place of another. */
export function findRivals(a: Side, b: Side): Clash[] {
  const clashes: Clash[] = [];
  for (let i = 0; i < a.words.length; i++) {
    const kind = isUnsaid(a, i) && literalKindOf(a.words[i]);
    if (!kind) continue;
    let rival = NO_WORD;
    let best = 0;
    for (let j = 0; j < b.words.length; j++) {
      if (!isUnsaid(b, j) || literalKindOf(b.words[j]) !== kind || isTaken(clashes, j)) continue;
      const hasSameRole = a.roles[i] !== "" && shareRole(a, i, b, j);
      const isOfOneKind =
        kind === "number" && (a.partnerOf(i) === j || (a.words[i].value?.unit ?? "") === b.words[j].value?.unit);
      const fit = supportOf(a, i, b, j) + (hasSameRole ? MIN_FIT : 0) + (isOfOneKind ? MIN_FIT / 2 : 0);
      if (fit > best && fit >= MIN_FIT) [rival, best] = [j, fit];
    }
    if (rival !== NO_WORD) clashes.push({ kind, a: [i, i], b: [rival, rival] });
  }
  return clashes;
}

/** The words of the name that one word is part of, or `undefined` if the name finder sees none. */
function nameAround(side: Side, index: number): WordRange | undefined {
  const word = side.words[index];
  if (word.kind !== "plain" || isCalendarName(word)) return [index, index];
  const name = side.passage.sentenceOf(index).names.find(({ start, end }) => start < word.end && word.start < end);
  const isInside = ({ start, end }: Word) => name !== undefined && start < name.end && name.start < end;
  return name && [side.words.findIndex(isInside), side.words.findLastIndex(isInside)];
}

/** "NYPD" and "New York City police": all its letters but one are, in order, initials from `first` on. */
function mayAbbreviate({ spelling }: Word, { words }: Side, first: number): boolean {
  if (!/^[A-Z]{3,6}$/.test(spelling) || words[first].spelling[0] !== spelling[0]) return false;
  let matched = 0;
  for (const { lower } of words.slice(first, first + spelling.length + 2))
    if (lower[0] === spelling[matched]?.toLowerCase()) matched++;
  return matched >= Math.max(3, spelling.length - 1);
}

/** Asks the name finder about two rivals that look like names. Gives the whole names, or `undefined` if neither is one. */
export function confirmNames(a: Side, b: Side, clash: Clash): Clash | undefined {
  const [nameA, nameB] = [nameAround(a, clash.a[0]), nameAround(b, clash.b[0])];
  // In the very place of a name, a doubtful word is one too.
  const [rangeA, rangeB] = [nameA ?? clash.a, nameB ?? clash.b];
  const isShortened =
    mayAbbreviate(a.words[clash.a[0]], b, rangeB[0]) || mayAbbreviate(b.words[clash.b[0]], a, rangeA[0]);
  if ((!nameA && !nameB) || isShortened) return undefined;
  const isTime = isCalendarName(a.words[clash.a[0]]) && isCalendarName(b.words[clash.b[0]]);
  return { kind: isTime ? "time" : "name", a: rangeA, b: rangeB };
}
