import { seededRandom } from "@samesense/datasets";
import { letterAt, type Units } from "../src/layout.js";
import { activate, addRows, HIDDEN, KIND_ROWS, latinRows, nativeRows, outputRows } from "../src/network.js";
import type { AlignedExample } from "./align.js";

const SEED = 1;
const EPOCHS = 8;
const RATE = 0.03;
const DROPOUT = 0.15;
/** Outputs whose error is smaller are not updated, which skips most of the work. */
const MIN_ERROR = 0.002;

/** Stochastic gradient descent with a falling rate, then rounding to eight bits. */
export function trainNetwork(examples: readonly AlignedExample[], units: Units) {
  const random = seededRandom(SEED);
  const firstRows = outputRows(units);
  const steps = examples.flatMap(({ latin, units: path, isName }) =>
    path.flatMap((unit, index) => {
      const letter = letterAt(latin, index);
      if (unit >= units.commonEnds[letter]) return [];
      const rows = [...latinRows(latin, index), ...nativeRows(path, index, units.chunks), KIND_ROWS + Number(isName)];
      const step = { rows, letter, target: unit - units.starts[letter] };
      // Names are the main use, and a sixth of the data.
      return isName ? [step, step] : [step];
    }),
  );
  // Inputs that never occur stay 0, so they pack to nothing.
  const unused = new Set(Array(firstRows[0]).keys());
  for (const { rows } of steps) for (const row of rows) unused.delete(row);
  const weights = new Float32Array(firstRows[firstRows.length - 1] * HIDDEN).map((_, i) =>
    unused.has(Math.floor(i / HIDDEN)) ? 0 : (random.next() - 0.5) * 0.15,
  );
  const masks = new Float32Array(1 << 16).map(() => (random.next() < DROPOUT ? 0 : 1 / (1 - DROPOUT)));
  const hidden = new Float32Array(HIDDEN);
  const gradient = new Float32Array(HIDDEN);
  const active: number[] = [];
  const learn = ({ rows, letter, target }: (typeof steps)[number], rate: number) => {
    addRows(weights, rows, hidden.fill(0));
    const mask = Math.floor(random.next() * (masks.length - HIDDEN));
    for (let h = 0; h < HIDDEN; h++) hidden[h] *= masks[mask + h];
    const outputs = activate(weights, hidden, firstRows[letter], firstRows[letter + 1], active);
    if (1 - outputs[target] < MIN_ERROR) return;
    gradient.fill(0);
    for (let output = 0; output < outputs.length; output++) {
      const error = (output === target ? 1 : 0) - outputs[output];
      if (Math.abs(error) < MIN_ERROR) continue;
      for (let i = 0, at = (firstRows[letter] + output) * HIDDEN; i < active.length; i++) {
        gradient[active[i]] += rate * error * weights[at + active[i]];
        weights[at + active[i]] += rate * error * hidden[active[i]];
      }
    }
    for (const row of rows)
      for (let i = 0; i < active.length; i++) weights[row * HIDDEN + active[i]] += gradient[active[i]];
  };
  let left = EPOCHS * steps.length;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const step of random.shuffle(steps)) learn(step, (RATE * left--) / (EPOCHS * steps.length));
  }
  const networkScale = weights.reduce((top, weight) => Math.max(top, Math.abs(weight)), 0) / 127;
  return { network: Int8Array.from(weights, (weight) => Math.round(weight / networkScale)), networkScale };
}
