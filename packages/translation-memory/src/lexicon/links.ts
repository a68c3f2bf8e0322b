import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import type { Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";
import { MIN_LIKENESS, soundLikeness } from "../text/sound.js";
import { splitCompounds } from "./compounds.js";
import { type Entry, strengthIn } from "./entry.js";

export const NO_OWNER = -1;

/** Which source word each part of a target translates. */
export interface Links {
  /** The target's tokens, with compounds cut up. */
  parts: readonly Token[];
  /** For each part, the index of a source token, or `NO_OWNER`. */
  owners: number[];
  /** For each source token, how sure its link is, 0 to 1. */
  strengths: number[];
}

interface Cell {
  word: number;
  part: number;
  strength: number;
  /** How far apart the two stand, which settles ties between repeats of one word. */
  distance: number;
}

const MIN_STRENGTH = 0.15;
/** So that a function word loses a tie to a word with meaning. */
const FUNCTION_WORD_FACTOR = 0.85;
const LIKENESS_FACTOR = 0.7;
/** A neighbour joins a linked part if its link is at least this strong, as a share of that one. */
const MIN_SHARE_TO_JOIN = 0.6;
const TIE = 0.01;
/** Past about 150 words a side, only values are repaired. */
const MAX_CELLS = 25_000;
const MAX_PARTS_PER_WORD = 4;

/** "Annas" for "Anna", "Programm" for "program". */
function spellingLikeness(a: string, b: string): number {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return shared < 4 ? 0 : shared / Math.max(a.length, b.length);
}

function strengthOf(word: Token, entry: Entry, part: Token, language: Language): number {
  if (word.form === part.form && word.isContent) return 1;
  if (word.kind === "code" && word.form.toLowerCase() === part.form.toLowerCase()) return 1;
  const learnt = strengthIn(entry, part.id) ?? 0;
  if (!word.isContent) return learnt * FUNCTION_WORD_FACTOR;
  if (learnt > 0.8 || !part.isContent || (learnt < MIN_STRENGTH && entry.count > 1)) return learnt;
  const likeness =
    language.script === "Latn" ? spellingLikeness(word.form, part.form) : soundLikeness(word.form, part.form);
  return likeness >= MIN_LIKENESS ? learnt + (1 - learnt) * likeness * LIKENESS_FACTOR : learnt;
}

/** How many times a token's key has come before it. Repeats mostly keep their order. */
function repeatOf(tokens: readonly Token[], index: number): number {
  let count = 0;
  for (let earlier = 0; earlier < index; earlier++) if (tokens[earlier].id === tokens[index].id) count++;
  return count;
}

const byStrength = (a: Cell, b: Cell) => b.strength - a.strength || a.distance - b.distance;

function cellsOf(
  words: readonly Token[],
  entries: readonly (Entry | undefined)[],
  from: number,
  parts: readonly Token[],
  language: Language,
) {
  const cells: Cell[] = [];
  for (let word = from; word < from + entries.length; word++) {
    const entry = entries[word - from];
    for (let part = 0; entry && part < parts.length; part++) {
      if (!isLexical(parts[part])) continue;
      const strength = strengthOf(words[word], entry, parts[part], language);
      if (strength < MIN_STRENGTH) continue;
      const distance =
        Math.abs(repeatOf(words, word) - repeatOf(parts, part)) + Math.abs(word / words.length - part / parts.length);
      cells.push({ word, part, strength, distance });
    }
  }
  return cells.length < 2 ? cells : cells.sort(byStrength);
}

/** How far a word's parts would be from those of the words beside it, if it had `owner`'s. */
function distanceFromNeighbours(
  words: readonly Token[],
  owners: readonly number[],
  word: number,
  owner: number,
): number {
  let distance = 0;
  for (const other of [word - 1, word + 1]) {
    const at = words[other]?.isContent && words[other].key !== words[word].key ? owners.indexOf(other) : -1;
    if (at >= 0) distance += Math.abs(at - owners.indexOf(owner));
  }
  return distance;
}

/** A language may turn "the beta parameter of the beta distribution" round, so each repeat goes with its neighbours. */
function settleRepeats(words: readonly Token[], owners: number[]): void {
  for (let second = 1; second < words.length; second++) {
    let first = 0;
    while (words[first].id !== words[second].id) first++;
    if (first === second || !words[second].isContent || !owners.includes(first) || !owners.includes(second)) continue;
    const distance = (a: number, b: number) =>
      distanceFromNeighbours(words, owners, first, a) + distanceFromNeighbours(words, owners, second, b);
    if (distance(second, first) >= distance(first, second)) continue;
    for (const [part, owner] of owners.entries()) {
      if (owner === first || owner === second) owners[part] = first + second - owner;
    }
  }
}

const isFree = ({ word, part }: Cell, { owners, strengths }: Links) =>
  strengths[word] === 0 && owners[part] === NO_OWNER;

/** Gives each word its strongest free part, and returns the parts that two different words have an equal claim to. */
function linkStrongest(cells: readonly Cell[], words: readonly Token[], links: Links): number[] {
  const disputed: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (!isFree(cell, links) || disputed.includes(cell.part)) continue;
    let isDisputed = false;
    for (let next = at + 1; next < cells.length && cells[next].strength > cell.strength - TIE; next++) {
      const rival = cells[next];
      isDisputed ||= rival.part === cell.part && words[rival.word].id !== words[cell.word].id && isFree(rival, links);
    }
    if (isDisputed) disputed.push(cell.part);
    else {
      links.owners[cell.part] = cell.word;
      links.strengths[cell.word] = cell.strength;
    }
  }
  return disputed;
}

/** The owner of the next part to one side, past any hyphen. */
function ownerBeside({ parts, owners }: Links, part: number, step: number): number {
  const isInside = (at: number) => at >= 0 && at < parts.length;
  const at = isInside(part + step) && parts[part + step].text === "-" ? part + 2 * step : part + step;
  return isInside(at) ? owners[at] : NO_OWNER;
}

/** A word may need several parts: "cancel" is "रद्द करें". Returns whether any word has gained one. */
function joinNeighbours(cells: readonly Cell[], disputed: readonly number[], links: Links): boolean {
  const { owners, strengths } = links;
  let hasGrown = false;
  for (const { word, part, strength } of cells) {
    if (owners[part] !== NO_OWNER || strength < MIN_SHARE_TO_JOIN * strengths[word] || disputed.includes(part))
      continue;
    if (ownerBeside(links, part, -1) !== word && ownerBeside(links, part, 1) !== word) continue;
    owners[part] = word;
    hasGrown = true;
  }
  return hasGrown;
}

/**
 * Competitive linking (Melamed, 1997): the strongest pair of free words first. Two different words with an equal claim
 * get nothing, so that a memory too small to tell them apart makes no guess. Only words with an entry take part, and
 * `entries` start at the source's token `from`.
 */
export function linkWords(pair: Pair, entries: readonly (Entry | undefined)[], language: Language, from = 0): Links {
  const words = pair.source.tokens;
  const parts = language.hasCompounds ? splitCompounds(pair, entries, language.base === "de") : pair.target.tokens;
  const links: Links = { parts, owners: [], strengths: [] };
  for (let part = 0; part < parts.length; part++) links.owners.push(NO_OWNER);
  for (let word = 0; word < words.length; word++) links.strengths.push(0);
  if (words.length * parts.length > MAX_CELLS) return links;
  const cells = cellsOf(words, entries, from, parts, language);
  const disputed = linkStrongest(cells, words, links);
  if (cells.length < 2) return links;
  for (let round = 1; round < MAX_PARTS_PER_WORD; round++) if (!joinNeighbours(cells, disputed, links)) break;
  if (entries.length > 1) settleRepeats(words, links.owners);
  return links;
}
