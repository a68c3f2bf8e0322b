import { assertList, assertNumbers, invalid } from "./numbers.js";

/** Pearson's correlation, -1 to 1; `undefined` when either list has no variance. */
export function pearson(xs: ArrayLike<number>, ys: ArrayLike<number>): number | undefined {
  assertPaired(xs, ys);
  return correlation(xs, ys);
}

/** Spearman's rank correlation, -1 to 1, ties sharing their mean rank; `undefined` when either list has no variance. */
export function spearman(xs: ArrayLike<number>, ys: ArrayLike<number>): number | undefined {
  assertPaired(xs, ys);
  return correlation(ranksOf(xs), ranksOf(ys));
}

/**
 * The area under the ROC curve: the chance that a positive (`true` or 1) outscores a negative (`false` or 0), a tie
 * counting half. `undefined` unless there are both.
 */
export function areaUnderCurve(scores: ArrayLike<number>, labels: ArrayLike<number | boolean>): number | undefined {
  assertNumbers(scores, "scores");
  assertList(labels, "labels", scores.length);
  let positives = 0;
  let rankSum = 0;
  ranksOf(scores).forEach((rank, i) => {
    if (labels[i] === true || labels[i] === 1) {
      positives++;
      rankSum += rank;
    } else if (labels[i] !== false && labels[i] !== 0) {
      throw invalid(`labels[${i}]`, "0, 1, false or true", labels[i]);
    }
  });
  const pairCount = positives * (scores.length - positives);
  return pairCount === 0 ? undefined : (rankSum - (positives * (positives + 1)) / 2) / pairCount;
}

function assertPaired(xs: ArrayLike<number>, ys: ArrayLike<number>): void {
  assertNumbers(xs, "xs");
  assertNumbers(ys, "ys", xs.length);
}

function correlation(xs: ArrayLike<number>, ys: ArrayLike<number>): number | undefined {
  const [x, y] = [deviations(xs), deviations(ys)];
  if (!x || !y) return undefined;
  return Math.max(-1, Math.min(1, dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))));
}

const dot = (x: Float64Array, y: Float64Array) => x.reduce((sum, value, i) => sum + value * y[i], 0);

/** Distances from the mean, scaled so that their squares neither overflow nor vanish. */
function deviations(list: ArrayLike<number>): Float64Array | undefined {
  const values = Float64Array.from(list);
  // Compared directly, because the rounded mean of equal values need not equal them.
  if (values.every((value) => value === values[0])) return undefined;
  const scale = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  const mean = values.reduce((sum, value) => sum + value / scale, 0) / values.length;
  return values.map((value) => value / scale - mean);
}

function ranksOf(values: ArrayLike<number>): Float64Array {
  const order = Array.from(values, (_, i) => i).sort((i, j) => values[i] - values[j]);
  const ranks = new Float64Array(order.length);
  for (let first = 0, end = 0; first < order.length; first = end) {
    while (end < order.length && values[order[end]] === values[order[first]]) end++;
    for (let i = first; i < end; i++) ranks[order[i]] = (first + 1 + end) / 2;
  }
  return ranks;
}
