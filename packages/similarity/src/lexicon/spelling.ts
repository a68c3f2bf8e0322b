const MIN_TYPO_LENGTH = 4;
/** From this length on, a word is still recognisable after two slips. */
const TWO_SLIP_LENGTH = 9;
const MAX_TYPO_LENGTH = 30;

function isWithinSlips(a: string, i: number, b: string, j: number, slips: number): boolean {
  while (i < a.length && j < b.length && a[i] === b[j]) {
    i++;
    j++;
  }
  if (i >= a.length || j >= b.length) return Math.abs(a.length - i - (b.length - j)) <= slips;
  if (slips === 0) return false;
  return (
    isWithinSlips(a, i + 1, b, j + 1, slips - 1) ||
    isWithinSlips(a, i + 1, b, j, slips - 1) ||
    isWithinSlips(a, i, b, j + 1, slips - 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithinSlips(a, i + 2, b, j + 2, slips - 1))
  );
}

/** Whether a wrong, missing, extra or transposed letter (two, in a long word) turns one spelling into the other. */
export function isSlipOf(a: string, b: string): boolean {
  const longer = Math.max(a.length, b.length);
  if (longer < MIN_TYPO_LENGTH || longer > MAX_TYPO_LENGTH) return false;
  const slips = longer >= TWO_SLIP_LENGTH && a[0] === b[0] ? 2 : 1;
  return Math.abs(a.length - b.length) <= slips && isWithinSlips(a, 0, b, 0, slips);
}

export const MIN_SOUND_LENGTH = 6;
const soundOf = (word: string) =>
  word
    .replace(/c(?=[eiy])/g, "s")
    .replace(/(.)\1/g, "$1")
    .replace(/\B[aeiouy]+/g, "a");

/** Whether two spellings differ only as misspellings do: in unstressed vowels, doubled letters, or c and s. */
export const soundsLike = (a: string, b: string) =>
  Math.min(a.length, b.length) >= MIN_SOUND_LENGTH &&
  a[0] === b[0] &&
  Math.abs(a.length - b.length) <= 1 &&
  isWithinSlips(a, 0, b, 0, 2) &&
  soundOf(a) === soundOf(b);

/** Every spelling one slip away from `word`. */
export function* slipsOf(word: string): Generator<string> {
  if (word.length < MIN_TYPO_LENGTH || word.length > MAX_TYPO_LENGTH) return;
  for (let i = 0; i <= word.length; i++) {
    const [head, tail] = [word.slice(0, i), word.slice(i)];
    if (tail.length > 0) yield head + tail.slice(1);
    if (tail.length > 1) yield head + tail[1] + tail[0] + tail.slice(2);
    for (const letter of "abcdefghijklmnopqrstuvwxyz") {
      yield head + letter + tail;
      if (tail.length > 0 && letter !== tail[0]) yield head + letter + tail.slice(1);
    }
  }
}

export function sharedPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && length < b.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** From this many letters on, a shared beginning is taken for a shared stem. */
export const MIN_STEM_LENGTH = 4;

/** A hash of a key's first `MIN_STEM_LENGTH` letters. */
export function openingOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < MIN_STEM_LENGTH && at < key.length; at++) hash = (hash << 7) | (key.charCodeAt(at) & 0x7f);
  return hash;
}
