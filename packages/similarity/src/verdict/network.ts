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

// The inputs that are not 0, and where their rows start.
const activeValues = new Float64Array(HIDDEN_INPUTS);
const activeStarts = new Int32Array(HIDDEN_INPUTS);
const BLOCK = 8;

/** Most inputs are 0. The others are summed for a block of units at a time, whose sums then stay in registers. */
export function applyLayer(weights: Float32Array, input: Float32Array, output: Float32Array): void {
  const { length } = output;
  let count = 0;
  for (let i = 0; i < input.length; i++) {
    activeValues[count] = input[i];
    activeStarts[count] = i * length;
    count += Number(input[i] !== 0);
  }
  for (let unit = 0, at = input.length * length; unit < length; unit++) output[unit] = weights[at + unit];
  let unit = 0;
  for (; unit + BLOCK <= length; unit += BLOCK) addBlock(weights, count, unit, output);
  for (; unit < length; unit++) {
    let sum = output[unit];
    for (let i = 0; i < count; i++) sum += activeValues[i] * weights[activeStarts[i] + unit];
    output[unit] = sum;
  }
}

function addBlock(weights: Float32Array, count: number, unit: number, output: Float32Array): void {
  let s0 = output[unit];
  let s1 = output[unit + 1];
  let s2 = output[unit + 2];
  let s3 = output[unit + 3];
  let s4 = output[unit + 4];
  let s5 = output[unit + 5];
  let s6 = output[unit + 6];
  let s7 = output[unit + 7];
  for (let i = 0; i < count; i++) {
    const value = activeValues[i];
    // The mask tells V8 that the sums below cannot overflow.
    const at = (activeStarts[i] + unit) & 0xffffff;
    s0 += value * weights[at];
    s1 += value * weights[at + 1];
    s2 += value * weights[at + 2];
    s3 += value * weights[at + 3];
    s4 += value * weights[at + 4];
    s5 += value * weights[at + 5];
    s6 += value * weights[at + 6];
    s7 += value * weights[at + 7];
  }
  output[unit] = s0;
  output[unit + 1] = s1;
  output[unit + 2] = s2;
  output[unit + 3] = s3;
  output[unit + 4] = s4;
  output[unit + 5] = s5;
  output[unit + 6] = s6;
  output[unit + 7] = s7;
}

/** Without a branch, which would be mispredicted for every other unit. */
function rectify(values: Float32Array): void {
  for (let i = 0; i < values.length; i++) values[i] = (values[i] + Math.abs(values[i])) / 2;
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
  /** An open hash table of pairs: an id, and its row plus 1. */
  readonly #slots: Int32Array;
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
    const { ids } = weights;
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * ids.length + 2)));
    for (let row = 0; row < ids.length; row++) {
      const place = this.#placeOf(ids[row]);
      this.#slots[place] = ids[row];
      this.#slots[place + 1] = row + 1;
    }
  }

  #placeOf(id: number): number {
    const slots = this.#slots;
    let place = (id >> 8) & (slots.length - 2);
    while (slots[place + 1] !== 0 && slots[place] !== id) place = (place + 2) & (slots.length - 2);
    return place;
  }

  /** The id's row in `rows`, if training met it often. */
  rowOf(id: number): number | undefined {
    const row = this.#slots[this.#placeOf(id) + 1];
    return row === 0 ? undefined : row - 1;
  }

  /** Overwritten by the next call. */
  unitsOf({ values, ids }: Discrepancy): Float32Array {
    const units = this.#units;
    const { word, rows } = this.weights;
    applyLayer(word, values, units);
    let count = 0;
    for (let at = 0; at < ids.length; at++) {
      const row = this.rowOf(ids[at]);
      if (row === undefined) continue;
      activeValues[count] = 1;
      activeStarts[count++] = row * WORD_UNITS;
    }
    for (let unit = 0; unit < WORD_UNITS; unit += BLOCK) addBlock(rows, count, unit, units);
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
    for (let at = 0; at < discrepancies.length; at++) {
      const units = this.unitsOf(discrepancies[at]);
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
