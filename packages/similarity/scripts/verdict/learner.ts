import type { Random } from "@samesense/datasets";
import { sigmoid } from "../../src/score/network.js";
import { DISCREPANCY_VALUES, type Evidence, type SideEvidence } from "../../src/verdict/inputs.js";
import {
  applyLayer,
  HIDDEN_INPUTS,
  HIDDEN_UNITS,
  OUTPUT_COUNT,
  Output,
  SIDE_INPUTS,
  VerdictNetwork,
  WORD_UNITS,
} from "../../src/verdict/network.js";
import { Adam } from "../adam.js";

/** Each is a probability, or `undefined` where the data does not say. `stated` is of `a` by `b`, then of `b` by `a`. */
export interface Labels {
  same?: number;
  contradicted?: number;
  stated?: readonly (number | undefined)[];
}

const DECAY = 0.15;
const ROW_RATE = 0.006;
const ROW_DECAY = 0.002;
/** The shares of ids and of hidden units that an example is shown with. Given all, the network learns its pairs by heart. */
const KEPT_IDS = 0.6;
const KEPT_UNITS = 0.8;
/** Rounded rows pack to a third of the size. */
const ROW_STEPS = 512;

/** Adds a layer's gradient, and writes that of its first inputs. */
function passBack(
  weights: Float32Array,
  gradient: Float64Array,
  input: Float32Array,
  slopes: Float32Array,
  inputSlopes?: Float32Array,
): void {
  const { length } = slopes;
  const wanted = inputSlopes?.length ?? 0;
  for (let i = 0; i <= input.length; i++) {
    const value = i < input.length ? input[i] : 1;
    if (value !== 0)
      for (let unit = 0, at = i * length; unit < length; unit++) gradient[at + unit] += value * slopes[unit];
    if (!inputSlopes || i >= wanted) continue;
    let sum = 0;
    if (value !== 0)
      for (let unit = 0, at = i * length; unit < length; unit++) sum += weights[at + unit] * slopes[unit];
    inputSlopes[i] = sum;
  }
}

/** Back-propagation through the verdict's network. Its layers learn by AdamW, and the rows of ids by Adagrad. */
export class VerdictLearner {
  readonly network: VerdictNetwork;
  readonly #optimizers: Record<"word" | "hidden" | "output", Adam>;
  readonly #rowVariances: Float32Array;
  readonly #outputSlopes = new Float32Array(OUTPUT_COUNT);
  readonly #hiddenSlopes = new Float32Array(HIDDEN_UNITS);
  readonly #inputSlopes = [0, 1].map(() => new Float32Array(2 * SIDE_INPUTS + WORD_UNITS));
  readonly #unitSlopes = new Float32Array(WORD_UNITS);

  constructor(
    ids: Int32Array,
    private readonly random: Random,
  ) {
    const layer = (inputs: number, outputs: number) =>
      Float32Array.from({ length: (inputs + 1) * outputs }, () => (2 * (random.next() - 0.5)) / Math.sqrt(inputs));
    const weights = {
      word: layer(DISCREPANCY_VALUES, WORD_UNITS),
      hidden: layer(HIDDEN_INPUTS, HIDDEN_UNITS),
      output: layer(HIDDEN_UNITS, OUTPUT_COUNT),
      ids,
      rows: new Float32Array(ids.length * WORD_UNITS),
    };
    this.network = new VerdictNetwork(weights, { slope: 1, shift: 0 });
    const optimizer = (values: Float32Array) => new Adam(values, new Float64Array(values.length), () => DECAY);
    this.#optimizers = {
      word: optimizer(weights.word),
      hidden: optimizer(weights.hidden),
      output: optimizer(weights.output),
    };
    this.#rowVariances = new Float32Array(ids.length).fill(0.05);
  }

  /** Adds the gradient of the cross-entropy on one example. */
  learn(whole: Evidence, labels: Labels, rateShare: number): void {
    const { network, random } = this;
    const { weights, views } = network;
    const thinned = ({ discrepancies, values }: SideEvidence): SideEvidence => ({
      values,
      discrepancies: discrepancies.map((each) => ({
        values: each.values,
        ids: each.ids.filter(() => random.next() < KEPT_IDS),
      })),
    });
    const evidence: Evidence = { values: whole.values, sides: [thinned(whole.sides[0]), thinned(whole.sides[1])] };
    network.judge(evidence);
    for (const { hidden, output } of views) {
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) if (random.next() >= KEPT_UNITS) hidden[unit] = 0;
      applyLayer(weights.output, hidden, output);
    }
    const judgement = network.judgement();
    const error = (value: number, label: number | undefined) => (label === undefined ? 0 : value - label);
    views.forEach(({ input, hidden, output }, side) => {
      this.#outputSlopes[Output.same] = error(judgement.same, labels.same) / 2;
      this.#outputSlopes[Output.contradicted] = error(judgement.contradicted, labels.contradicted) / 4;
      this.#outputSlopes[Output.stated] = error(sigmoid(output[Output.stated]), labels.stated?.[side]);
      passBack(weights.output, this.#optimizers.output.gradient, hidden, this.#outputSlopes, this.#hiddenSlopes);
      passBack(weights.hidden, this.#optimizers.hidden.gradient, input, this.#hiddenSlopes, this.#inputSlopes[side]);
    });
    views.forEach(({ input, sums }, side) => {
      const [own, other] = [this.#inputSlopes[side], this.#inputSlopes[1 - side]];
      const slopeAt = (at: number) => own[at] + other[SIDE_INPUTS + at];
      const slopes = this.#unitSlopes;
      for (const discrepancy of evidence.sides[side].discrepancies) {
        const units = network.unitsOf(discrepancy);
        let square = 0;
        for (let unit = 0; unit < WORD_UNITS; unit++) {
          const byGap =
            Math.sign(input[unit] - input[SIDE_INPUTS + unit]) *
            (own[2 * SIDE_INPUTS + unit] + other[2 * SIDE_INPUTS + unit]);
          const byMaximum = units[unit] === input[WORD_UNITS + unit] ? slopeAt(WORD_UNITS + unit) : 0;
          slopes[unit] = units[unit] > 0 ? (slopeAt(unit) + byGap) / (1 + sums[unit]) + byMaximum : 0;
          square += slopes[unit] ** 2;
        }
        passBack(weights.word, this.#optimizers.word.gradient, discrepancy.values, slopes);
        for (const id of discrepancy.ids) this.#learnRow(network.rowOf(id), square, rateShare);
      }
    });
  }

  step(rate: number): void {
    for (const optimizer of Object.values(this.#optimizers)) optimizer.step(rate);
  }

  /** Ends the learning. From now on no id or unit is left out, so each counts for less. */
  finish(): VerdictNetwork {
    const { rows, output } = this.network.weights;
    for (let at = 0; at < rows.length; at++) rows[at] = Math.round(rows[at] * KEPT_IDS * ROW_STEPS) / ROW_STEPS;
    for (let at = 0; at < HIDDEN_UNITS * OUTPUT_COUNT; at++) output[at] *= KEPT_UNITS;
    return this.network;
  }

  #learnRow(row: number | undefined, square: number, rateShare: number): void {
    if (row === undefined) return;
    const { rows } = this.network.weights;
    this.#rowVariances[row] += square;
    const rate = (ROW_RATE * rateShare) / Math.sqrt(this.#rowVariances[row] / WORD_UNITS);
    for (let unit = 0, at = row * WORD_UNITS; unit < WORD_UNITS; unit++, at++) {
      rows[at] -= rate * (this.#unitSlopes[unit] + ROW_DECAY * rows[at]);
    }
  }
}
