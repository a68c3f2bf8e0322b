export const SPACE = 1;
export const PUNCTUATION = 2;
const SYMBOL = 3;
export const PICTOGRAPH = 4;
// The classes from here on continue a word.
export const MARK = 5;
export const DIGIT = 6;
export const LETTER = 7;

const CLASSES: [RegExp, number][] = [
  [/\s/, SPACE],
  [/[\p{L}_]/u, LETTER],
  [/\p{N}/u, DIGIT],
  // Soft hyphens and joiners stand inside words, as combining marks do.
  [/\p{M}|\u00ad|\u200c|\u200d|\u2060/u, MARK],
  [/[%‰#&@§]/, SYMBOL],
  [/\p{P}/u, PUNCTUATION],
  [/[\p{Extended_Pictographic}\p{Emoji_Presentation}]/u, PICTOGRAPH],
];

/** Filled as characters are met. It reaches to the end of the emoji blocks; rarer planes are classified each time. */
const known = new Uint8Array(0x20000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  const found = CLASSES.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL;
  known[codePoint] = found;
  return found;
}

/** The class of the character that starts at `index`. The end of the text counts as a space. */
export function classAt(text: string, index: number): number {
  if (index >= text.length) return SPACE;
  const unit = text.charCodeAt(index);
  const codePoint = unit < 0xd800 ? unit : (text.codePointAt(index) as number);
  return known[codePoint] || classify(codePoint);
}

/** The index after the character that starts at `index`. */
export function nextIndex(text: string, index: number): number {
  return text.charCodeAt(index) >= 0xd800 && (text.codePointAt(index) as number) > 0xffff ? index + 2 : index + 1;
}

/** Where a match of the sticky `pattern` at `index` ends, or 0. */
export function matchEnd(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : 0;
}
