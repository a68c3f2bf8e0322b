/** Scales are rounded to whole numbers of this, so that rows add up in integers. */
export const SCALE_UNIT = 1 / 4096;
export const NIBBLES = 0x000f000f;
const CRUMBS = 0x00030003;
const MAX_ROWS = 64;

// The rows that are summed at one time: where each starts, and its scale.
const starts = new Int32Array(MAX_ROWS);
const factors = new Int32Array(MAX_ROWS);

/**
 * Adds up rows of 4-bit or 2-bit numbers, which is most of the work of embedding. Each integer sum holds two
 * dimensions, one in each half, and a column is summed over all the rows before anything is stored.
 */
export class RowSum {
  readonly #waiting = new Int32Array(MAX_ROWS);
  readonly #columns: number;
  readonly #greatest: number;
  #count = 0;

  constructor(
    readonly rows: Int32Array,
    private readonly scales: Float32Array,
    dimensions: number,
  ) {
    this.#columns = (rows.length / scales.length) | 0;
    this.#greatest = (1 << ((32 * this.#columns) / dimensions)) - 1;
  }

  /** A row's scale, in units of `SCALE_UNIT`. */
  factorOf(row: number): number {
    return (this.scales[row] / SCALE_UNIT + 0.5) | 0;
  }

  /** `sum` has the row only after `flush`. */
  add(row: number, sum: Float32Array): void {
    if (this.#count === MAX_ROWS) this.flush(sum);
    this.#waiting[this.#count++] = row;
  }

  flush(sum: Float32Array): void {
    const greatest = this.#greatest;
    for (let next = 0; next < this.#count; ) {
      let count = 0;
      let total = 0;
      for (; next < this.#count; next++, count++) {
        const factor = this.factorOf(this.#waiting[next]);
        if (count > 0 && (total + factor) * greatest > 0xffff) break;
        starts[count] = this.#waiting[next] * this.#columns;
        factors[count] = factor;
        total += factor;
      }
      (greatest === 15 ? addNibbles : addCrumbs)(sum, this.rows, count, total * greatest);
    }
    this.#count = 0;
  }
}

/** Adds the two halves of an integer sum, each less half of the `range` that it could span. */
function addHalves(sum: Float32Array, low: number, high: number, halves: number, range: number): void {
  sum[low] += (2 * (halves & 0xffff) - range) * (SCALE_UNIT / 2);
  sum[high] += (2 * (halves >>> 16) - range) * (SCALE_UNIT / 2);
}

function addNibbles(sum: Float32Array, rows: Int32Array, count: number, range: number): void {
  for (let at = 0; at < sum.length; at += 8) {
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    for (let row = 0; row < count; row++) {
      const packed = rows[(starts[row] + (at >> 3)) | 0];
      const factor = factors[row];
      s0 = (s0 + Math.imul(packed & NIBBLES, factor)) | 0;
      s1 = (s1 + Math.imul((packed >> 4) & NIBBLES, factor)) | 0;
      s2 = (s2 + Math.imul((packed >> 8) & NIBBLES, factor)) | 0;
      s3 = (s3 + Math.imul((packed >> 12) & NIBBLES, factor)) | 0;
    }
    addHalves(sum, at, at + 4, s0, range);
    addHalves(sum, at + 1, at + 5, s1, range);
    addHalves(sum, at + 2, at + 6, s2, range);
    addHalves(sum, at + 3, at + 7, s3, range);
  }
}

function addCrumbs(sum: Float32Array, rows: Int32Array, count: number, range: number): void {
  // An integer holds sixteen numbers, and is read twice.
  for (let step = 0; step < sum.length >> 3; step++) {
    const shift = 8 * (step & 1);
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    for (let row = 0; row < count; row++) {
      const packed = rows[(starts[row] + (step >> 1)) | 0] >> shift;
      const factor = factors[row];
      s0 = (s0 + Math.imul(packed & CRUMBS, factor)) | 0;
      s1 = (s1 + Math.imul((packed >> 2) & CRUMBS, factor)) | 0;
      s2 = (s2 + Math.imul((packed >> 4) & CRUMBS, factor)) | 0;
      s3 = (s3 + Math.imul((packed >> 6) & CRUMBS, factor)) | 0;
    }
    const at = 8 * step - (shift >> 1);
    addHalves(sum, at, at + 8, s0, range);
    addHalves(sum, at + 1, at + 9, s1, range);
    addHalves(sum, at + 2, at + 10, s2, range);
    addHalves(sum, at + 3, at + 11, s3, range);
  }
}
