import { canFollow, LABEL_COUNT } from "../src/labels.js";
import { MAX_RUN_TOKENS } from "../src/runs.js";

/** A token that is already right by this margin teaches too little to pay for its update. */
const NEGLIGIBLE_ERROR = 0.01;
/** A run with more errors takes no larger a step. Otherwise one long list of names can wreck the network. */
const MAX_WRONG_TOKENS = 3;
const TABLE_SIZE = MAX_RUN_TOKENS * LABEL_COUNT;
const LABELS = Array.from({ length: LABEL_COUNT }, (_, label) => label);
/** The pairs of labels that may stand side by side, as indexes into `transitions`. */
const LINKS = LABELS.flatMap((from) => LABELS.filter((to) => canFollow(from, to)).map((to) => from * LABEL_COUNT + to));
const LINK_FROM = Int32Array.from(LINKS, (link) => Math.floor(link / LABEL_COUNT));
const LINK_TO = Int32Array.from(LINKS, (link) => link % LABEL_COUNT);
const CAN_START = Float64Array.from(LABELS, (label) => Number(canFollow(0, label)));
const CAN_END = Float64Array.from(LABELS, (label) => Number(canFollow(label, 0)));

/** The linear-chain CRF above a model's scores. It learns the transitions, and tells the model its errors. */
export class Crf {
  readonly transitions = new Float32Array(LABEL_COUNT ** 2);
  private readonly potentials = new Float64Array(TABLE_SIZE);
  private readonly forward = new Float64Array(TABLE_SIZE);
  private readonly backward = new Float64Array(TABLE_SIZE);
  private readonly links = new Float64Array(LINKS.length);
  private readonly linkShares = new Float64Array(LINKS.length);
  private readonly errors = new Float64Array(LABEL_COUNT);
  private readonly rightShares = new Float64Array(MAX_RUN_TOKENS);
  private runCount = 0;

  setScores(token: number, scores: Float64Array): void {
    let highest = scores[0];
    for (let label = 1; label < LABEL_COUNT; label++) if (scores[label] > highest) highest = scores[label];
    for (let label = 0; label < LABEL_COUNT; label++) {
      this.potentials[token * LABEL_COUNT + label] = Math.exp(scores[label] - highest) + 1e-30;
    }
  }

  /** Calls `correct` with the gradient at each token that is in error, and returns the loss. */
  learn(labels: number[], rate: number, correct: (token: number, errors: Float64Array) => void): number {
    this.sumPaths(labels.length);
    const { errors, rightShares } = this;
    let loss = 0;
    let wrong = 0;
    for (let i = 0; i < labels.length; i++) {
      rightShares[i] = this.findErrors(i, labels[i]);
      loss -= Math.log(rightShares[i] + 1e-9);
      wrong += 1 - rightShares[i];
    }
    const damping = Math.min(1, MAX_WRONG_TOKENS / wrong);
    for (let i = 0; i < labels.length; i++) {
      if (1 - rightShares[i] < NEGLIGIBLE_ERROR) continue;
      this.findErrors(i, labels[i]);
      for (let label = 0; label < LABEL_COUNT; label++) errors[label] *= damping;
      correct(i, errors);
      if (i > 0) this.updateTransitions(i, labels[i - 1] * LABEL_COUNT + labels[i], rate * damping);
    }
    return loss;
  }

  /** The forward-backward algorithm, rescaled at each token. */
  private sumPaths(length: number): void {
    const { forward, backward, potentials, links } = this;
    if (this.runCount++ % 32 === 0) {
      for (let i = 0; i < links.length; i++) links[i] = Math.exp(this.transitions[LINKS[i]]);
    }
    for (let step = 0; step < length; step++) {
      const ahead = step * LABEL_COUNT;
      const behind = (length - 1 - step) * LABEL_COUNT;
      for (let label = 0; label < LABEL_COUNT; label++) {
        forward[ahead + label] = step === 0 ? CAN_START[label] : 0;
        backward[behind + label] = step === 0 ? CAN_END[label] : 0;
      }
      for (let i = 0; step > 0 && i < links.length; i++) {
        forward[ahead + LINK_TO[i]] += forward[ahead - LABEL_COUNT + LINK_FROM[i]] * links[i];
        const next = behind + LABEL_COUNT + LINK_TO[i];
        backward[behind + LINK_FROM[i]] += links[i] * potentials[next] * backward[next];
      }
      let forwardTotal = 0;
      let backwardTotal = 0;
      for (let label = 0; label < LABEL_COUNT; label++) {
        forward[ahead + label] *= potentials[ahead + label];
        forwardTotal += forward[ahead + label];
        backwardTotal += backward[behind + label];
      }
      for (let label = 0; label < LABEL_COUNT; label++) {
        forward[ahead + label] /= forwardTotal;
        backward[behind + label] /= backwardTotal;
      }
    }
  }

  /** Fills `errors` with the gradient at one token's scores, and returns the probability of its right label. */
  private findErrors(token: number, right: number): number {
    const { errors, forward, backward } = this;
    let total = 0;
    for (let label = 0; label < LABEL_COUNT; label++) {
      errors[label] = forward[token * LABEL_COUNT + label] * backward[token * LABEL_COUNT + label];
      total += errors[label];
    }
    for (let label = 0; label < LABEL_COUNT; label++) errors[label] /= total;
    return errors[right]--;
  }

  private updateTransitions(token: number, right: number, rate: number): void {
    const { forward, backward, potentials, links, linkShares, transitions } = this;
    const here = token * LABEL_COUNT;
    let total = 0;
    for (let i = 0; i < links.length; i++) {
      const to = here + LINK_TO[i];
      linkShares[i] = forward[here - LABEL_COUNT + LINK_FROM[i]] * links[i] * potentials[to] * backward[to];
      total += linkShares[i];
    }
    for (let i = 0; i < links.length; i++) transitions[LINKS[i]] -= (rate / total) * linkShares[i];
    transitions[right] += rate;
  }
}
