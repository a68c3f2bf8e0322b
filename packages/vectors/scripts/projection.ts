import { MINI_LM_DIMENSIONS, type Random, type Simd } from "@samesense/datasets";
import { DIMENSIONS } from "../src/layout.js";

const SAMPLE_SIZE = 60_000;
const ITERATIONS = 40;
const BYTES = 4 * MINI_LM_DIMENSIONS;

/** Centres the teacher's vectors and keeps their leading principal components, the greatest first. */
export function fitProjection(vectors: readonly Int8Array[], simd: Simd, random: Random) {
  const rowsOf = (count: number) => Array.from({ length: count }, () => simd.allocate(MINI_LM_DIMENSIONS));
  const sample = Array.from({ length: SAMPLE_SIZE }, () => random.pick(vectors));
  const [mean, centred] = rowsOf(2);
  for (const vector of sample) for (let i = 0; i < mean.length; i++) mean[i] += vector[i] / SAMPLE_SIZE;
  const centre = (vector: Int8Array) => {
    centred.set(vector);
    simd.addScaled(centred.byteOffset, mean.byteOffset, BYTES, -1);
  };
  const covariance = rowsOf(MINI_LM_DIMENSIONS);
  for (const vector of sample) {
    centre(vector);
    for (const [i, row] of covariance.entries())
      simd.addScaled(row.byteOffset, centred.byteOffset, BYTES, centred[i] / SAMPLE_SIZE);
  }

  // Orthogonal iteration.
  const axes = rowsOf(DIMENSIONS);
  for (const axis of axes) axis.set(axis.map(() => random.next() - 0.5));
  for (let round = 0; round < ITERATIONS; round++) {
    axes.forEach((axis, rank) => {
      axis.set(covariance.map((row) => simd.dot(row.byteOffset, axis.byteOffset, BYTES)));
      for (const { byteOffset } of axes.slice(0, rank)) {
        simd.addScaled(axis.byteOffset, byteOffset, BYTES, -simd.dot(axis.byteOffset, byteOffset, BYTES));
      }
      simd.addScaled(
        axis.byteOffset,
        axis.byteOffset,
        BYTES,
        simd.dot(axis.byteOffset, axis.byteOffset, BYTES) ** -0.5 - 1,
      );
    });
  }

  const offsets = axes.map(({ byteOffset }) => byteOffset);
  return (vector: Int8Array): Int8Array => {
    centre(vector);
    const projected = new Int8Array(DIMENSIONS);
    for (let i = 0; i < DIMENSIONS; i++) {
      projected[i] = Math.max(-127, Math.min(127, Math.round(0.7 * simd.dot(offsets[i], centred.byteOffset, BYTES))));
    }
    return projected;
  };
}
