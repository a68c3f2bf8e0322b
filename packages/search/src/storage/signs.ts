// The signs of a vector's numbers, 32 to an integer. The share of signs that two vectors differ in is about their angle.

export function writeSigns(vector: Int8Array | Float32Array, signs: Int32Array, offset: number): void {
  for (let word = 0; word < vector.length >> 5; word++) {
    let bits = 0;
    for (let bit = 0, at = word << 5; bit < 32; bit++, at++) bits |= Number(vector[at] < 0) << bit;
    signs[offset + word] = bits;
  }
}

function nibbleCounts(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

/** How many of 128 signs differ. */
export function distanceOf128(a: Int32Array, i: number, b: Int32Array, j: number): number {
  const low = (nibbleCounts(a[i] ^ b[j]) + nibbleCounts(a[i + 1] ^ b[j + 1])) | 0;
  const high = (nibbleCounts(a[i + 2] ^ b[j + 2]) + nibbleCounts(a[i + 3] ^ b[j + 3])) | 0;
  const bytes = (low & 0x0f0f0f0f) + ((low >>> 4) & 0x0f0f0f0f) + (high & 0x0f0f0f0f) + ((high >>> 4) & 0x0f0f0f0f);
  return Math.imul(bytes, 0x01010101) >>> 24;
}

export function distanceOf(a: Int32Array, i: number, b: Int32Array, j: number, words: number): number {
  let distance = 0;
  for (let at = 0; at < words; at += 4) distance += distanceOf128(a, i + at, b, j + at);
  return distance;
}
