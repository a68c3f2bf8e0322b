const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.999;

/** AdamW for one array of weights. A step uses up the gradient. */
export class Adam {
  readonly #mean: Float64Array;
  readonly #variance: Float64Array;
  readonly #decays: Float64Array;
  #steps = 0;

  constructor(
    private readonly weights: Float32Array,
    readonly gradient: Float64Array,
    decayAt: (index: number) => number = () => 0,
  ) {
    this.#mean = new Float64Array(weights.length);
    this.#variance = new Float64Array(weights.length);
    this.#decays = this.#mean.map((_, index) => decayAt(index));
  }

  step(rate: number): void {
    const { weights, gradient } = this;
    const [mean, variance, decays] = [this.#mean, this.#variance, this.#decays];
    this.#steps++;
    const correction = Math.sqrt(1 - VARIANCE_MEMORY ** this.#steps) / (1 - MOMENTUM ** this.#steps);
    for (let i = 0; i < weights.length; i++) {
      const slope = gradient[i];
      mean[i] += (1 - MOMENTUM) * (slope - mean[i]);
      variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope - variance[i]);
      weights[i] -= rate * ((correction * mean[i]) / (Math.sqrt(variance[i]) + 1e-6) + decays[i] * weights[i]);
    }
    gradient.fill(0);
  }
}
