import type { Random } from "@samesense/datasets";
import { CODE_BYTES, PART_SIZE, VECTOR_SIZE } from "../src/lexicon.js";

const SOURCE_SIZE = 100;
const SAMPLE_SIZE = 20_000;
const POWER_STEPS = 60;
const K_MEANS_STEPS = 8;
/** Gives the kept components a spread of about 0.5 each. */
const LENGTH = 4;

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < SOURCE_SIZE; i++) sum += a[i] * b[i];
  return sum;
}

function unit(vector: ArrayLike<number>): Float64Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return new Float64Array(SOURCE_SIZE).map((_, i) => vector[i] / length);
}

/** The leading principal axes, by power iteration with deflation. */
function principalAxes(sample: Float64Array[], random: Random): Float64Array[] {
  const covariance = Array.from({ length: SOURCE_SIZE }, () => new Float64Array(SOURCE_SIZE));
  const addOuter = (vector: Float64Array, weight: number) =>
    covariance.forEach((row, i) => {
      for (let j = 0; j < SOURCE_SIZE; j++) row[j] += weight * vector[i] * vector[j];
    });
  for (const vector of sample) addOuter(vector, 1);
  return Array.from({ length: VECTOR_SIZE }, () => {
    let axis = unit(covariance.map(() => random.next() - 0.5));
    const stretched = () => covariance.map((row) => dot(row, axis));
    for (let step = 0; step < POWER_STEPS; step++) axis = unit(stretched());
    addOuter(axis, -dot(stretched(), axis));
    return axis;
  });
}

function nearest(centroids: Float32Array, point: Float32Array): number {
  let best = 0;
  let bestDistance = Infinity;
  for (let code = 0; code < 256; code++) {
    let distance = 0;
    for (let i = 0; i < PART_SIZE; i++) {
      const difference = centroids[code * PART_SIZE + i] - point[i];
      distance += difference * difference;
    }
    if (distance < bestDistance) [best, bestDistance] = [code, distance];
  }
  return best;
}

function fitCentroids(centroids: Float32Array, points: Float32Array[]): void {
  for (let code = 0; code < 256; code++) centroids.set(points[code], code * PART_SIZE);
  for (let step = 0; step < K_MEANS_STEPS; step++) {
    const sums = new Float64Array(centroids.length);
    const counts = new Int32Array(256);
    for (const point of points) {
      const code = nearest(centroids, point);
      counts[code]++;
      for (let i = 0; i < PART_SIZE; i++) sums[code * PART_SIZE + i] += point[i];
    }
    centroids.set(sums.map((sum, i) => sum / (counts[Math.floor(i / PART_SIZE)] || 1)));
  }
}

/** Reduces vectors to their principal components, then product-quantises them. A missing one becomes the mean. */
export function quantise(source: (number[] | undefined)[], random: Random) {
  const units = source.map((vector) => vector && unit(vector));
  const present = units.filter((vector) => vector !== undefined);
  const mean = new Float64Array(SOURCE_SIZE);
  for (const vector of present) for (let i = 0; i < SOURCE_SIZE; i++) mean[i] += vector[i] / present.length;
  for (const vector of present) for (let i = 0; i < SOURCE_SIZE; i++) vector[i] -= mean[i];
  const sample = random.shuffle(present).slice(0, SAMPLE_SIZE);
  const axes = principalAxes(sample, random);
  const centroids = new Float32Array(256 * VECTOR_SIZE);
  const wordCodes = new Uint8Array(source.length * CODE_BYTES);
  for (let part = 0; part < CODE_BYTES; part++) {
    // Axes are dealt round, so that each part gets a like share of the variance.
    const project = (vector?: Float64Array) =>
      new Float32Array(PART_SIZE).map((_, i) => (vector ? LENGTH * dot(vector, axes[i * CODE_BYTES + part]) : 0));
    const own = centroids.subarray(part * 256 * PART_SIZE, (part + 1) * 256 * PART_SIZE);
    fitCentroids(own, sample.map(project));
    units.forEach((vector, word) => {
      wordCodes[word * CODE_BYTES + part] = nearest(own, project(vector));
    });
  }
  return { centroids, wordCodes };
}
