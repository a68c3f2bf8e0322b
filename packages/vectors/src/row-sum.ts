/** Scales are rounded to whole numbers of this, so that rows add up in integers. */
const SCALE_UNIT = 1 / 4096;
const MAX_ROWS = 64;
const NIBBLES = 0x000f000f;
const CRUMBS = 0x00030003;

/**
 * Adds up rows of 4-bit or 2-bit numbers, which is most of the work of embedding. Each integer sum holds two
 * dimensions, one in each half, and a column is summed over all the rows before anything is stored.
 */
export class RowSum {
  readonly #starts = new Int32Array(MAX_ROWS);
  readonly #factors = new Int32Array(MAX_ROWS);
  readonly #columns: number;
  readonly #greatest: number;
  #count = 0;
  #total = 0;

  constructor(
    private readonly rows: Int32Array,
    private readonly scales: Float32Array,
    dimensions: number,
  ) {
    this.#columns = rows.length / scales.length;
    this.#greatest = 2 ** ((32 * this.#columns) / dimensions) - 1;
  }

  /** `sum` has the row only after `flush`. */
  add(row: number, sum: Float32Array): void {
    const factor = (this.scales[row] / SCALE_UNIT + 0.5) | 0;
    if (this.#count === MAX_ROWS || (this.#total + factor) * this.#greatest > 0xffff) this.flush(sum);
    this.#starts[this.#count] = row * this.#columns;
    this.#factors[this.#count++] = factor;
    this.#total += factor;
  }

  flush(sum: Float32Array): void {
    if (this.#count === 0) return;
    if (this.#greatest === 15) this.#addColumns(sum, 0, 4, NIBBLES);
    else {
      this.#addColumns(sum, 0, 2, CRUMBS);
      this.#addColumns(sum, 4, 2, CRUMBS);
    }
    this.#count = 0;
    this.#total = 0;
  }

  /** Adds four of the numbers in each half of every integer, from the one at `first`. */
  #addColumns(sum: Float32Array, first: number, bits: number, mask: number): void {
    const { rows } = this;
    const starts = this.#starts;
    const factors = this.#factors;
    const count = this.#count;
    const middle = (this.#total * this.#greatest) / 2;
    const half = 16 / bits;
    const shift = first * bits;
    for (let column = 0, at = first; column < this.#columns; column++, at += 2 * half) {
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let row = 0; row < count; row++) {
        const packed = rows[(starts[row] + column) | 0] >> shift;
        const factor = factors[row];
        s0 = (s0 + Math.imul(packed & mask, factor)) | 0;
        s1 = (s1 + Math.imul((packed >> bits) & mask, factor)) | 0;
        s2 = (s2 + Math.imul((packed >> (bits << 1)) & mask, factor)) | 0;
        s3 = (s3 + Math.imul((packed >> (bits * 3)) & mask, factor)) | 0;
      }
      sum[at] += ((s0 & 0xffff) - middle) * SCALE_UNIT;
      sum[at + 1] += ((s1 & 0xffff) - middle) * SCALE_UNIT;
      sum[at + 2] += ((s2 & 0xffff) - middle) * SCALE_UNIT;
      sum[at + 3] += ((s3 & 0xffff) - middle) * SCALE_UNIT;
      sum[at + half] += ((s0 >>> 16) - middle) * SCALE_UNIT;
      sum[at + half + 1] += ((s1 >>> 16) - middle) * SCALE_UNIT;
      sum[at + half + 2] += ((s2 >>> 16) - middle) * SCALE_UNIT;
      sum[at + half + 3] += ((s3 >>> 16) - middle) * SCALE_UNIT;
    }
  }
}
