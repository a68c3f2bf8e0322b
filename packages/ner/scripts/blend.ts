import { FEATURE_STEP, LINEAR_STEP, type Weights } from "../src/model.js";
import type { LinearTrainer } from "./linear-trainer.js";
import type { NetworkTrainer } from "./network-trainer.js";

const LINEAR_SHARE = 0.5;

export const toSteps = (weights: Float32Array, step: number) =>
  Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / step))));

/** The weights as they are saved. The two models err differently, so their mean beats both. */
export function blend(
  network: ReturnType<NetworkTrainer["finish"]>,
  linear: ReturnType<LinearTrainer["finish"]>,
): Weights {
  return {
    ...network,
    features: toSteps(network.features, FEATURE_STEP),
    output: network.output.map((weight) => weight * (1 - LINEAR_SHARE)),
    linear: toSteps(linear.linear, LINEAR_STEP / LINEAR_SHARE),
    transitions: network.transitions.map((weight, i) => weight + LINEAR_SHARE * (linear.transitions[i] - weight)),
  };
}
