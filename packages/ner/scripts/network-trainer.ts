import type { Random } from "@samesense/datasets";
import { canFollow, LABEL_COUNT } from "../src/labels.js";
import { type Lexicon, readVector, VECTOR_SIZE } from "../src/lexicon.js";
import { FEATURE_SIZE, FEATURE_STEP, HIDDEN_SIZE, INPUT_SIZE, REACH, type Weights, WINDOW } from "../src/model.js";
import { CONTEXT_FEATURES, CONTEXT_ROWS, MAX_RUN_TOKENS, type Run, writeContextRows } from "../src/runs.js";
import type { Token } from "../src/tokens.js";
import { FEATURE_ROWS, FIXED_ROWS, featureRows, type Word } from "../src/word.js";

const WINDOW_SIZE = WINDOW * INPUT_SIZE;
const CAPACITY = MAX_RUN_TOKENS + 2 * REACH;
const HIDDEN_DROPOUT = 0.1;
/** How often a possible name loses its spelling's rows, all at once. Otherwise the network just memorises names. */
const SPELLING_DROPOUT = 0.4;
const VECTOR_NOISE = 0.3;
/** Feature rows follow AdaGrad, so that a rare row learns from its few updates. Its rate is this many times the layers'. */
const FEATURE_RATE = 6;
/** A token that is already right by this margin teaches too little to pay for its update. */
const NEGLIGIBLE_ERROR = 0.01;
/** Rows past the model's own, one for each corpus. They soak up its labelling habits, and are not saved. */
const MAX_SOURCES = 16;

/** Stochastic gradient descent on the CRF's log-likelihood, one run at a time. */
export class NetworkTrainer {
  private readonly weights: Weights<Float32Array>;
  private readonly allowed = new Uint8Array(LABEL_COUNT ** 2).map((_, i) =>
    Number(canFollow(Math.floor(i / LABEL_COUNT), i % LABEL_COUNT)),
  );
  private readonly inputs = new Float32Array(CAPACITY * INPUT_SIZE);
  private readonly inputErrors = new Float32Array(CAPACITY * INPUT_SIZE);
  private readonly activations = new Float32Array(CAPACITY * HIDDEN_SIZE);
  private readonly contextRows = Array.from({ length: CAPACITY }, () => new Int32Array(CONTEXT_FEATURES + 1));
  private readonly potentials = new Float64Array(CAPACITY * LABEL_COUNT);
  private readonly forward = new Float64Array(CAPACITY * LABEL_COUNT);
  private readonly backward = new Float64Array(CAPACITY * LABEL_COUNT);
  private readonly links = new Float64Array(LABEL_COUNT ** 2);
  private readonly linkShares = new Float64Array(LABEL_COUNT ** 2);
  private readonly errors = new Float64Array(LABEL_COUNT);
  private readonly knownRows = new WeakMap<Word, number[]>();
  private readonly squaredErrors = new Float32Array(FEATURE_ROWS).fill(0.03);
  private readonly noise: Float32Array;
  private runCount = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {
    const noise = (length: number, size: number) => new Float32Array(length).map(() => (2 * random.next() - 1) * size);
    this.noise = noise(2 ** 16, VECTOR_NOISE);
    this.weights = {
      features: new Float32Array(FEATURE_ROWS * FEATURE_SIZE),
      hidden: noise(HIDDEN_SIZE * WINDOW_SIZE, 0.08),
      context: new Float32Array((CONTEXT_ROWS + MAX_SOURCES) * HIDDEN_SIZE),
      output: noise(HIDDEN_SIZE * LABEL_COUNT, 0.25),
      transitions: new Float32Array(LABEL_COUNT ** 2),
    };
    this.weights.features.set(noise(FIXED_ROWS * FEATURE_SIZE, 0.3));
  }

  /** Takes one step towards `labels`, which cover the run, and returns the loss before it. */
  learn(tokens: Token[], run: Run, labels: number[], source: number, rate: number): number {
    const rows = this.readInputs(tokens, run);
    for (let i = 0; i < labels.length; i++) {
      writeContextRows(this.lexicon, tokens, run, run.tokenStart + i, this.contextRows[i]);
      this.contextRows[i][CONTEXT_FEATURES] = CONTEXT_ROWS + source;
      this.score(i);
    }
    this.sumPaths(labels.length);
    this.inputErrors.fill(0, 0, rows.length * INPUT_SIZE);
    let loss = 0;
    for (let i = 0; i < labels.length; i++) {
      const right = this.findErrors(i, labels[i]);
      loss -= Math.log(right + 1e-9);
      if (1 - right < NEGLIGIBLE_ERROR) continue;
      this.updateLayers(i, rate);
      if (i > 0) this.updateTransitions(i, labels[i - 1] * LABEL_COUNT + labels[i], rate);
    }
    if (loss > NEGLIGIBLE_ERROR) this.updateFeatures(rows, rate * FEATURE_RATE);
    return loss;
  }

  /** Shrinks the weights towards zero. */
  decay(factor: number): void {
    for (const table of [this.weights.features, this.weights.hidden, this.weights.output]) {
      for (let i = 0; i < table.length; i++) table[i] *= factor;
    }
  }

  /** The weights as they are saved, with the first source's habits as the default. */
  finish(): Weights {
    const { features, context, output } = this.weights;
    const ownContext = context.slice(0, CONTEXT_ROWS * HIDDEN_SIZE);
    // Exactly one of the last eight rows applies to every token.
    for (let i = (CONTEXT_ROWS - 8) * HIDDEN_SIZE; i < ownContext.length; i++) {
      ownContext[i] += context[ownContext.length + (i % HIDDEN_SIZE)];
    }
    return {
      ...this.weights,
      context: ownContext,
      output: output.map((weight) => weight * (1 - HIDDEN_DROPOUT)),
      features: Int8Array.from(features, (weight) => Math.max(-127, Math.min(127, Math.round(weight / FEATURE_STEP)))),
    };
  }

  private readInputs(tokens: Token[], run: Run): number[][] {
    const { inputs, random } = this;
    const { features } = this.weights;
    const allRows: number[][] = [];
    for (let index = run.tokenStart - REACH; index < run.tokenEnd + REACH; index++) {
      const offset = allRows.length * INPUT_SIZE;
      const kept: number[] = [];
      allRows.push(kept);
      inputs.fill(0, offset, offset + INPUT_SIZE);
      if (index < run.clauseStart || index >= run.clauseEnd) continue;
      const { word } = tokens[index];
      readVector(this.lexicon, word.entry, inputs, offset);
      const noiseStart = Math.floor(random.next() * (this.noise.length - VECTOR_SIZE));
      for (let i = 0; word.entry >= 0 && i < VECTOR_SIZE; i++) inputs[offset + i] += this.noise[noiseStart + i];
      const hidesSpelling = word.mayBeName && !word.isStopWord && random.next() < SPELLING_DROPOUT;
      const rows = this.knownRows.get(word) ?? featureRows(word);
      this.knownRows.set(word, rows);
      for (const row of rows) {
        if (hidesSpelling && row >= FIXED_ROWS) continue;
        kept.push(row);
        for (let i = 0; i < FEATURE_SIZE; i++) inputs[offset + VECTOR_SIZE + i] += features[row * FEATURE_SIZE + i];
      }
    }
    return allRows;
  }

  private score(token: number): void {
    const { inputs, activations, potentials } = this;
    const { hidden, context, output } = this.weights;
    const from = token * INPUT_SIZE;
    const scores = this.errors.fill(0);
    for (let unit = 0; unit < HIDDEN_SIZE; unit++) {
      activations[token * HIDDEN_SIZE + unit] = 0;
      if (this.random.next() < HIDDEN_DROPOUT) continue;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let w = unit * WINDOW_SIZE, x = from; x < from + WINDOW_SIZE; w += 4, x += 4) {
        a += hidden[w] * inputs[x];
        b += hidden[w + 1] * inputs[x + 1];
        c += hidden[w + 2] * inputs[x + 2];
        d += hidden[w + 3] * inputs[x + 3];
      }
      let sum = a + b + c + d;
      const rows = this.contextRows[token];
      for (let i = 0; i < rows.length; i++) sum += context[rows[i] * HIDDEN_SIZE + unit];
      if (sum <= 0) continue;
      activations[token * HIDDEN_SIZE + unit] = sum;
      for (let label = 0; label < LABEL_COUNT; label++) scores[label] += sum * output[unit * LABEL_COUNT + label];
    }
    let highest = scores[0];
    for (let label = 1; label < LABEL_COUNT; label++) highest = Math.max(highest, scores[label]);
    for (let label = 0; label < LABEL_COUNT; label++) {
      potentials[token * LABEL_COUNT + label] = Math.exp(scores[label] - highest) + 1e-30;
    }
  }

  /** The forward-backward algorithm, rescaled at each token. */
  private sumPaths(length: number): void {
    const { forward, backward, potentials, links, allowed } = this;
    if (this.runCount++ % 32 === 0) {
      for (let i = 0; i < links.length; i++) links[i] = allowed[i] * Math.exp(this.weights.transitions[i]);
    }
    for (let step = 0; step < length; step++) {
      const ahead = step * LABEL_COUNT;
      const behind = (length - 1 - step) * LABEL_COUNT;
      let forwardTotal = 0;
      let backwardTotal = 0;
      for (let label = 0; label < LABEL_COUNT; label++) {
        let into = step === 0 ? allowed[label] : 0;
        let outOf = step === 0 ? allowed[label * LABEL_COUNT] : 0;
        for (let other = 0; step > 0 && other < LABEL_COUNT; other++) {
          into += forward[ahead - LABEL_COUNT + other] * links[other * LABEL_COUNT + label];
          const next = behind + LABEL_COUNT + other;
          outOf += links[label * LABEL_COUNT + other] * potentials[next] * backward[next];
        }
        forward[ahead + label] = into * potentials[ahead + label];
        backward[behind + label] = outOf;
        forwardTotal += forward[ahead + label];
        backwardTotal += outOf;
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

  private updateLayers(token: number, rate: number): void {
    const { errors, inputs, inputErrors } = this;
    const { hidden, context, output } = this.weights;
    const from = token * INPUT_SIZE;
    for (let unit = 0; unit < HIDDEN_SIZE; unit++) {
      const activation = this.activations[token * HIDDEN_SIZE + unit];
      if (activation === 0) continue;
      let error = 0;
      for (let label = 0; label < LABEL_COUNT; label++) {
        error += errors[label] * output[unit * LABEL_COUNT + label];
        output[unit * LABEL_COUNT + label] -= rate * errors[label] * activation;
      }
      const step = rate * error;
      for (const row of this.contextRows[token]) context[row * HIDDEN_SIZE + unit] -= step;
      const base = unit * WINDOW_SIZE;
      for (let place = 0; place < WINDOW_SIZE; place += INPUT_SIZE) {
        for (let i = place + VECTOR_SIZE; i < place + INPUT_SIZE; i++)
          inputErrors[from + i] += error * hidden[base + i];
      }
      for (let i = 0; i < WINDOW_SIZE; i++) hidden[base + i] -= step * inputs[from + i];
    }
  }

  private updateTransitions(token: number, right: number, rate: number): void {
    const { forward, backward, potentials, links } = this;
    const { linkShares } = this;
    const { transitions } = this.weights;
    const here = token * LABEL_COUNT;
    let total = 0;
    for (let previous = 0, link = 0; previous < LABEL_COUNT; previous++) {
      for (let label = here; label < here + LABEL_COUNT; label++, link++) {
        linkShares[link] = forward[here - LABEL_COUNT + previous] * links[link] * potentials[label] * backward[label];
        total += linkShares[link];
      }
    }
    const step = rate / total;
    for (let link = 0; link < links.length; link++) transitions[link] -= step * linkShares[link];
    transitions[right] += rate;
  }

  private updateFeatures(allRows: number[][], rate: number): void {
    const { inputErrors } = this;
    const { features } = this.weights;
    allRows.forEach((rows, token) => {
      const from = token * INPUT_SIZE + VECTOR_SIZE;
      let squared = 0;
      for (let i = 0; i < FEATURE_SIZE; i++) squared += inputErrors[from + i] * inputErrors[from + i];
      if (squared < 1e-6) return;
      for (const row of rows) {
        this.squaredErrors[row] += squared / FEATURE_SIZE;
        const step = rate / Math.sqrt(this.squaredErrors[row]);
        for (let i = 0; i < FEATURE_SIZE; i++) features[row * FEATURE_SIZE + i] -= step * inputErrors[from + i];
      }
    });
  }
}
