import { shortHash } from "./hash.js";

/** About one pair in a hundred then passes by chance. */
const BITS_PER_PHRASE = 16;

const mixed = (first: number, second: number) => Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1);
const bitsOf = (hash: number) => (1 << (hash & 31)) | (1 << ((hash >> 5) & 31));

/** A Bloom filter of the first two words of each phrase, for `mayOpenPhrase`. Those without a space are passed over. */
export function packPhraseFilter(keys: readonly string[]): Int32Array {
  const phrases = keys.filter((key) => key.includes(" "));
  const filter = new Int32Array(2 ** Math.ceil(Math.log2(1 + (phrases.length * BITS_PER_PHRASE) / 32)));
  for (const phrase of phrases) {
    const [first, second] = phrase.split(" ");
    // A text's words may be cut at any hyphen.
    for (let end = second.length; end > 0; end = second.lastIndexOf("-", end - 1)) {
      const hash = mixed(shortHash(first), shortHash(second.slice(0, end)));
      filter[(hash >>> 12) & (filter.length - 1)] |= bitsOf(hash);
    }
  }
  return filter;
}

/** False if no phrase opens with two words, given by their `shortHash`. It joins no strings, and reads one number. */
export function mayOpenPhrase(filter: Int32Array, first: number, second: number): boolean {
  const hash = mixed(first, second);
  return (~filter[(hash >>> 12) & (filter.length - 1)] & bitsOf(hash)) === 0;
}
