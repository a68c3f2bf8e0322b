import { Category, NO_WORD } from "@samesense/document";
import { Pair } from "../alignment/pair-features.js";
import { GOOD_MATCH, type Side } from "../alignment/side.js";
import { isEquivalence } from "../alignment/word-match.js";
import { type Clash, flipped, likenessOf, overlap, type WordRange } from "./clash.js";
import { isNegative, LIGHT_VERBS } from "./negation.js";

const MAX_WORDS = 5;
const MIN_LIKENESS = 0.65;
const MIN_LINK = 0.15;
const MIN_SYNONYM_SCORE = 0.85;

const isKept = (side: Side, index: number) =>
  isEquivalence(side.links[index].match) || side.links[index].match.score >= MIN_SYNONYM_SCORE;

/** The run of changed words that starts at `from`, going by `step`, if there is one. */
function runFrom(side: Side, from: number, step: number): WordRange | undefined {
  let end = from;
  while (end >= 0 && end < side.words.length && !isKept(side, end)) end += step;
  return end === from ? undefined : step > 0 ? [from, end - 1] : [end + 1, from];
}

/** Without the articles and auxiliaries at its edges. */
function trimmed({ words }: Side, [first, last]: WordRange): WordRange | undefined {
  const isSlight = (index: number) =>
    words[index].category === Category.Auxiliary || /^(?:a|the|'s)$/.test(words[index].key);
  while (first <= last && isSlight(first)) first++;
  while (first <= last && isSlight(last)) last--;
  return first <= last && last - first < MAX_WORDS ? [first, last] : undefined;
}

function negativeIn(side: Side, [first, last]: WordRange): boolean {
  for (let index = first; index <= last; index++) if (isNegative(side, index)) return true;
  return false;
}

/** A light verb or a function word may stand for nearly any word: "takes" for "lasts". */
const saysSomething = ({ words }: Side, [first, last]: WordRange) =>
  words.slice(first, last + 1).some(({ isContent, key }) => isContent && !LIGHT_VERBS.has(key));

/** Whether WordNet or our list has a sense in which a word of the run is its partner, or a kind of it. */
function mayAgree({ links }: Side, [first, last]: WordRange): boolean {
  return links.slice(first, last + 1).some(({ match: { features, relation, score } }) => {
    if (!features || relation === "antonym") return false;
    return score >= GOOD_MATCH && relation !== "related"
      ? true
      : Math.max(features[Pair.synonym], features[Pair.hypernym] / 2) >= MIN_LINK;
  });
}

/** Each run of `own`'s changed words, with what stands in its place. Negative words count even in the place of nothing. */
function replacementsIn(own: Side, other: Side): Clash[] {
  const found: Clash[] = [];
  for (let index = 0; index < own.words.length; index++) {
    const run = runFrom(own, index, 1);
    if (!run) continue;
    index = run[1];
    const [before, after] = [own.partnerOf(run[0] - 1), own.partnerOf(run[1] + 1)];
    const follows = before !== NO_WORD || run[0] === 0 ? runFrom(other, before + 1, 1) : undefined;
    const place = follows ?? runFrom(other, (after === NO_WORD ? other.words.length : after) - 1, -1);
    const [a, b] = [trimmed(own, run), place && trimmed(other, place)];
    if (!a) continue;
    const isDenial = negativeIn(own, a) !== (b !== undefined && negativeIn(other, b));
    const anchor = after === NO_WORD ? before : after;
    if (isDenial ? a[0] === a[1] && own.links[a[0]].match.relation === "synonym" : mayAgree(own, a)) continue;
    if (b && !isDenial && saysSomething(own, a) !== saysSomething(other, b)) continue;
    if (b) found.push({ kind: isDenial ? "negation" : "substitution", a, b });
    else if (isDenial && anchor !== NO_WORD) found.push({ kind: "negation", a, b: [anchor, anchor] });
  }
  return found;
}

function massOf({ entries }: Side, [first, last]: WordRange): number {
  return entries.slice(first, last + 1).reduce((most, { salience }) => Math.max(most, salience), 0);
}

/** Where other words stand between the same neighbours, weightiest first. Only the verdict can say if they conflict. */
export function findReplacements(a: Side, b: Side): Clash[] {
  const found = replacementsIn(a, b);
  for (const clash of replacementsIn(b, a).map(flipped)) {
    if (!found.some((known) => overlap(known.a, clash.a) || overlap(known.b, clash.b))) found.push(clash);
  }
  const weightOf = (clash: Clash) => massOf(a, clash.a) + massOf(b, clash.b) + Number(clash.kind === "negation");
  return found
    .filter((clash) => likenessOf(a, b, { ...clash, kind: "substitution" }, false) >= MIN_LIKENESS)
    .sort((x, y) => weightOf(y) - weightOf(x));
}
