import { isStopWord } from "@samesense/core";
import { isCapitalized } from "../text/case.js";
import type { Pair } from "../text/pair.js";

/** What the memory shows of one English word. */
export interface Entry {
  /** How many units have the word. */
  count: number;
  /** The shortest of them. */
  examples: readonly Pair[];
  /** Whether some of them write it in lower case, as nobody does a name. */
  isCommonWord: boolean;
  /** For each stem that is common in the examples, the share of them that have it. */
  shares: ReadonlyMap<string, number>;
  /** How strongly each target stem goes with the word, 0 to 1. */
  strengths: ReadonlyMap<string, number>;
  /** The stems that are strong and long enough to look for inside compounds. */
  roots: readonly string[];
}

const MIN_SHARE = 0.12;
const MIN_ROOT_STRENGTH = 0.3;
/** Leaves room for the compounds and inflections that a stem's own count misses. */
const COUNT_SLACK = 1.5;
const MIN_ROOT_LENGTH = 4;

/** For each key of a word with meaning, the examples that have it, a bit each. Plurals give at most 32 examples. */
function occurrences(examples: readonly Pair[], side: keyof Pair): Map<string, number> {
  const masks = new Map<string, number>();
  for (let index = 0; index < examples.length; index++) {
    for (const { key, isContent } of examples[index][side].tokens) {
      if (isContent) masks.set(key, (masks.get(key) ?? 0) | (1 << index));
    }
  }
  return masks;
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The occurrences of each English word with meaning that several of the examples have, but not all. */
const companionsIn = (examples: readonly Pair[]) =>
  [...occurrences(examples, "source").values()].filter(
    (mask) => bitCount(mask) > 1 && bitCount(mask) < examples.length,
  );

/** For each stem that is common in a word's examples, the share of them that have it. */
export function stemShares(word: string, examples: readonly Pair[], hasCompounds: boolean): Map<string, number> {
  const companions = isStopWord(word) ? companionsIn(examples) : [];
  const shares = new Map<string, number>();
  const shortest = examples[0]?.target.tokens;
  for (const [stem, mask] of occurrences(examples, "target")) {
    const count = bitCount(mask);
    const isCommon = count >= MIN_SHARE * examples.length;
    if (!isCommon && !shortest.some(({ key }) => key === stem)) continue;
    const mayBeInside = hasCompounds && stem.length >= MIN_ROOT_LENGTH && examples.length > 1;
    const total = mayBeInside
      ? examples.filter(({ target }) => target.tokens.some(({ form }) => form.includes(stem))).length
      : count;
    // Most short units with "a" say "Choose a …", and "choose" explains its own translation in all but one of them.
    let explained = 1;
    for (const companion of companions) {
      const both = bitCount(companion & mask);
      if (count - both <= 1) explained = Math.max(explained, both);
    }
    shares.set(stem, (total - explained + 1) / examples.length);
  }
  return shares;
}

/**
 * A stem is strong when most units with the word have it, and most units with the stem have the word: a weighted
 * product of the two shares, where Dice's coefficient is their harmonic mean. Few sightings count for less.
 */
export function entryOf(
  word: string,
  count: number,
  examples: readonly Pair[],
  shares: ReadonlyMap<string, number>,
  stemCount: (stem: string) => number,
): Entry {
  const strengths = new Map<string, number>();
  const roots: string[] = [];
  for (const [stem, sampled] of shares) {
    // Short units are no fair sample, and a rare stem cannot be how a common word is mostly translated.
    const share = count > examples.length ? Math.min(sampled, (COUNT_SLACK * stemCount(stem)) / count) : sampled;
    const together = sampled * count;
    const converse = Math.min(1, together / stemCount(stem));
    const seen = sampled * examples.length;
    const strength = share ** 0.6 * converse ** 0.33 * (seen / (seen + 0.5));
    strengths.set(stem, strength);
    if (stem.length >= MIN_ROOT_LENGTH && strength >= MIN_ROOT_STRENGTH) roots.push(stem);
  }
  const isCommonWord = examples.some(({ source }) =>
    source.tokens.some(({ key, text }) => key === word && !isCapitalized(text)),
  );
  return { count, examples, isCommonWord, shares, strengths, roots };
}
