import { type ContainerFormat, dataFile, readContainer, StringTable, type StringTableSections } from "@samesense/core";

export const USAGE_FORMAT: ContainerFormat = {
  magic: "SSWU",
  version: 1,
  name: "word usage table",
  remedy: "Reinstall @samesense/similarity.",
};

export const DIMENSIONS = 96;
/** Frequencies are stored as `log10(uses per billion words)` times this. */
export const FREQUENCY_SCALE = 25;

export type UsageSections = StringTableSections<"key"> & {
  /** `DIMENSIONS` numbers a word: the company that it keeps, compressed. */
  vectors: Int8Array;
  /** Multiplies a word's vector to length 1. */
  scales: Float32Array;
  /** In encyclopaedic text. */
  formalFrequency: Uint8Array;
  /** In e-mails, forums and reviews, where "you" and "please" are common. */
  casualFrequency: Uint8Array;
  /** The rows of each word's nearest vectors, `NEAREST_COUNT` a word, nearest first. */
  nearest: Uint16Array;
};

export const NEAREST_COUNT = 4;

/** How often, and in what company, the commonest words are used. A word's row is its position in `keys`. */
export const wordUsage = dataFile(
  "@samesense/similarity",
  new URL("../../data/usage.bin", import.meta.url),
  (bytes) => {
    const { sections } = readContainer<null, UsageSections>(USAGE_FORMAT, bytes);
    const { buffer, byteOffset, length } = sections.vectors;
    return {
      ...sections,
      quads: new Int32Array(buffer, byteOffset, length / 4),
      keys: new StringTable("key", sections),
    };
  },
);

const QUADS = DIMENSIONS / 4;

export function rowCosine(a: number, b: number): number {
  const { quads, scales } = wordUsage.get();
  let sum = 0;
  // Four numbers a read: this loop is the innermost of a comparison.
  for (let i = a * QUADS, j = b * QUADS, end = i + QUADS; i < end; i++, j++) {
    const x = quads[i];
    const y = quads[j];
    const low = Math.imul((x << 24) >> 24, (y << 24) >> 24) + Math.imul((x << 16) >> 24, (y << 16) >> 24);
    sum = (sum + low + Math.imul((x << 8) >> 24, (y << 8) >> 24) + Math.imul(x >> 24, y >> 24)) | 0;
  }
  return sum * scales[a] * scales[b];
}

export function addRow(sum: Float32Array, row: number, weight: number): void {
  const { vectors, scales } = wordUsage.get();
  const factor = weight * scales[row];
  for (let i = 0, at = row * DIMENSIONS; i < DIMENSIONS; i++, at++) sum[i] += factor * vectors[at];
}

/** 0 when either vector is all zeros. */
export function cosine(a: Float32Array, b: Float32Array): number {
  let product = 0;
  let squaresA = 0;
  let squaresB = 0;
  for (let i = 0; i < a.length; i++) {
    product += a[i] * b[i];
    squaresA += a[i] * a[i];
    squaresB += b[i] * b[i];
  }
  return product === 0 ? 0 : product / Math.sqrt(squaresA * squaresB);
}
