import { assertText, hashText, lazy, memoize } from "@samesense/core";

/** Holds both sides of a 2,000 by 2,000 matrix in the cache's recent half. */
const CACHED_WORDS = 16_384;
const MAX_LENGTH = 1_000_000;

interface Profile {
  grams: string[];
  lookup: Set<string>;
  /** One hashed bit for each gram, and their union: most grams are ruled out without a look-up. */
  bits: number[];
  mask: number;
}

function gramsOf(word: string): Set<string> {
  const letters = [...word];
  if (letters.length < 3) return new Set(word === "" ? [] : [word]);
  const grams = new Set<string>();
  for (let i = 2; i < letters.length; i++) grams.add(letters[i - 2] + letters[i - 1] + letters[i]);
  return grams;
}

function profileOf(word: string): Profile {
  const lookup = gramsOf(word);
  const grams = [...lookup];
  const bits = grams.map((gram) => 1 << (hashText(gram) % 30));
  return { grams, lookup, bits, mask: bits.reduce((mask, bit) => mask | bit, 0) };
}

const plainProfiles = lazy(() => memoize(CACHED_WORDS, profileOf));
const paddedProfiles = lazy(() => memoize(CACHED_WORDS, (word) => profileOf(word && `  ${word} `)));

function sharedCount({ grams, bits }: Profile, { lookup, mask }: Profile): number {
  let count = 0;
  for (let i = 0; i < bits.length; i++) if ((bits[i] & mask) !== 0 && lookup.has(grams[i])) count++;
  return count;
}

const MAX_SHORT_LENGTH = 20;
const SHORT_WORD = new RegExp(`^[\\0-\\u03ff]{1,${MAX_SHORT_LENGTH}}$`);
const SPACE = 0x20;
const firstCodes = new Int32Array(MAX_SHORT_LENGTH + 1);
const secondCodes = new Int32Array(MAX_SHORT_LENGTH + 1);

function holds(codes: Int32Array, count: number, code: number): boolean {
  for (let i = 0; i < count; i++) if (codes[i] === code) return true;
  return false;
}

/** Writes a short word's distinct padded trigrams, at ten bits a letter, and gives their number. */
function writeCodes(word: string, codes: Int32Array): number {
  let count = 0;
  for (let i = 0, code = (SPACE << 10) | SPACE; i <= word.length; i++) {
    code = ((code << 10) | (i < word.length ? word.charCodeAt(i) : SPACE)) & 0x3fffffff;
    if (!holds(codes, count, code)) codes[count++] = code;
  }
  return count;
}

/** Far quicker than making two profiles, and most words that meet here are new. */
function shortDice(a: string, b: string): number {
  const firstCount = writeCodes(a, firstCodes);
  const secondCount = writeCodes(b, secondCodes);
  let shared = 0;
  for (let i = 0; i < firstCount; i++) if (holds(secondCodes, secondCount, firstCodes[i])) shared++;
  return (2 * shared) / (firstCount + secondCount);
}

function assertWords(a: unknown, b: unknown): void {
  assertText(a, "a", MAX_LENGTH);
  assertText(b, "b", MAX_LENGTH);
}

/** A word's distinct runs of three code points, in order. A shorter word is its own one gram; "" has none. */
export function trigrams(word: string): string[] {
  assertText(word, "word", MAX_LENGTH);
  return [...gramsOf(word)];
}

/** `1 / (1 + the trigrams that only one of the words has)`: above 0, and 1 for the same set. Case counts. */
export function trigramSimilarity(a: string, b: string): number {
  assertWords(a, b);
  const profile = plainProfiles();
  const first = profile(a);
  const second = profile(b);
  return 1 / (1 + first.grams.length + second.grams.length - 2 * sharedCount(first, second));
}

/**
 * The Dice overlap, 0 to 1, of the words' trigrams after padding with two spaces before and one after, so that
 * beginnings weigh most and short words can match in part. Case counts.
 */
export function trigramDice(a: string, b: string): number {
  assertWords(a, b);
  if (a === b) return 1;
  if (SHORT_WORD.test(a) && SHORT_WORD.test(b)) return shortDice(a, b);
  const profile = paddedProfiles();
  const first = profile(a);
  const second = profile(b);
  return (2 * sharedCount(first, second)) / (first.grams.length + second.grams.length);
}
