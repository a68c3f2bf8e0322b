/** The constants of retrieval, for Lucene's BM25. Terms are distinct within a passage, so each counts once. */
export const BM25: Readonly<{ k1: number; b: number }> = Object.freeze({ k1: 0.9, b: 0.75 });

export const inverseFrequency = (holderCount: number, passageCount: number) =>
  Math.log(1 + (passageCount - holderCount + 0.5) / (holderCount + 0.5));

// Lucene keeps a length in one byte: exact below 40, then to four significant bits. Rounding alike ranks alike.
const EXACT_LENGTHS = 24;

/** From 1 to 255 for a length above 0. */
export function encodeLength(length: number): number {
  const rest = length - EXACT_LENGTHS;
  if (rest < 8) return length;
  const shift = 28 - Math.clz32(rest);
  return EXACT_LENGTHS + 8 * shift + (rest >>> shift);
}

function decodeLength(code: number): number {
  const rest = code - EXACT_LENGTHS;
  return rest < 8 ? code : EXACT_LENGTHS + (8 + (rest % 8)) * 2 ** ((rest >> 3) - 1);
}

/** What a passage's sum of weights is multiplied by, for each encoded length. Code 0 marks a removed passage. */
export function lengthFactors(averageLength: number): Float64Array {
  const { k1, b } = BM25;
  const factors = new Float64Array(256);
  for (let code = 1; code < 256; code++)
    factors[code] = 1 / (1 + k1 * (1 - b + (b * decodeLength(code)) / averageLength));
  return factors;
}
