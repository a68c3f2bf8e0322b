import { packStrings } from "@samesense/core";
import type { Random, Simd } from "@samesense/datasets";
import { PAIR_BITS, PIECE_BITS, type TableSections } from "../src/layout.js";
import { BATCH_SIZE, neighborBatches } from "./batches.js";
import type { Examples } from "./examples.js";
import { hashPairs, quantize } from "./pack.js";
import { Student } from "./student.js";

const EPOCHS = 6;
const PEAK_RATE = 0.25;
/** One batch in so many is followed by one of rated pairs. */
const RATED_EVERY = 60;
/** A piece this common starts at half the length of a rare one (Arora, Liang and Ma, 2017). */
const HALF_WEIGHT_SHARE = 0.001;

export interface Lessons extends Examples {
  /** The teacher's vector of each text, and of each piece alone. */
  targets: Int8Array[];
  pieceTargets: Int8Array[];
  labels: number[];
  /** How many times an epoch shows each text. */
  repeats: number[];
  /** Two texts, and how alike people found them, from 0 to 1. */
  rated: [number, number, number][];
}

export function fit(lessons: Lessons, simd: Simd, random: Random): TableSections {
  const { pieces, pairIds, rows, counts, targets, labels, repeats } = lessons;
  const student = new Student(counts.length, simd);
  const rowsFrom = (first: number, count: number) =>
    Array.from({ length: count }, (_, index) => student.row(first + index));
  const pieceRows = rowsFrom(0, pieces.length);
  const total = counts.subarray(0, pieces.length).reduce((sum, count) => sum + count);
  pieceRows.forEach((row, number) => {
    row.set(lessons.pieceTargets[number]);
    student.normalize(row);
    const weight = HALF_WEIGHT_SHARE / (HALF_WEIGHT_SHARE + counts[number] / total);
    for (let i = 0; i < row.length; i++) row[i] *= weight;
  });

  const exampleOf = (text: number) => ({ rows: rows[text], target: targets[text], label: labels[text] });
  const usable = [...rows.keys()].filter((text) => rows[text].length > 0);
  let pairs: ReturnType<typeof quantize> | undefined;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    // In the last epoch the pieces make up for what rounding the pairs has lost.
    if (epoch === EPOCHS - 1) {
      pairs = quantize(rowsFrom(pieces.length, pairIds.length), PAIR_BITS);
      student.frozenFrom = pieces.length;
    }
    const batches = Array.from({ length: Math.max(...new Set(repeats)) }, (_, showing) => showing).flatMap((showing) =>
      neighborBatches(
        usable.filter((text) => repeats[text] > showing),
        targets,
        random,
      ),
    );
    let [agreement, count] = [0, 0];
    random.shuffle(batches).forEach((texts, index) => {
      const rate = PEAK_RATE * (1 - (epoch + index / batches.length) / EPOCHS);
      agreement += student.learn(texts.map(exampleOf), rate);
      count += texts.length;
      if (index % RATED_EVERY > 0) return;
      const pairs = Array.from({ length: BATCH_SIZE / 2 }, () => random.pick(lessons.rated));
      student.learn(
        pairs.flatMap(([a, b]) => [exampleOf(a), exampleOf(b)]),
        rate,
        pairs.map((pair) => pair[2]),
      );
    });
    console.log(`Epoch ${epoch + 1}: mean cosine with the teacher ${(agreement / count).toFixed(4)}`);
  }
  const { packed, scales } = quantize(pieceRows, PIECE_BITS);
  return {
    ...packStrings("piece", pieces),
    pieceRows: packed,
    pieceScales: scales,
    ...hashPairs(pairIds),
    pairRows: pairs?.packed as Int32Array,
    pairScales: pairs?.scales as Float32Array,
  };
}
