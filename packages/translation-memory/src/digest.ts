const SEEDS = [0x811c9dc5, 0x2545f491, 0x9e3779b9];
const FNV_PRIME = 0x01000193;
const MAX_WORD_LENGTH = 48;

const digit = (hash: number, shift: number) => "0123456789abcdef".charCodeAt((hash >>> shift) & 15);
const letters = new Array<number>(24).fill(0);

/** 96 bits in hexadecimal: FNV-1a from three seeds, in one pass. */
export function digest(text: string): string {
  let [a, b, c] = SEEDS;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    a = Math.imul(a ^ unit, FNV_PRIME);
    b = Math.imul(b ^ unit, FNV_PRIME);
    c = Math.imul(c ^ unit, FNV_PRIME);
  }
  for (let i = 0; i < 8; i++) {
    letters[i] = digit(a ^ (a >>> 15), 28 - 4 * i);
    letters[8 + i] = digit(b ^ (b >>> 15), 28 - 4 * i);
    letters[16 + i] = digit(c ^ (c >>> 15), 28 - 4 * i);
  }
  return String.fromCharCode(...letters);
}

export const short = (word: string) => (word.length > MAX_WORD_LENGTH ? digest(word) : word);

export const wordKey = (key: string) => `w:${short(key)}`;
export const stemKey = (stem: string) => `t:${short(stem)}`;
