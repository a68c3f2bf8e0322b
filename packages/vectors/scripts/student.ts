import type { Simd } from "@samesense/datasets";
import { DIMENSIONS } from "../src/layout.js";
import { BATCH_SIZE } from "./batches.js";

const BYTES = 4 * DIMENSIONS;
/** Of the softmax over a batch's cosines. */
const TEMPERATURE = 0.1;
const RANKING_WEIGHT = 0.22;
/** Added to the teacher's cosine of two texts that are known to say the same. */
const LABEL_BONUS = 0.3;
const RATING_WEIGHT = 8;
/** About what the teacher gives a pair that people rated so. */
const cosineOfRating = (rating: number) => 0.12 + 0.88 * rating ** 0.75;
const START_VARIANCE = 0.02;

export interface Example {
  rows: Int32Array;
  target: Int8Array;
  /** Shared by texts that say the same, or 0. */
  label: number;
}

function softmax(values: Float64Array, count: number, own: number): void {
  let total = 0;
  for (let j = 0; j < count; j++) {
    values[j] = j === own ? 0 : Math.exp(values[j] / TEMPERATURE);
    total += values[j];
  }
  for (let j = 0; j < count; j++) values[j] /= total;
}

/**
 * The table in floats, learning by Adagrad with one rate a row. A text's loss is 1 less its cosine with the teacher's
 * vector, plus the cross-entropy of how the two rank the rest of its batch.
 */
export class Student {
  readonly table: Float32Array;
  /** Rows from this one on no longer learn. */
  frozenFrom = Infinity;
  readonly #variances: Float32Array;
  readonly #sums: Float32Array[];
  readonly #targets: Float32Array[];
  readonly #gradient: Float32Array;
  readonly #slopes = new Float64Array(BATCH_SIZE * BATCH_SIZE);

  constructor(
    rowCount: number,
    private readonly simd: Simd,
  ) {
    this.table = simd.allocate(rowCount * DIMENSIONS);
    this.#variances = new Float32Array(rowCount).fill(START_VARIANCE);
    this.#sums = Array.from({ length: BATCH_SIZE }, () => simd.allocate(DIMENSIONS));
    this.#targets = Array.from({ length: BATCH_SIZE }, () => simd.allocate(DIMENSIONS));
    this.#gradient = simd.allocate(DIMENSIONS);
  }

  row(number: number): Float32Array {
    return this.table.subarray(number * DIMENSIONS, (number + 1) * DIMENSIONS);
  }

  /** Scales a vector to length 1, and gives the length that it had. */
  normalize({ byteOffset }: Float32Array): number {
    const length = Math.sqrt(this.simd.dot(byteOffset, byteOffset, BYTES)) || 1;
    this.simd.addScaled(byteOffset, byteOffset, BYTES, 1 / length - 1);
    return length;
  }

  /** Gives the sum of the batch's cosines with the teacher. With `ratings`, from 0 to 1, the batch is pairs of texts. */
  learn(batch: readonly Example[], rate: number, ratings?: readonly number[]): number {
    const { dot, addScaled } = this.simd;
    const base = this.table.byteOffset;
    const sums = this.#sums.map(({ byteOffset }) => byteOffset);
    const lengths = batch.map(({ rows, target }, i) => {
      this.#targets[i].set(target);
      this.normalize(this.#targets[i]);
      this.#sums[i].fill(0);
      for (let at = 0; at < rows.length; at++) addScaled(sums[i], base + rows[at] * BYTES, BYTES, 1);
      return this.normalize(this.#sums[i]);
    });
    const slopes = ratings ? this.#ratingSlopes(ratings) : this.#rankingSlopes(batch);
    const gradient = this.#gradient.byteOffset;
    let agreement = 0;
    batch.forEach(({ rows }, i) => {
      // This is the direction of descent: towards the teacher, and towards the neighbours that it ranks higher.
      this.#gradient.set(this.#targets[i]);
      agreement += dot(gradient, sums[i], BYTES);
      for (let j = 0; j < batch.length; j++) {
        const slope = slopes[i * BATCH_SIZE + j] + slopes[j * BATCH_SIZE + i];
        if (Math.abs(slope) > 0.003) addScaled(gradient, sums[j], BYTES, slope);
      }
      addScaled(gradient, sums[i], BYTES, -dot(gradient, sums[i], BYTES));
      const square = dot(gradient, gradient, BYTES) / lengths[i] ** 2;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        if (row >= this.frozenFrom) continue;
        this.#variances[row] += square;
        addScaled(base + row * BYTES, gradient, BYTES, rate / lengths[i] / Math.sqrt(this.#variances[row]));
      }
    });
    return agreement;
  }

  #ratingSlopes(ratings: readonly number[]): Float64Array {
    this.#slopes.fill(0);
    ratings.forEach((rating, pair) => {
      const cosine = this.simd.dot(this.#sums[2 * pair].byteOffset, this.#sums[2 * pair + 1].byteOffset, BYTES);
      this.#slopes[2 * pair * BATCH_SIZE + 2 * pair + 1] = RATING_WEIGHT * (cosineOfRating(rating) - cosine);
    });
    return this.#slopes;
  }

  #rankingSlopes(batch: readonly Example[]): Float64Array {
    const { dot } = this.simd;
    const count = batch.length;
    const [ours, theirs] = [this.#sums, this.#targets].map((vectors) => {
      const offsets = vectors.map(({ byteOffset }) => byteOffset);
      const cosines = batch.map(() => new Float64Array(count));
      for (let i = 0; i < count; i++)
        for (let j = 0; j < i; j++) cosines[i][j] = cosines[j][i] = dot(offsets[i], offsets[j], BYTES);
      return cosines;
    });
    batch.forEach(({ label }, i) => {
      if (label) for (let j = 0; j < count; j++) if (batch[j].label === label) theirs[i][j] += LABEL_BONUS;
      softmax(ours[i], count, i);
      softmax(theirs[i], count, i);
      for (let j = 0; j < count; j++) {
        this.#slopes[i * BATCH_SIZE + j] = count > 1 ? (RANKING_WEIGHT * (theirs[i][j] - ours[i][j])) / TEMPERATURE : 0;
      }
    });
    return this.#slopes;
  }
}
