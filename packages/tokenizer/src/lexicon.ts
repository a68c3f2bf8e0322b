/** Both tables are read at one place for each question, since a rare word's cost is in its cache misses. */
export type LexiconSections = {
  /**
   * An open-addressed table of pairs: a word's `formHash`, then two 16-bit hashes, of the tags that wink-nlp allows it
   * and of how WordNet ranks its classes.
   */
  entries: Int32Array;
  /** Two bits at each `termPlace`: `IS_TERM` and `OPENS_TERM`. Other text may share a term's bits, but none lacks them. */
  terms: Uint8Array;
};

export const ENTRY_BITS = 17;
export const TERM_BITS = 21;
export const IS_TERM = 1;
export const OPENS_TERM = 2;

/** Without accents, accelerator marks ("_Open") and the differences between digits. */
export function plainForm(folded: string): string {
  const end = folded.slice(-40);
  const plain = /^[ -^a-~]*$/.test(end)
    ? end
    : end
        .normalize("NFKD")
        .replace(/[\u0300-\u036f\u00ad]|^_(?=[a-z]+$)/g, "")
        .replace(/[“”]/g, '"');
  return plain.replace(/\d/g, "0");
}

const BASE = 0x2c1b3c6d;

/** The hash of two forms run together. It has 31 bits, so that V8 keeps it unboxed. */
export const joinHashes = (first: number, second: number, secondShift: number) =>
  ((Math.imul(first, secondShift) + second) << 1) >> 1;

/** A polynomial hash, so that a term's follows from those of its tokens, however it is cut. */
export function formHash(form: string): number {
  let hash = 0;
  for (let i = 0; i < form.length; i++) hash = joinHashes(hash, form.charCodeAt(i), BASE);
  return hash;
}

export function formShift(form: string): number {
  let shift = 1;
  for (let i = 0; i < form.length; i++) shift = joinHashes(shift, 0, BASE);
  return shift;
}

const topBits = (hash: number, count: number) => Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - count);

/** Where the word's entry is, or where it would go. */
export function entryIndex(entries: Int32Array, hash: number): number {
  let slot = topBits(hash, ENTRY_BITS);
  while (entries[2 * slot] !== hash && entries[2 * slot] !== 0) slot = (slot + 1) & ((1 << ENTRY_BITS) - 1);
  return 2 * slot;
}

/** The first of the two bits for a term's hash, taken without its spaces. */
export const termPlace = (hash: number) => 2 * topBits(hash, TERM_BITS);
