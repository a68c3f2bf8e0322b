import type { ContainerFormat } from "@samesense/core";
import { sigmoid } from "../score/network.js";
import {
  DISCREPANCY_VALUES,
  type Discrepancy,
  type Evidence,
  PAIR_VALUES,
  SIDE_VALUES,
  type SideEvidence,
} from "./inputs.js";

export const VERDICT_FORMAT: ContainerFormat = {
  magic: "SSVD",
  version: 1,
  name: "verdict model",
  remedy: "Reinstall the package.",
};

/** The units that describe one discrepancy, and those of the layer above them. */
export const WORD_UNITS = 24;
export const HIDDEN_UNITS = 48;
/** A side is its discrepancies' sum and maximum, and its own values. */
export const SIDE_INPUTS = 2 * WORD_UNITS + SIDE_VALUES;
/** One side, the other, how far their sums differ, and the pair's values. */
export const HIDDEN_INPUTS = 2 * SIDE_INPUTS + WORD_UNITS + PAIR_VALUES;
export const Output = { same: 0, contradicted: 1, stated: 2 } as const;
export const OUTPUT_COUNT = 3;

/** Each layer has a row for each of its inputs, and then one of biases. */
export interface VerdictWeights {
  word: Float32Array;
  hidden: Float32Array;
  output: Float32Array;
  /** The ids that have a row of `WORD_UNITS` in `rows`. */
  ids: Int32Array;
  rows: Float32Array;
}

export interface VerdictMeta {
  /** Turns the network's log-odds of sameness into calibrated ones. */
  slope: number;
  shift: number;
}

/** Each is a probability. */
export interface Judgement {
  same: number;
  /** That the two differ by saying something else in the same place. */
  contradicted: number;
  /** That the second passage states the first, whatever it adds. */
  stated: number;
}

const active = new Int32Array(HIDDEN_INPUTS);

/** Most inputs are 0. The others go four at a time, which saves three in four of the reads and writes of `output`. */
export function applyLayer(weights: Float32Array, input: Float32Array, output: Float32Array): void {
  const { length } = output;
  for (let unit = 0, at = input.length * length; unit < length; unit++) output[unit] = weights[at + unit];
  let count = 0;
  for (let i = 0; i < input.length; i++) if (input[i] !== 0) active[count++] = i;
  for (; count >= 4; count -= 4) {
    const i = active[count - 1];
    const j = active[count - 2];
    const k = active[count - 3];
    const l = active[count - 4];
    const w = input[i];
    const x = input[j];
    const y = input[k];
    const z = input[l];
    for (let unit = 0, p = i * length, q = j * length, r = k * length, s = l * length; unit < length; unit++)
      output[unit] += w * weights[p + unit] + x * weights[q + unit] + y * weights[r + unit] + z * weights[s + unit];
  }
  while (count > 0) {
    const i = active[--count];
    for (let unit = 0, at = i * length; unit < length; unit++) output[unit] += input[i] * weights[at + unit];
  }
}

function rectify(values: Float32Array): void {
  for (let i = 0; i < values.length; i++) if (values[i] < 0) values[i] = 0;
}

/** The network as seen from one side. Its arrays hold the last run. */
export class View {
  readonly sums = new Float32Array(WORD_UNITS);
  readonly input = new Float32Array(HIDDEN_INPUTS);
  readonly hidden = new Float32Array(HIDDEN_UNITS);
  readonly output = new Float32Array(OUTPUT_COUNT);
}

/** An audit: one layer says how each discrepancy matters, and another weighs them all, once from each side. */
export class VerdictNetwork {
  readonly views = [new View(), new View()];
  readonly rowOfId: ReadonlyMap<number, number>;
  readonly #units = new Float32Array(WORD_UNITS);

  constructor(
    readonly weights: VerdictWeights,
    readonly meta: VerdictMeta,
  ) {
    if (
      weights.word.length !== (DISCREPANCY_VALUES + 1) * WORD_UNITS ||
      weights.hidden.length !== (HIDDEN_INPUTS + 1) * HIDDEN_UNITS
    ) {
      throw new RangeError("The verdict model was trained on other evidence. Train it again.");
    }
    this.rowOfId = new Map(Array.from(weights.ids, (id, row) => [id, row]));
  }

  /** Overwritten by the next call. */
  unitsOf({ values, ids }: Discrepancy): Float32Array {
    const units = this.#units;
    const { word, rows } = this.weights;
    applyLayer(word, values, units);
    for (const id of ids) {
      const row = this.rowOfId.get(id);
      if (row !== undefined) for (let unit = 0; unit < WORD_UNITS; unit++) units[unit] += rows[row * WORD_UNITS + unit];
    }
    rectify(units);
    return units;
  }

  /** `prior` is added to the log-odds of sameness. */
  judge({ sides, values }: Evidence, prior = 0): Judgement {
    const [first, second] = this.views;
    this.#pool(sides[0], first);
    this.#pool(sides[1], second);
    this.#weigh(first, second, values);
    this.#weigh(second, first, values);
    return this.judgement(prior);
  }

  /** What the views' outputs say. */
  judgement(prior = 0): Judgement {
    const [first, second] = this.views;
    const mean = (output: number) => (first.output[output] + second.output[output]) / 2;
    return {
      same: sigmoid(this.meta.slope * mean(Output.same) + this.meta.shift + prior),
      contradicted: sigmoid(mean(Output.contradicted)),
      stated: sigmoid(first.output[Output.stated]),
    };
  }

  #pool({ discrepancies, values }: SideEvidence, { sums, input }: View): void {
    sums.fill(0);
    input.fill(0);
    for (const discrepancy of discrepancies) {
      const units = this.unitsOf(discrepancy);
      for (let unit = 0; unit < WORD_UNITS; unit++) {
        sums[unit] += units[unit];
        if (units[unit] > input[WORD_UNITS + unit]) input[WORD_UNITS + unit] = units[unit];
      }
    }
    for (let unit = 0; unit < WORD_UNITS; unit++) input[unit] = Math.log1p(sums[unit]);
    for (let at = 0; at < SIDE_VALUES; at++) input[2 * WORD_UNITS + at] = values[at];
  }

  #weigh({ input, hidden, output }: View, other: View, values: readonly number[]): void {
    for (let at = 0; at < SIDE_INPUTS; at++) input[SIDE_INPUTS + at] = other.input[at];
    for (let unit = 0; unit < WORD_UNITS; unit++)
      input[2 * SIDE_INPUTS + unit] = Math.abs(input[unit] - other.input[unit]);
    for (let at = 0; at < PAIR_VALUES; at++) input[2 * SIDE_INPUTS + WORD_UNITS + at] = values[at];
    applyLayer(this.weights.hidden, input, hidden);
    rectify(hidden);
    applyLayer(this.weights.output, hidden, output);
  }
}
