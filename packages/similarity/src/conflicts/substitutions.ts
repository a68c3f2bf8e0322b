import { type Side, supportOf } from "../aligned/side.js";
import { mayBeName } from "../analysis/names.js";
import { isCapitalized, isNominal, NO_WORD, type Word, wordSet } from "../analysis/word.js";
import { Category } from "../lexicon/term.js";
import { type Clash, extentOf, rangeOf, type WordRange } from "./clash.js";
import { shareRole } from "./swapped-roles.js";

/** Words with opposite meanings in the same place. */
export function findAntonyms(a: Side, b: Side): Clash[] {
  const clashes: Clash[] = [];
  for (let i = 0; i < a.words.length; i++) {
    const { verdict, partner, phrase } = a.matches[i];
    if (verdict.relation !== "antonym" || (phrase && phrase.own[0] !== i)) continue;
    // "In" and "out" are everywhere, and "loans" is no opposite of "borrowed", unless between the same neighbours.
    const [x, y] = [a.words[i], b.words[partner]];
    const neededSupport = !x.isContent || !y.isContent ? 0.5 : x.category === y.category ? 0 : 0.25;
    const isLoose = !phrase && supportOf(a, i, b, partner) < neededSupport;
    if (!isLoose) clashes.push({ kind: "antonym", a: rangeOf(a, i), b: rangeOf(b, partner) });
  }
  return clashes;
}

const UNITS = wordSet(
  `km kilometer m meter cm centimeter mm millimeter mi mile ft foot yd yard inch kg kilogram kilo g gram mg milligram mcg
   microgram lb lbs pound oz ounce ton tonne l liter ml milliliter gallon tsp teaspoon tbsp tablespoon second sec minute
   min hour hr day week month year decade century kb kilobyte mb megabyte gb gigabyte tb terabyte percent dollar euro
   rupee yen cent usd eur gbp inr am pm`,
);

const isFigure = (word: Word | undefined) => word?.category === Category.Number;
const isUnsaid = (side: Side, index: number) =>
  side.matches[index].verdict.relation === "related" || side.isFree(index);

/** Different numbers, or one number with different units. */
export function findNumbers(a: Side, b: Side): Clash[] {
  const isOpen = (side: Side, index: number) => {
    const word = side.words[index];
    return isFigure(word) && !word.ignoredAs && isUnsaid(side, index);
  };
  const clashes = pairRivals("number", a, b, isOpen, () => true);
  for (let i = 0; i < a.words.length; i++) {
    const j = a.partnerOf(i);
    if (!isFigure(a.words[i]) || j === NO_WORD || isUnsaid(a, i)) continue;
    const x = openUnit(a, i);
    const y = openUnit(b, j);
    if (x !== NO_WORD && y !== NO_WORD) {
      clashes.push({ kind: "number", a: [Math.min(i, x), Math.max(i, x)], b: [Math.min(j, y), Math.max(j, y)] });
    }
  }
  return clashes;
}

/** The unit beside a number, if the other text has no word for it. */
function openUnit(side: Side, figure: number): number {
  const isOpenUnit = (index: number) => {
    const word = side.words[index];
    if (!word || !UNITS.has(word.key)) return false;
    const { relation } = side.matches[index].verdict;
    return relation !== "same" && relation !== "abbreviation" && relation !== "synonym" && relation !== "spelling";
  };
  if (isOpenUnit(figure + 1)) return figure + 1;
  return isOpenUnit(figure - 1) && side.words[figure - 1].text.length === 1 ? figure - 1 : NO_WORD;
}

/** Different people, places, organisations, addresses, weekdays or months. */
export function findNames(a: Side, b: Side): Clash[] {
  const isOpen = (side: Side, index: number) => {
    const word = side.words[index];
    if (!word.isContent || isFigure(word) || word.ignoredAs) return false;
    return (isUnsaid(side, index) || side.matches[index].verdict.relation === "antonym") && mayBeName(word);
  };
  const [namesA, namesB] = [a.grammar.names, b.grammar.names];
  const areNames = (i: number, j: number) => {
    if (a.matches[i].verdict.relation === "antonym") return namesA.isName(i) && namesB.isName(j);
    // In the very place of a name, a doubtful word is one too.
    return namesA.isName(i)
      ? isBareCapital(b.words[j]) || namesB.isName(j)
      : isBareCapital(a.words[i]) && namesB.isName(j);
  };
  return pairRivals("name", a, b, isOpen, areNames).map((clash) => ({
    ...clash,
    a: wholeName(a, clash.a[0]),
    b: wholeName(b, clash.b[0]),
  }));
}

const isBareCapital = (word: Word) =>
  isCapitalized(word) && (isNominal(word) || word.category === Category.Verb) && word.text.toLowerCase() === word.key;

function wholeName({ words }: Side, index: number): WordRange {
  const joins = (left: Word | undefined, right: Word | undefined) =>
    left?.category === Category.Name &&
    right?.category === Category.Name &&
    left.sentence === right.sentence &&
    right.pause === "";
  let first = index;
  let last = index;
  while (index - first < 4 && joins(words[first - 1], words[first])) first--;
  while (last - index < 4 && joins(words[last], words[last + 1])) last++;
  return [first, last];
}

const MIN_FIT = 0.5;

type WordTest = (side: Side, index: number) => boolean;

/** Pairs words that pass the quick test `isOpen` and then the slow test `qualify`, where they stand alike. */
function pairRivals(
  kind: "number" | "name",
  a: Side,
  b: Side,
  isOpen: WordTest,
  qualify: (i: number, j: number) => boolean,
): Clash[] {
  const clashes: Clash[] = [];
  const taken = new Set<number>();
  for (let i = 0; i < a.words.length; i++) {
    if (!isOpen(a, i)) continue;
    const anchor = nearestPartner(a, i);
    if (anchor === NO_WORD) continue;
    const [first, last] = extentOf(b.words, anchor, "sentence");
    let rival = NO_WORD;
    let best = 0;
    for (let j = first; j <= last; j++) {
      if (taken.has(j) || !isOpen(b, j)) continue;
      const isPartner = a.partnerOf(i) === j;
      const hasSameRole = a.words[i].role !== "" && shareRole(a, i, b, j);
      const fit =
        supportOf(a, i, b, j) + (hasSameRole ? MIN_FIT : 0) + (isPartner && kind === "number" ? MIN_FIT / 2 : 0);
      if (fit > best && fit >= MIN_FIT && qualify(i, j)) [rival, best] = [j, fit];
    }
    if (rival === NO_WORD) continue;
    taken.add(rival);
    clashes.push({ kind, a: [i, i], b: [rival, rival] });
  }
  return clashes;
}

/** Where the other text says what stands around `index`: the partner of the nearest matched word, or its own. */
function nearestPartner(side: Side, index: number): number {
  const [first, last] = extentOf(side.words, index, "sentence");
  for (let distance = 1; distance <= last - first; distance++) {
    for (const at of [index - distance, index + distance]) {
      if (at >= first && at <= last && side.words[at].isContent && side.isMatched(at)) return side.partnerOf(at);
    }
  }
  const own = side.partnerOf(index);
  return own === NO_WORD ? side.partnerOf(index === first ? index + 1 : index - 1) : own;
}
