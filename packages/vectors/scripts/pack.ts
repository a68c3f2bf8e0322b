import { DIMENSIONS, firstSlotOf } from "../src/layout.js";

/** Rounds each row in place to `bits` a number, under the scale that loses least, and packs them all. */
export function quantize(rows: readonly Float32Array[], bits: number): { packed: Int32Array; scales: Float32Array } {
  const top = 2 ** bits - 1;
  const levelOf = (value: number, scale: number) => Math.max(0, Math.min(top, Math.round(value / scale + top / 2)));
  const packed = new Int32Array((rows.length * DIMENSIONS * bits) / 32);
  const scales = Float32Array.from(rows, (row, number) => {
    // The best step for normally distributed numbers, refined by least squares.
    let scale =
      (Math.sqrt(row.reduce((sum, value) => sum + value * value, 0) / DIMENSIONS) || 1e-9) * (bits === 2 ? 1 : 0.34);
    for (let round = 0; round < 2; round++) {
      let [product, square] = [0, 0];
      for (const value of row) {
        const level = levelOf(value, scale) - top / 2;
        product += level * value;
        square += level * level;
      }
      scale = product / square || scale;
    }
    for (let i = 0; i < DIMENSIONS; i++) {
      const level = levelOf(row[i], scale);
      const bit = (number * DIMENSIONS + i) * bits;
      packed[bit >>> 5] |= level << (bit & 31);
      row[i] = (level - top / 2) * scale;
    }
    return scale;
  });
  return { packed, scales };
}

export function hashPairs(ids: readonly number[]): { pairIds: Int32Array; pairRowNumbers: Uint32Array } {
  const pairIds = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * ids.length)));
  const pairRowNumbers = new Uint32Array(pairIds.length);
  ids.forEach((id, row) => {
    let slot = firstSlotOf(id, pairIds.length);
    while (pairIds[slot] !== 0) slot = (slot + 1) % pairIds.length;
    pairIds[slot] = id;
    pairRowNumbers[slot] = row;
  });
  return { pairIds, pairRowNumbers };
}
