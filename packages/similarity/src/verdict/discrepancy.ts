import { hashText } from "@samesense/core";
import { Category, isCapitalized, NO_WORD, type Word } from "@samesense/document";
import { Pair } from "../alignment/pair-features.js";
import { type Side, supportOf } from "../alignment/side.js";
import { commonnessOf } from "../alignment/word-features.js";
import { isEquivalence, LISTED_SYNONYM, NEGATED_ANTONYM } from "../alignment/word-match.js";
import type { WordRange } from "../conflicts/clash.js";
import { isNegative } from "../conflicts/negation.js";
import { shareRole } from "../conflicts/swapped-roles.js";
import { floatPool } from "../float-pool.js";
import { sharedPrefixLength } from "../lexicon/spelling.js";
import { isInflectedOtherwise } from "../score/differences.js";
import { hasLostNeighbor } from "../score/word-order.js";
import { type Gists, gistOfWord } from "./gist.js";
import { DISCREPANCY_VALUES, type Discrepancy, PLACE_VALUES, VECTOR_VALUES, WORDING_VALUES } from "./inputs.js";

/** One passage of a pair, with what was found about it. */
export interface Party {
  side: Side;
  gists: Gists;
  /** For a matched word, the share of its neighbours that it has lost. */
  moves: ReadonlyMap<number, number>;
  changedRoles: readonly number[];
  clashes: readonly WordRange[];
}

type Fact = number | boolean | undefined;

const idOf = (kind: number, first: number, second = 0) =>
  Math.imul(Math.imul(first + kind, 0x9e3779b1) ^ second, 0x85ebca6b) >> 2;

const wordAt = ({ words }: Side, index: number) => (index >= 0 && index < words.length ? words[index] : undefined);
const followsPause = (word: Word | undefined) => word?.pause === "comma" || word?.pause === "stop";

/** Whether a "not" that the other passage lacks stands just before the word. */
function isNegated(side: Side, index: number): boolean {
  for (let at = Math.max(0, index - 3); at < index; at++)
    if (side.words[at].category === Category.Negator && !side.isMatched(at)) return true;
  return false;
}

/** The matched word of `other` that now stands beside this word's neighbour, in its place. */
function usurperOf(side: Side, index: number, other: Side, step: number): number {
  const edge = step < 0 ? -1 : other.words.length;
  const anchor = wordAt(side, index + step) ? side.partnerOf(index + step) : edge;
  if (anchor === NO_WORD && wordAt(side, index + step)) return NO_WORD;
  const word = wordAt(other, anchor - step);
  return word?.isContent && word.key !== side.words[index].key && other.isMatched(anchor - step)
    ? anchor - step
    : NO_WORD;
}

/** Where the word stands, and where its partner does. */
function placeFacts(
  { side, moves, changedRoles, clashes }: Party,
  index: number,
  other: Side,
  isSameKey: boolean,
): Fact[] {
  const word = side.words[index];
  const partner = side.partnerOf(index);
  const hasPartner = partner !== NO_WORD;
  const movement = moves.get(index) ?? 0;
  const left = usurperOf(side, index, other, -1);
  const right = usurperOf(side, index, other, 1);
  return [
    isSameKey,
    isSameKey && isInflectedOtherwise(side, index, other, partner),
    movement,
    movement > 0 && hasLostNeighbor(side, index, other, -1),
    movement > 0 && hasLostNeighbor(side, index, other, 1),
    changedRoles.includes(index),
    hasPartner && shareRole(side, index, other, partner),
    side.roles[index] === "modifier",
    side.roles[index] === "agent",
    wordAt(other, left)?.category === word.category,
    wordAt(other, right)?.category === word.category,
    left !== NO_WORD && left === right,
    left !== NO_WORD && side.partnerOf(other.partnerOf(left) - 1) === partner - 1,
    hasPartner && side.keyAt(index - 1) === other.keyAt(partner - 1),
    hasPartner && side.keyAt(index + 1) === other.keyAt(partner + 1),
    hasPartner && Math.abs(index / side.words.length - partner / other.words.length),
    index === 0,
    index === side.words.length - 1,
    index > 0 && side.isMatched(index - 1),
    index + 1 < side.words.length && side.isMatched(index + 1),
    followsPause(word),
    followsPause(wordAt(side, index + 1)),
    isNegated(side, index),
    hasPartner && isNegated(other, partner),
    clashes.some(([first, last]) => index >= first && index <= last),
    index > 0 && isCapitalized(word),
    word.isStopWord,
    !side.entries[index].isKnown,
    side.links[index].phrase !== undefined,
  ];
}

/** What a word that the other passage lacks is like, and how near its partner comes. */
function wordingFacts(side: Side, index: number, other: Side): Fact[] {
  const entry = side.entries[index];
  const { partner, match, sharedMatch, isGiven } = side.links[index];
  const rival = partner === NO_WORD ? undefined : other.entries[partner];
  const { features } = match;
  return [
    entry.weight,
    Math.min(entry.vector.weight, 2),
    commonnessOf(entry),
    1 - side.creditOf(index),
    match.score,
    sharedMatch.score,
    other.passage.ids.includes(entry.id),
    isNegative(side, index),
    entry.affirmative !== null,
    !rival && !isGiven,
    rival && supportOf(side, index, other, partner),
    rival && entry.vector.cosine(rival.vector),
    rival && commonnessOf(entry) - commonnessOf(rival),
    rival && isNegative(other, partner),
    isEquivalence(match),
    match === LISTED_SYNONYM,
    match === NEGATED_ANTONYM,
    match.relation === "antonym",
    match.relation === "derived",
    features?.[Pair.synonym],
    features?.[Pair.hypernym],
    features?.[Pair.sibling],
    features?.[Pair.distant],
    features?.[Pair.similar],
    features?.[Pair.derived],
    features?.[Pair.antonym],
    features?.[Pair.trigrams],
    features?.[Pair.prefix],
  ];
}

/** A function word is itself, and a content word only its category. */
function shapeAt(side: Side, index: number): number {
  const word = wordAt(side, index);
  return !word ? -1 : word.isContent ? word.category : word.term.id;
}

function idsOf(side: Side, index: number, other: Side, isSameKey: boolean): number[] {
  const word = side.words[index];
  const partner = side.partnerOf(index);
  const rival = wordAt(other, partner);
  const kind = Number(isSameKey);
  const ids = [
    idOf(1 + kind, word.category, rival?.category ?? -1),
    idOf(3 + kind, hashText(side.roles[index]), rival ? hashText(other.roles[partner]) : -1),
  ];
  if (!isSameKey) {
    const isLiteral = word.category === Category.Name || word.category === Category.Number;
    if (!isLiteral) ids.push(idOf(5, word.term.id));
    ids.push(idOf(6, isLiteral ? word.category : word.term.id, wordAt(side, index - 1)?.term.id ?? -1));
    if (rival) ids.push(idOf(7, word.term.id, rival.term.id));
  }
  if (!rival) return ids;
  ids.push(
    idOf(8 + kind, shapeAt(side, index - 1), shapeAt(other, partner - 1)),
    idOf(10 + kind, shapeAt(side, index + 1), shapeAt(other, partner + 1)),
  );
  const stem = word.lowerId === rival.lowerId ? 0 : sharedPrefixLength(word.lower, rival.lower);
  const endingOf = ({ lower }: Word) => hashText(lower.slice(Math.max(stem, lower.length - 3)));
  if (stem >= 3) ids.push(idOf(12, endingOf(word), endingOf(rival)));
  return ids;
}

const newValues = floatPool(DISCREPANCY_VALUES);

function write(values: Float32Array, facts: readonly Fact[], start: number): void {
  for (let at = 0; at < facts.length; at++) {
    const fact = facts[at];
    if (fact === true) values[start + at] = 1;
    else if (typeof fact === "number") values[start + at] = fact;
  }
}

export function discrepancyAt(own: Party, index: number, other: Party): Discrepancy {
  const { side } = own;
  const word = side.words[index];
  const isSameKey = other.side.keyAt(side.partnerOf(index)) === word.key;
  const values = newValues();
  write(values, placeFacts(own, index, other.side, isSameKey), 0);
  if (!isSameKey) {
    write(values, wordingFacts(side, index, other.side), PLACE_VALUES);
    const gist = gistOfWord(side.entries[index].vector);
    // Whether the other passage implies the word, or the shared words do.
    values[PLACE_VALUES + WORDING_VALUES] = 2 * gist.cosine(other.gists.own);
    values[PLACE_VALUES + WORDING_VALUES + 1] = 2 * gist.cosine(other.gists.whole);
    values[PLACE_VALUES + WORDING_VALUES + 2] = 2 * gist.cosine(own.gists.shared);
    if (word.category <= Category.Adverb)
      for (let at = 0; at < VECTOR_VALUES; at++) values[DISCREPANCY_VALUES - VECTOR_VALUES + at] = 3 * gist.values[at];
  }
  return { values, ids: idsOf(side, index, other.side, isSameKey) };
}

const OPENING_WORDS = 3;
const NO_VALUES = new Float32Array(DISCREPANCY_VALUES);

function openingOf({ words }: Side): number {
  let id = 0;
  for (let at = 0; at < Math.min(OPENING_WORDS, words.length) && !words[at].isContent; at++)
    id = idOf(0, id, words[at].term.id);
  return id;
}

const questionWordOf = ({ words }: Side) => words.find(({ category }) => category === Category.Question)?.term.id ?? 0;

/** The small words that open a sentence say what it asks, and only together: "How do I", "Why do I", "Can I". */
export function openingDiscrepancy(side: Side, other: Side): Discrepancy | undefined {
  const [own, others] = [openingOf(side), openingOf(other)];
  if (own === others) return undefined;
  const asked = idOf(16, questionWordOf(side), questionWordOf(other));
  return { values: NO_VALUES, ids: [idOf(13, 0), idOf(14, own), idOf(15, own, others), asked] };
}
