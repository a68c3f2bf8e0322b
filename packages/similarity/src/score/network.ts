export interface NetworkShape {
  inputs: number;
  hidden: number;
  outputs: number;
}

export const weightCountOf = ({ inputs, hidden, outputs }: NetworkShape) =>
  hidden * (inputs + 1) + outputs * (hidden + inputs + 1);

/** An array that V8 stores as doubles from the start, so that writing a fraction does not convert it. */
export const zeros = (length: number): number[] => Array.from({ length }, () => 0.5).fill(0);

export const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
export const softplus = (x: number) => (x > 20 ? x : Math.log1p(Math.exp(x)));

/**
 * A linear function plus one small hidden layer. The weights are, in order:
 *
 *     each hidden unit: bias, one an input | each output: bias, one a hidden unit, one an input
 */
export class Network {
  /** Both hold the last run, and the next run overwrites them. */
  readonly activations: Float64Array;
  readonly outputs: Float64Array;

  constructor(
    readonly shape: NetworkShape,
    readonly weights: Float32Array,
  ) {
    this.activations = new Float64Array(shape.hidden);
    this.outputs = new Float64Array(shape.outputs);
  }

  run(input: readonly number[]): Float64Array {
    const { weights, activations, outputs } = this;
    const inputCount = this.shape.inputs;
    let at = 0;
    for (let unit = 0; unit < activations.length; unit++) {
      let sum = weights[at++];
      for (let i = 0; i < inputCount; i++) sum += weights[at++] * input[i];
      activations[unit] = sum / (1 + Math.abs(sum));
    }
    for (let unit = 0; unit < outputs.length; unit++) {
      let sum = weights[at++];
      for (let i = 0; i < activations.length; i++) sum += weights[at++] * activations[i];
      for (let i = 0; i < inputCount; i++) sum += weights[at++] * input[i];
      outputs[unit] = sum;
    }
    return outputs;
  }
}
