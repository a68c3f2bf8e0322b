import { NO_WORD, type Word } from "@samesense/document";
import type { Entry } from "../lexicon/entry.js";
import type { Passage } from "../passage.js";
import { NO_MATCH, type WordMatch } from "./word-match.js";

/** What the other text offers for one word. */
export class Link {
  /** The word that stands in this one's place, one to one, however poorly it scores. */
  partner = NO_WORD;
  match: WordMatch = NO_MATCH;
  /** Where the link joins phrases: the words of this side's, and of the other's. */
  phrase: { own: readonly number[]; other: readonly number[] } | undefined = undefined;
  /** Another word's partner, which says this one better than its own does. */
  sharedPartner = NO_WORD;
  sharedMatch: WordMatch = NO_MATCH;
  /** Whether a question supplies the word, so that an answer does not owe it. */
  isGiven = false;
}

/** A partner that already serves another word counts for this much. */
export const SHARED_CREDIT = 0.6;
/** From this score on, two words are taken to say the same thing. */
export const GOOD_MATCH = 0.6;

/** One passage of an alignment. */
export class Side {
  readonly words: readonly Word[];
  readonly entries: readonly Entry[];
  readonly links: Link[];

  constructor(readonly passage: Passage) {
    this.words = passage.words;
    this.entries = passage.entries;
    this.links = new Array(this.words.length);
    for (let index = 0; index < this.words.length; index++) this.links[index] = new Link();
  }

  get clauses(): readonly number[] {
    return this.passage.grammar.clauses;
  }

  get roles(): readonly string[] {
    return this.passage.grammar.roles;
  }

  get governors(): readonly number[] {
    return this.passage.grammar.governors;
  }

  /** The key of a word, or "" past either end. */
  keyAt(index: number): string {
    return index >= 0 && index < this.words.length ? this.words[index].key : "";
  }

  /** `NO_WORD` also past either end. */
  partnerOf(index: number): number {
    return index >= 0 && index < this.links.length ? this.links[index].partner : NO_WORD;
  }

  isFree(index: number): boolean {
    return this.links[index].partner === NO_WORD;
  }

  /** Whether the word's own partner means about the same. */
  isMatched(index: number): boolean {
    const { score, relation } = this.links[index].match;
    return relation === "related" ? score >= GOOD_MATCH : relation !== "antonym";
  }

  /** How much of the word the other text says, 0 to 1. */
  creditOf(index: number): number {
    const link = this.links[index];
    if (link.isGiven) return 1;
    return link.sharedPartner === NO_WORD ? link.match.score : SHARED_CREDIT * link.sharedMatch.score;
  }
}

export function link(a: Side, i: number, b: Side, j: number, match: WordMatch): void {
  unlink(a, i, b);
  unlink(b, j, a);
  a.links[i].partner = j;
  b.links[j].partner = i;
  a.links[i].match = match;
  b.links[j].match = match;
}

export function linkPhrases(
  a: Side,
  own: readonly number[],
  b: Side,
  other: readonly number[],
  match: WordMatch,
): void {
  for (const i of own) unlink(a, i, b);
  for (const j of other) unlink(b, j, a);
  assignPhrase(a, own, other, match);
  assignPhrase(b, other, own, match);
}

function assignPhrase(side: Side, own: readonly number[], other: readonly number[], match: WordMatch): void {
  const phrase = { own, other };
  for (let position = 0; position < own.length; position++) {
    const link = side.links[own[position]];
    link.partner = other[Math.min(position, other.length - 1)];
    link.match = match;
    link.phrase = phrase;
  }
}

function unlink(side: Side, index: number, other: Side): void {
  const { partner, sharedPartner } = side.links[index];
  if (partner === NO_WORD && sharedPartner === NO_WORD) return;
  side.links[index] = new Link();
  if (partner !== NO_WORD && other.links[partner].partner === index && !other.links[partner].phrase)
    other.links[partner] = new Link();
}

export function indexesFrom(first: number, last: number): number[] {
  const indexes: number[] = [];
  for (let index = first; index <= last; index++) indexes.push(index);
  return indexes;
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

const isPastEdge = ({ words }: Side, index: number, step: number) =>
  index + step < 0 || index + step >= words.length || words[index + step].sentence !== words[index].sentence;

/** How far two words stand in the same place, 0 to 1, judged by whether their neighbours are partners. */
export function supportOf(a: Side, i: number, b: Side, j: number): number {
  let support = 0;
  for (let step = -1; step <= 1; step += 2) {
    const isEdgeA = isPastEdge(a, i, step);
    const isEdgeB = isPastEdge(b, j, step);
    if (isEdgeA || isEdgeB) {
      support += isEdgeA && isEdgeB ? 0.3 : 0;
      continue;
    }
    if (a.links[i + step].partner === j + step) support += 0.25;
    const partner = a.partnerOf(contentNeighbor(a.words, i, step));
    if (partner !== NO_WORD && partner === contentNeighbor(b.words, j, step)) support += 0.25;
  }
  return support;
}
