const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** An unsigned 32-bit FNV-1a hash of a string's UTF-16 units. Saved files depend on it, so it never changes. */
export function hashText(text: string, seed = FNV_OFFSET): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** Every step is reversible, so a change to any one word always changes the result. */
export function checksum(words: Int32Array): number {
  let hash = FNV_OFFSET | 0;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ words[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/** Thirty bits of `hashText`, which V8 keeps unboxed. */
export const shortHash = (text: string): number => hashText(text) >>> 2;
