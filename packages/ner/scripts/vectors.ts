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
  const size = point.length;
  let best = 0;
  let bestDistance = Infinity;
  for (let code = 0; code < 256; code++) {
    let distance = 0;
    for (let i = 0; i < size && distance < bestDistance; i++) {
      const difference = centroids[code * size + i] - point[i];
      distance += difference * difference;
    }
    if (distance >= bestDistance) continue;
    best = code;
    bestDistance = distance;
  }
  return best;
}

/** 256 centroids, by k-means. */
function fitCentroids(points: Float32Array[]): Float32Array {
  const size = points[0].length;
  const centroids = new Float32Array(256 * size);
  for (let code = 0; code < 256; code++) centroids.set(points[code], code * size);
  for (let step = 0; step < K_MEANS_STEPS; step++) {
    const sums = new Float64Array(centroids.length);
    const counts = new Int32Array(256);
    for (const point of points) {
      const code = nearest(centroids, point);
      counts[code]++;
      for (let i = 0; i < size; i++) sums[code * size + i] += point[i];
    }
    centroids.set(sums.map((sum, i) => sum / (counts[Math.floor(i / size)] || 1)));
  }
  // Coarser numbers pack better.
  return centroids.map((value) => Math.round(value * 128) / 128);
}

/**
 * Reduces vectors to their principal components, clusters them, and product-quantises what the clusters leave. A
 * missing one becomes the mean.
 */
export function quantise(source: (number[] | undefined)[], random: Random) {
  const units = source.map((vector) => vector && unit(vector));
  const present = units.filter((vector) => vector !== undefined);
  const mean = new Float64Array(SOURCE_SIZE);
  for (const vector of present) for (let i = 0; i < SOURCE_SIZE; i++) mean[i] += vector[i] / present.length;
  for (const vector of present) for (let i = 0; i < SOURCE_SIZE; i++) vector[i] -= mean[i];
  const sampleOf = <Item>(items: Item[]) => random.shuffle(items.slice()).slice(0, SAMPLE_SIZE);
  const axes = principalAxes(sampleOf(present), random);
  // Axes are dealt round, so that each part gets a like share of the variance.
  const dealt = axes.map((_, i) => axes[(i % PART_SIZE) * CODE_BYTES + Math.floor(i / PART_SIZE)]);
  const points = units.map(
    (vector) => new Float32Array(dealt.map((axis) => (vector ? LENGTH * dot(vector, axis) : 0))),
  );
  const sample = sampleOf(points.filter((_, word) => units[word]));

  const clusterCentres = fitCentroids(sample);
  const wordClusters = Uint8Array.from(points, (point) => nearest(clusterCentres, point));
  points.forEach((point, word) => {
    for (let i = 0; i < VECTOR_SIZE; i++) point[i] -= clusterCentres[wordClusters[word] * VECTOR_SIZE + i];
  });
  const centroids = new Float32Array(256 * VECTOR_SIZE);
  const wordCodes = new Uint8Array(source.length * CODE_BYTES);
  for (let part = 0; part < CODE_BYTES; part++) {
    const partOf = (point: Float32Array) => point.subarray(part * PART_SIZE, (part + 1) * PART_SIZE);
    const own = fitCentroids(sample.map(partOf));
    centroids.set(own, part * own.length);
    points.forEach((point, word) => {
      wordCodes[word * CODE_BYTES + part] = nearest(own, partOf(point));
    });
  }
  return { wordClusters, clusterCentres, centroids, wordCodes };
}
