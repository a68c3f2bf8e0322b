import type { Random } from "@samesense/datasets";
import { type Network, type NetworkShape, weightCountOf } from "../../src/score/network.js";
import { Adam } from "../adam.js";

/** Small random hidden weights, and outputs that start at `bias`. */
export function initialWeights(shape: NetworkShape, bias: number, random: Random): Float32Array {
  const weights = new Float32Array(weightCountOf(shape));
  let at = 0;
  for (; at < shape.hidden * (shape.inputs + 1); at++) weights[at] = 0.6 * (random.next() - 0.5);
  for (let unit = 0; unit < shape.outputs; unit++, at += 1 + shape.hidden + shape.inputs) {
    weights[at] = bias;
    for (let i = 1; i <= shape.hidden; i++) weights[at + i] = 0.2 * (random.next() - 0.5);
  }
  return weights;
}

/** Back-propagation for one network. */
export class Learner {
  readonly inputGradient: Float64Array;
  readonly #gradient: Float64Array;
  readonly #hiddenGradient: Float64Array;
  readonly #optimizer: Adam;

  constructor(
    readonly network: Network,
    decay: number,
  ) {
    const { weights, shape } = network;
    this.inputGradient = new Float64Array(shape.inputs);
    this.#hiddenGradient = new Float64Array(shape.hidden);
    this.#gradient = new Float64Array(weights.length);
    const isOutputBias = (at: number) => {
      const offset = at - shape.hidden * (shape.inputs + 1);
      return offset >= 0 && offset % (1 + shape.hidden + shape.inputs) === 0;
    };
    this.#optimizer = new Adam(weights, this.#gradient, (at) => (isOutputBias(at) ? 0 : decay));
  }

  /** Adds the gradient of the network's last run, which was on `input`. */
  backward(input: readonly number[], outputGradient: ArrayLike<number>): void {
    const { weights, activations, shape } = this.network;
    const gradient = this.#gradient;
    const hiddenGradient = this.#hiddenGradient.fill(0);
    const inputGradient = this.inputGradient.fill(0);
    const passBack = (start: number, slope: number) => {
      for (let i = 0; i < shape.inputs; i++) {
        gradient[start + i] += slope * input[i];
        inputGradient[i] += slope * weights[start + i];
      }
    };
    let at = shape.hidden * (shape.inputs + 1);
    for (let unit = 0; unit < shape.outputs; unit++, at += 1 + shape.hidden + shape.inputs) {
      const slope = outputGradient[unit];
      if (slope === 0) continue;
      gradient[at] += slope;
      for (let i = 0; i < shape.hidden; i++) {
        gradient[at + 1 + i] += slope * activations[i];
        hiddenGradient[i] += slope * weights[at + 1 + i];
      }
      passBack(at + 1 + shape.hidden, slope);
    }
    for (let unit = 0; unit < shape.hidden; unit++) {
      const slope = hiddenGradient[unit] * (1 - Math.abs(activations[unit])) ** 2;
      gradient[unit * (shape.inputs + 1)] += slope;
      passBack(unit * (shape.inputs + 1) + 1, slope);
    }
  }

  step(rate: number): void {
    this.#optimizer.step(rate);
  }
}
