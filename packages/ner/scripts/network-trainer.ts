import type { Random, Simd } from "@samesense/datasets";
import { LABEL_COUNT } from "../src/labels.js";
import { type Lexicon, readVector, VECTOR_SIZE } from "../src/lexicon.js";
import { FEATURE_SIZE, HIDDEN_SIZE, INPUT_SIZE, REACH, WINDOW } from "../src/model.js";
import { CONTEXT_FEATURES, CONTEXT_ROWS, MAX_RUN_TOKENS, type Run, writeContextRows } from "../src/runs.js";
import type { Token } from "../src/tokens.js";
import { FEATURE_ROWS, FIXED_ROWS, featureRows, type Word } from "../src/word.js";
import { Crf } from "./crf.js";
import { SOURCE_COUNT } from "./examples.js";

const WINDOW_SIZE = WINDOW * INPUT_SIZE;
const CAPACITY = MAX_RUN_TOKENS + 2 * REACH;
const BYTES = Float32Array.BYTES_PER_ELEMENT;
const [VECTOR_BYTES, FEATURE_BYTES] = [VECTOR_SIZE * BYTES, FEATURE_SIZE * BYTES];
const [INPUT_BYTES, WINDOW_BYTES] = [INPUT_SIZE * BYTES, WINDOW_SIZE * BYTES];
const RATE = 0.007;
const DECAY = 0.007;
const HIDDEN_DROPOUT = 0.12;
/** How often a possible name loses its spelling's rows, all at once. Otherwise the network just memorises names. */
const SPELLING_DROPOUT = 0.5;
const VECTOR_NOISE = 0.35;
/** Feature rows follow AdaGrad, so that a rare row learns from its few updates. */
const FEATURE_RATE = 0.03;

/** Stochastic gradient descent on the network's log-likelihood, one run at a time. */
export class NetworkTrainer {
  private readonly crf = new Crf();
  private readonly features: Float32Array;
  private readonly hidden: Float32Array;
  /** Rows past the model's own, one for each corpus, soak up its labelling habits and are not saved. */
  private readonly context = new Float32Array((CONTEXT_ROWS + SOURCE_COUNT) * HIDDEN_SIZE);
  private readonly output = new Float32Array(HIDDEN_SIZE * LABEL_COUNT);
  private readonly inputs: Float32Array;
  private readonly inputErrors: Float32Array;
  private readonly noise: Float32Array;
  private readonly activations = new Float32Array(CAPACITY * HIDDEN_SIZE);
  private readonly contextRows = Array.from({ length: CAPACITY }, () => new Int32Array(CONTEXT_FEATURES + 1));
  private readonly scores = new Float64Array(LABEL_COUNT);
  private readonly knownRows = new WeakMap<Word, { all: number[]; fixed: number[] }>();
  private readonly squaredErrors = new Float32Array(FEATURE_ROWS).fill(0.03);

  constructor(
    private readonly lexicon: Lexicon,
    private readonly simd: Simd,
    private readonly random: Random,
  ) {
    this.features = simd.allocate(FEATURE_ROWS * FEATURE_SIZE);
    this.hidden = simd.allocate(HIDDEN_SIZE * WINDOW_SIZE);
    this.inputs = simd.allocate(CAPACITY * INPUT_SIZE);
    this.inputErrors = simd.allocate(CAPACITY * INPUT_SIZE);
    this.noise = simd.allocate(2 ** 13);
    const scatter = (table: Float32Array, size: number) => table.set(table.map(() => (2 * random.next() - 1) * size));
    scatter(this.noise, VECTOR_NOISE);
    scatter(this.hidden, 0.08);
    scatter(this.output, 0.25);
    scatter(this.features.subarray(0, FIXED_ROWS * FEATURE_SIZE), 0.3);
  }

  /** Takes one step towards `labels`, which cover the run, and returns the loss before it. */
  learn(tokens: Token[], run: Run, labels: number[], source: number, pace: number): number {
    const rows = this.readInputs(tokens, run);
    for (let i = 0; i < labels.length; i++) {
      writeContextRows(this.lexicon, tokens, run, run.tokenStart + i, this.contextRows[i]);
      this.contextRows[i][CONTEXT_FEATURES] = CONTEXT_ROWS + source;
      this.score(i);
    }
    this.inputErrors.fill(0, 0, rows.length * INPUT_SIZE);
    const loss = this.crf.learn(labels, RATE * pace, (token, errors) => this.updateLayers(token, errors, RATE * pace));
    this.updateFeatures(rows, FEATURE_RATE * pace);
    return loss;
  }

  /** Shrinks the weights towards zero. */
  decay(pace: number): void {
    for (const table of [this.features.subarray(FIXED_ROWS * FEATURE_SIZE), this.hidden, this.output]) {
      for (let i = 0; i < table.length; i++) table[i] *= 1 - DECAY * pace;
    }
  }

  /** The weights, with the first source's habits as the default. */
  finish() {
    const context = this.context.slice(0, CONTEXT_ROWS * HIDDEN_SIZE);
    // Exactly one of the last eight rows applies to every token.
    for (let i = (CONTEXT_ROWS - 8) * HIDDEN_SIZE; i < context.length; i++) {
      context[i] += this.context[context.length + (i % HIDDEN_SIZE)];
    }
    const output = this.output.map((weight) => weight * (1 - HIDDEN_DROPOUT));
    return { features: this.features, hidden: this.hidden, context, output, transitions: this.crf.transitions };
  }

  private readInputs(tokens: Token[], run: Run): number[][] {
    const { inputs, random, noise } = this;
    const { addScaled } = this.simd;
    const [inputsAt, featuresAt, noiseAt] = [inputs.byteOffset, this.features.byteOffset, noise.byteOffset];
    const allRows: number[][] = [];
    inputs.fill(0, 0, (run.tokenEnd - run.tokenStart + 2 * REACH) * INPUT_SIZE);
    for (let index = run.tokenStart - REACH; index < run.tokenEnd + REACH; index++) {
      if (index < run.clauseStart || index >= run.clauseEnd) {
        allRows.push([]);
        continue;
      }
      const { word } = tokens[index];
      const at = inputsAt + allRows.length * INPUT_BYTES;
      readVector(this.lexicon, word.entry, inputs, allRows.length * INPUT_SIZE);
      const noiseStart = Math.floor(random.next() * (noise.length - VECTOR_SIZE));
      if (word.entry >= 0) addScaled(at, noiseAt + noiseStart * BYTES, VECTOR_BYTES, 1);
      const hidesSpelling = word.mayBeName && !word.isStopWord && random.next() < SPELLING_DROPOUT;
      const rows = hidesSpelling ? this.rowsOf(word).fixed : this.rowsOf(word).all;
      for (const row of rows) addScaled(at + VECTOR_BYTES, featuresAt + row * FEATURE_BYTES, FEATURE_BYTES, 1);
      allRows.push(rows);
    }
    return allRows;
  }

  private rowsOf(word: Word) {
    let rows = this.knownRows.get(word);
    if (!rows) {
      const all = featureRows(word);
      rows = { all, fixed: all.filter((row) => row < FIXED_ROWS) };
      this.knownRows.set(word, rows);
    }
    return rows;
  }

  private score(token: number): void {
    const { activations, scores, context, output, random } = this;
    const { dot } = this.simd;
    const hiddenAt = this.hidden.byteOffset;
    const windowAt = this.inputs.byteOffset + token * INPUT_BYTES;
    const rows = this.contextRows[token];
    for (let label = 0; label < LABEL_COUNT; label++) scores[label] = 0;
    for (let unit = 0; unit < HIDDEN_SIZE; unit++) {
      activations[token * HIDDEN_SIZE + unit] = 0;
      if (random.next() < HIDDEN_DROPOUT) continue;
      let sum = dot(hiddenAt + unit * WINDOW_BYTES, windowAt, WINDOW_BYTES);
      for (let i = 0; i < rows.length; i++) sum += context[rows[i] * HIDDEN_SIZE + unit];
      if (sum <= 0) continue;
      activations[token * HIDDEN_SIZE + unit] = sum;
      for (let label = 0; label < LABEL_COUNT; label++) scores[label] += sum * output[unit * LABEL_COUNT + label];
    }
    this.crf.setScores(token, scores);
  }

  private updateLayers(token: number, errors: Float64Array, rate: number): void {
    const { context, output } = this;
    const { addScaled } = this.simd;
    const hiddenAt = this.hidden.byteOffset;
    const windowAt = this.inputs.byteOffset + token * INPUT_BYTES;
    const errorsAt = this.inputErrors.byteOffset + token * INPUT_BYTES;
    const rows = this.contextRows[token];
    for (let unit = 0; unit < HIDDEN_SIZE; unit++) {
      const activation = this.activations[token * HIDDEN_SIZE + unit];
      if (activation === 0) continue;
      let error = 0;
      for (let label = 0; label < LABEL_COUNT; label++) {
        error += errors[label] * output[unit * LABEL_COUNT + label];
        output[unit * LABEL_COUNT + label] -= rate * errors[label] * activation;
      }
      for (let i = 0; i < rows.length; i++) context[rows[i] * HIDDEN_SIZE + unit] -= rate * error;
      addScaled(errorsAt, hiddenAt + unit * WINDOW_BYTES, WINDOW_BYTES, error);
      addScaled(hiddenAt + unit * WINDOW_BYTES, windowAt, WINDOW_BYTES, -rate * error);
    }
  }

  private updateFeatures(allRows: number[][], rate: number): void {
    const { squaredErrors } = this;
    const { dot, addScaled } = this.simd;
    const featuresAt = this.features.byteOffset;
    let errorsAt = this.inputErrors.byteOffset + VECTOR_BYTES;
    for (const rows of allRows) {
      const squared = dot(errorsAt, errorsAt, FEATURE_BYTES);
      for (let i = 0; squared > 1e-6 && i < rows.length; i++) {
        squaredErrors[rows[i]] += squared / FEATURE_SIZE;
        const step = rate / Math.sqrt(squaredErrors[rows[i]]);
        addScaled(featuresAt + rows[i] * FEATURE_BYTES, errorsAt, FEATURE_BYTES, -step);
      }
      errorsAt += INPUT_BYTES;
    }
  }
}
