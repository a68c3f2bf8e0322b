import { LETTER_COUNT, type Units } from "../src/layout.js";
import type { Example } from "./examples.js";

const MAX_CHUNK = 4;
const ROUNDS = 6;
/** Where the estimate starts, by a chunk's length. */
const PRIOR = [0.3, 1, 0.2, 0.01, 0.001];
const MIN_COMMON_COUNT = 6;
/** So many silent letters in a row mean that the native spelling was cut short. */
const MAX_SILENT_RUN = 3;

export interface AlignedExample extends Example {
  units: number[];
}

interface Lattice {
  letterCount: number;
  width: number;
  /** The pair for each letter, start in the native word and chunk length, or -1. */
  pairs: Int32Array;
}

/** Gives each Latin letter its chunk of the native word, by expectation maximisation. */
export function align(examples: readonly Example[]): { units: Units; aligned: AlignedExample[] } {
  const ids = new Map<string, number>();
  const lattices = examples.map((example) => latticeOf(example, ids));
  const pairs = [...ids.keys()];
  let weights = Float64Array.from(pairs, (pair) => PRIOR[pair.length - 1]);
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(pairs.length);
    for (const lattice of lattices) addExpectedCounts(lattice, weights, counts);
    weights = counts.map((count, id) => (count / examples.length) * Math.sqrt(PRIOR[pairs[id].length - 1]));
  }
  const paths = lattices.map((lattice) => bestPath(lattice, weights).map((id) => pairs[id]));
  const isUsable = (path: string[]) =>
    path.length > 0 &&
    !path
      .map((pair) => pair.length)
      .join("")
      .includes("1".repeat(MAX_SILENT_RUN + 1));
  const { units, unitOf } = unitsOf(paths.filter(isUsable).flat());
  const aligned = examples.flatMap((example, i) =>
    isUsable(paths[i]) ? [{ ...example, units: paths[i].map((pair) => unitOf.get(pair) as number) }] : [],
  );
  return { units, aligned };
}

function latticeOf({ latin, native }: Example, ids: Map<string, number>): Lattice {
  const width = native.length + 1;
  const pairs = new Int32Array(latin.length * width * (MAX_CHUNK + 1)).fill(-1);
  for (let i = 0; i < latin.length; i++) {
    for (let start = 0; start < width; start++) {
      for (let length = 0; length <= MAX_CHUNK && start + length < width; length++) {
        const pair = latin[i] + native.slice(start, start + length);
        if (!ids.has(pair)) ids.set(pair, ids.size);
        pairs[(i * width + start) * (MAX_CHUNK + 1) + length] = ids.get(pair) as number;
      }
    }
  }
  return { letterCount: latin.length, width, pairs };
}

/** Visits each arc between cells `letter * width + position`, in an order that suits a forward or a backward pass. */
function forEachArc({ width, pairs }: Lattice, step: 1 | -1, visit: (from: number, to: number, pair: number) => void) {
  for (let arc = step > 0 ? 0 : pairs.length - 1; arc >= 0 && arc < pairs.length; arc += step) {
    const from = Math.floor(arc / (MAX_CHUNK + 1));
    if (pairs[arc] >= 0) visit(from, from + width + (arc % (MAX_CHUNK + 1)), pairs[arc]);
  }
}

const cellsOf = ({ letterCount, width }: Lattice) => new Float64Array((letterCount + 1) * width);

function addExpectedCounts(lattice: Lattice, weights: Float64Array, counts: Float64Array): void {
  const forward = cellsOf(lattice).fill(1, 0, 1);
  const backward = cellsOf(lattice).fill(1, -1);
  forEachArc(lattice, 1, (from, to, pair) => {
    forward[to] += forward[from] * weights[pair];
  });
  const total = forward[forward.length - 1];
  if (total === 0) return;
  forEachArc(lattice, -1, (from, to, pair) => {
    backward[from] += backward[to] * weights[pair];
    counts[pair] += (forward[from] * weights[pair] * backward[to]) / total;
  });
}

/** Empty where the words cannot be aligned. */
function bestPath(lattice: Lattice, weights: Float64Array): number[] {
  const best = cellsOf(lattice).fill(1, 0, 1);
  const arrivals: { from: number; pair: number }[] = [];
  forEachArc(lattice, 1, (from, to, pair) => {
    // The margin settles ties the same way each time, such as which of two like letters is the silent one.
    if (best[from] * weights[pair] <= best[to] * (1 + 1e-9)) return;
    best[to] = best[from] * weights[pair];
    arrivals[to] = { from, pair };
  });
  const path = [];
  for (let arc = arrivals[best.length - 1]; arc; arc = arrivals[arc.from]) path.push(arc.pair);
  return path.reverse();
}

function unitsOf(pairs: readonly string[]): { units: Units; unitOf: Map<string, number> } {
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  const units: Units = { chunks: [""], starts: [1], commonEnds: [] };
  const unitOf = new Map<string, number>();
  for (let letter = 0; letter < LETTER_COUNT; letter++) {
    const own = [...counts].filter(([pair]) => pair.charCodeAt(0) === 97 + letter).sort((a, b) => b[1] - a[1]);
    units.commonEnds.push(units.chunks.length + own.filter(([, count]) => count >= MIN_COMMON_COUNT).length);
    for (const [pair] of own) unitOf.set(pair, units.chunks.push(pair.slice(1)) - 1);
    units.starts.push(units.chunks.length);
  }
  return { units, unitOf };
}
