import type { Random } from "@samesense/datasets";
import { LABEL_COUNT } from "../src/labels.js";
import type { Lexicon } from "../src/lexicon.js";
import { LINEAR_ROWS, MAX_ROWS, ownRows, writeNeighbourRows } from "../src/linear-features.js";
import { CONTEXT_FEATURES, MAX_RUN_TOKENS, type Run, writeContextRows } from "../src/runs.js";
import type { Token } from "../src/tokens.js";
import type { Word } from "../src/word.js";
import { Crf } from "./crf.js";
import { SOURCE_COUNT } from "./examples.js";

const RATE = 0.2;
const TRANSITION_RATE = 0.01;
const DECAY = 0.003;
const FEATURE_DROPOUT = 0.25;
const MAX_TOKEN_ROWS = 2 * MAX_ROWS;

/** AdaGrad on the linear model's log-likelihood, one run at a time. */
export class LinearTrainer {
  private readonly crf = new Crf();
  /** Rows past the model's own, one for each corpus with habits of its own, are not saved. */
  private readonly weights = new Float32Array((LINEAR_ROWS + SOURCE_COUNT) * LABEL_COUNT);
  private readonly squaredErrors = new Float32Array(LINEAR_ROWS + SOURCE_COUNT).fill(1);
  private readonly knownRows = new WeakMap<Word, number[]>();
  private readonly contextRows = new Int32Array(CONTEXT_FEATURES);
  private readonly neighbourRows = new Int32Array(MAX_ROWS);
  private readonly rows = new Int32Array(MAX_RUN_TOKENS * MAX_TOKEN_ROWS);
  private readonly rowStarts = new Int32Array(MAX_RUN_TOKENS + 1);
  private readonly scores = new Float64Array(LABEL_COUNT);

  constructor(
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {}

  /** Takes one step towards `labels`, which cover the run, and returns the loss before it. */
  learn(tokens: Token[], run: Run, labels: number[], source: number, pace: number): number {
    const { rows, rowStarts, scores, weights } = this;
    for (let token = 0; token < labels.length; token++) {
      rowStarts[token + 1] = this.drawRows(tokens, run, run.tokenStart + token, source, rowStarts[token]);
      for (let label = 0; label < LABEL_COUNT; label++) scores[label] = 0;
      for (let i = rowStarts[token]; i < rowStarts[token + 1]; i++) {
        const from = rows[i] * LABEL_COUNT;
        for (let label = 0; label < LABEL_COUNT; label++) scores[label] += weights[from + label];
      }
      this.crf.setScores(token, scores);
    }
    return this.crf.learn(labels, TRANSITION_RATE * pace, (token, errors) => this.update(token, errors, RATE * pace));
  }

  /** Shrinks the weights towards zero. */
  decay(pace: number): void {
    const { weights } = this;
    for (let i = 0; i < weights.length; i++) weights[i] *= 1 - DECAY * pace;
  }

  finish() {
    const linear = this.weights.subarray(0, LINEAR_ROWS * LABEL_COUNT).map((weight) => weight * (1 - FEATURE_DROPOUT));
    return { linear, transitions: this.crf.transitions };
  }

  /** Writes a token's rows from `start`, less those that drop out, and returns their end. */
  private drawRows(tokens: Token[], run: Run, index: number, source: number, start: number): number {
    const { rows, random, contextRows, neighbourRows } = this;
    const { word } = tokens[index];
    let own = this.knownRows.get(word);
    if (!own) {
      own = ownRows(word);
      this.knownRows.set(word, own);
    }
    writeContextRows(this.lexicon, tokens, run, index, contextRows);
    const count = writeNeighbourRows(tokens, run, index, contextRows, neighbourRows);
    let end = start;
    for (const row of own) if (random.next() >= FEATURE_DROPOUT) rows[end++] = row;
    for (let i = 0; i < count; i++) if (random.next() >= FEATURE_DROPOUT) rows[end++] = neighbourRows[i];
    if (source > 0) rows[end++] = LINEAR_ROWS + source;
    return end;
  }

  private update(token: number, errors: Float64Array, rate: number): void {
    const { rows, rowStarts, weights, squaredErrors } = this;
    let squared = 0;
    for (let label = 0; label < LABEL_COUNT; label++) squared += errors[label] * errors[label];
    for (let i = rowStarts[token]; i < rowStarts[token + 1]; i++) {
      squaredErrors[rows[i]] += squared;
      const step = rate / Math.sqrt(squaredErrors[rows[i]]);
      const to = rows[i] * LABEL_COUNT;
      for (let label = 0; label < LABEL_COUNT; label++) weights[to + label] -= step * errors[label];
    }
  }
}
