import { isStopWord } from "@samesense/core";
import { isCapitalized } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";

/** What the memory shows of one English word. */
export interface Entry {
  /** How many units have the word. */
  count: number;
  /** The shortest of them. */
  examples: readonly Pair[];
  /** Whether some of them write it in lower case, as nobody does a name. */
  isCommonWord: boolean;
  /** The ids of the target stems that are common in the examples. */
  stems: readonly number[];
  /** For each of those, the share of the examples that have it. */
  shares: readonly number[];
  /** How strongly each goes with the word, 0 to 1. */
  strengths: readonly number[];
  /** The stems that are strong and long enough to look for inside compounds. */
  roots: readonly string[];
}

const MIN_SHARE = 0.12;
const MIN_ROOT_STRENGTH = 0.3;
/** Leaves room for the compounds and inflections that a stem's own count misses. */
const COUNT_SLACK = 1.5;
const MIN_ROOT_LENGTH = 4;

/** How strongly a target stem goes with the entry's word, if it does at all. */
export function strengthIn(entry: Entry | undefined, stem: number): number | undefined {
  const at = entry ? entry.stems.indexOf(stem) : -1;
  return at < 0 ? undefined : entry?.strengths[at];
}

/** A word with meaning, and the examples that have it, a bit each. Plurals give at most 32 examples. */
interface Occurrence {
  token: Token;
  mask: number;
}

function occurrences(examples: readonly Pair[], side: "source" | "target"): Occurrence[] {
  const byId = new Map<number, Occurrence>();
  for (let index = 0; index < examples.length; index++) {
    const { tokens } = examples[index][side];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      if (!token.isContent) continue;
      const known = byId.get(token.id);
      if (known) known.mask |= 1 << index;
      else byId.set(token.id, { token, mask: 1 << index });
    }
  }
  return Array.from(byId.values());
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The occurrences of each English word with meaning that several of the examples have, but not all. */
const companionsIn = (examples: readonly Pair[]) =>
  occurrences(examples, "source").filter(({ mask }) => bitCount(mask) > 1 && bitCount(mask) < examples.length);

/** A target word whose stem is common in some examples, and the share of them that have the stem. */
export interface StemShare {
  token: Token;
  share: number;
}

export function stemShares(word: Token, examples: readonly Pair[], hasCompounds: boolean): StemShare[] {
  const companions = isStopWord(word.key) ? companionsIn(examples) : [];
  const shares: StemShare[] = [];
  for (const { token, mask } of occurrences(examples, "target")) {
    const count = bitCount(mask);
    const isInShortest = (mask & 1) === 1;
    if (count < MIN_SHARE * examples.length && !isInShortest) continue;
    const mayBeInside = hasCompounds && token.key.length >= MIN_ROOT_LENGTH && examples.length > 1;
    const total = mayBeInside
      ? examples.filter(({ target }) => target.tokens.some(({ form }) => form.includes(token.key))).length
      : count;
    // Most short units with "a" say "Choose a …", and "choose" explains its own translation in all but one of them.
    let explained = 1;
    for (const companion of companions) {
      const both = bitCount(companion.mask & mask);
      if (count - both <= 1) explained = Math.max(explained, both);
    }
    shares.push({ token, share: (total - explained + 1) / examples.length });
  }
  return shares;
}

function hasInLowerCase(examples: readonly Pair[], word: Token): boolean {
  for (const { source } of examples) {
    for (const token of source.tokens) if (token.id === word.id && !isCapitalized(token.text)) return true;
  }
  return false;
}

/**
 * A stem is strong when most units with the word have it, and most units with the stem have the word: a weighted
 * product of the two shares, where Dice's coefficient is their harmonic mean. Few sightings count for less.
 */
export function entryOf(
  word: Token,
  count: number,
  examples: readonly Pair[],
  stemShares: readonly StemShare[],
  store: { count(key: string): number },
): Entry {
  const stems: number[] = [];
  const shares: number[] = [];
  const strengths: number[] = [];
  const roots: string[] = [];
  for (const { token, share: sampled } of stemShares) {
    const stemCount = store.count(token.storeKey);
    // Short units are no fair sample, and a rare stem cannot be how a common word is mostly translated.
    const share = count > examples.length ? Math.min(sampled, (COUNT_SLACK * stemCount) / count) : sampled;
    const converse = Math.min(1, (sampled * count) / stemCount);
    const seen = sampled * examples.length;
    const strength = share ** 0.6 * converse ** 0.33 * (seen / (seen + 0.5));
    stems.push(token.id);
    shares.push(sampled);
    strengths.push(strength);
    if (strength >= MIN_ROOT_STRENGTH && token.key.length >= MIN_ROOT_LENGTH) roots.push(token.key);
  }
  return { count, examples, isCommonWord: hasInLowerCase(examples, word), stems, shares, strengths, roots };
}
