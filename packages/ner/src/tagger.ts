import { type Match, NAME_TYPES } from "./entity.js";
import { addRows, MAX_CORRECTION_ROWS, writeCorrectionRows } from "./gazetteer.js";
import { canFollow, isUnfinished, LABEL_COUNT, opensName, typeIndexOf } from "./labels.js";
import { readVector, VECTOR_SIZE } from "./lexicon.js";
import { MAX_ROWS, ownRows, writeNeighbourRows } from "./linear-features.js";
import {
  FEATURE_SIZE,
  FEATURE_STEP,
  HIDDEN_SIZE,
  INPUT_SIZE,
  LINEAR_STEP,
  type Model,
  REACH,
  WINDOW,
} from "./model.js";
import { CONTEXT_FEATURES, MAX_RUN_TOKENS, type Run, runsOf, writeContextRows } from "./runs.js";
import { tidyNames } from "./tidy-names.js";
import type { Token } from "./tokens.js";
import { featureRows, type Word } from "./word.js";

/** Cached sums are 16-bit multiples of this, which halves the cache. */
const SUM_STEP = 1 / 512;
/** A word's cached sums end with its input, from which the places still missing are computed. */
const INPUT_OFFSET = WINDOW * HIDDEN_SIZE;
/** Where the linear model is this sure that a token is no name, the network is taken to agree, and is not run. */
const SURE_LEAD = 1.5;

/** Finds names. A word's share of the hidden layer is computed once, so a token costs a few hundred additions. */
export class Tagger {
  private readonly input = new Float32Array(INPUT_SIZE);
  private readonly layer = new Float32Array(HIDDEN_SIZE);
  private readonly contextRows = new Int32Array(CONTEXT_FEATURES);
  private readonly linearRows = new Int32Array(MAX_ROWS);
  private readonly correctionRows = new Int32Array(MAX_CORRECTION_ROWS);
  private readonly linearSums = new Int16Array(LABEL_COUNT);
  private readonly scores = new Float64Array(MAX_RUN_TOKENS * LABEL_COUNT);
  private readonly cameFrom = new Uint8Array(MAX_RUN_TOKENS * LABEL_COUNT);
  private readonly predecessors: number[][];

  constructor(private readonly model: Model) {
    const labels = Array.from({ length: LABEL_COUNT }, (_, label) => label);
    this.predecessors = labels.map((label) => labels.filter((previous) => canFollow(previous, label)));
  }

  findNames(text: string, tokens: Token[]): Match[] {
    const names: Match[] = [];
    for (const run of runsOf(text, tokens)) {
      for (let index = run.tokenStart; index < run.tokenEnd; index++) {
        const step = index - run.tokenStart;
        this.extendPaths(step);
        this.addScores(tokens, run, index, this.scores, step * LABEL_COUNT);
      }
      this.addBestPath(run, names);
    }
    return tidyNames(tokens, names);
  }

  /** Adds the score of each label for one token to `scores`, from `here` on. */
  addScores(tokens: Token[], run: Run, index: number, scores: Float64Array, here: number): void {
    const { lexicon, gazetteer } = this.model;
    const count = writeCorrectionRows(gazetteer, tokens, run, index, this.correctionRows);
    addRows(gazetteer.corrections, this.correctionRows, count, scores, here);
    writeContextRows(lexicon, tokens, run, index, this.contextRows);
    const lead = this.addLinearScores(tokens, run, index, scores, here);
    if (lead > SURE_LEAD) {
      scores[here] += lead;
      return;
    }
    this.fillLayer(tokens, run, index);
    this.addNetworkScores(scores, here);
  }

  /** Returns the lead of "outside" over the best other label. */
  private addLinearScores(tokens: Token[], run: Run, index: number, scores: Float64Array, here: number): number {
    const { linearRows, linearSums } = this;
    const { word } = tokens[index];
    word.linearSums ??= this.ownSumsOf(word);
    const own = word.linearSums;
    const count = writeNeighbourRows(tokens, run, index, this.contextRows, linearRows);
    this.sumRows(count);
    let best = own[1] + linearSums[1];
    for (let label = 0; label < LABEL_COUNT; label++) {
      const sum = own[label] + linearSums[label];
      scores[here + label] += sum * LINEAR_STEP;
      if (label > 0 && sum > best) best = sum;
    }
    return (own[0] + linearSums[0] - best) * LINEAR_STEP;
  }

  private ownSumsOf(word: Word): Int16Array {
    const rows = ownRows(word);
    this.linearRows.set(rows);
    this.sumRows(rows.length);
    return this.linearSums.slice();
  }

  private sumRows(count: number): void {
    const { linearRows: rows, linearSums } = this;
    const { linear } = this.model.weights;
    let outside = 0;
    for (let i = 0; i < count; i++) outside += linear[rows[i] * LABEL_COUNT];
    linearSums[0] = outside;
    // The four labels of a type share each read of a row's place.
    for (let label = 1; label < LABEL_COUNT; label += 4) {
      let first = 0;
      let inner = 0;
      let last = 0;
      let single = 0;
      for (let i = 0; i < count; i++) {
        const from = rows[i] * LABEL_COUNT + label;
        first += linear[from];
        inner += linear[from + 1];
        last += linear[from + 2];
        single += linear[from + 3];
      }
      linearSums[label] = first;
      linearSums[label + 1] = inner;
      linearSums[label + 2] = last;
      linearSums[label + 3] = single;
    }
  }

  private fillLayer(tokens: Token[], run: Run, index: number): void {
    const { layer, contextRows } = this;
    const { context } = this.model.weights;
    const style = contextRows[0] * HIDDEN_SIZE;
    const spacing = contextRows[1] * HIDDEN_SIZE;
    const before = contextRows[2] * HIDDEN_SIZE;
    const after = contextRows[3] * HIDDEN_SIZE;
    for (let unit = 0; unit < HIDDEN_SIZE; unit++) {
      layer[unit] = context[style + unit] + context[spacing + unit] + context[before + unit] + context[after + unit];
    }
    const last = Math.min(index + REACH, run.clauseEnd - 1);
    for (let other = Math.max(index - REACH, run.clauseStart); other <= last; other++) {
      const place = other - index + REACH;
      const sums = this.sumsOf(tokens[other].word, place);
      const offset = place * HIDDEN_SIZE;
      for (let unit = 0; unit < HIDDEN_SIZE; unit++) layer[unit] += sums[offset + unit] * SUM_STEP;
    }
  }

  private sumsOf(word: Word, place: number): Int16Array {
    word.sums ??= this.startSums(word);
    if (!(word.filledPlaces & (1 << place))) this.fillPlace(word.sums, place);
    word.filledPlaces |= 1 << place;
    return word.sums;
  }

  private startSums(word: Word): Int16Array {
    const { features } = this.model.weights;
    const input = this.input.fill(0);
    readVector(this.model.lexicon, word.entry, input, 0);
    for (const row of featureRows(word)) {
      for (let i = 0; i < FEATURE_SIZE; i++) input[VECTOR_SIZE + i] += features[row * FEATURE_SIZE + i] * FEATURE_STEP;
    }
    const sums = new Int16Array(INPUT_OFFSET + INPUT_SIZE);
    for (let i = 0; i < INPUT_SIZE; i++) sums[INPUT_OFFSET + i] = input[i] / SUM_STEP;
    return sums;
  }

  private fillPlace(sums: Int16Array, place: number): void {
    const { input } = this;
    const { hidden } = this.model.weights;
    for (let i = 0; i < INPUT_SIZE; i++) input[i] = sums[INPUT_OFFSET + i];
    const stride = WINDOW * INPUT_SIZE;
    // Four units at a time share each read of the input.
    for (let unit = 0; unit < HIDDEN_SIZE; unit += 4) {
      const from = unit * stride + place * INPUT_SIZE;
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let i = 0; i < INPUT_SIZE; i++) {
        const value = input[i];
        first += hidden[from + i] * value;
        second += hidden[from + stride + i] * value;
        third += hidden[from + 2 * stride + i] * value;
        fourth += hidden[from + 3 * stride + i] * value;
      }
      const to = place * HIDDEN_SIZE + unit;
      sums[to] = first;
      sums[to + 1] = second;
      sums[to + 2] = third;
      sums[to + 3] = fourth;
    }
  }

  /** One step of the Viterbi algorithm, before the token's own scores are added. */
  private extendPaths(step: number): void {
    const { scores, cameFrom, predecessors } = this;
    const { transitions } = this.model.weights;
    const here = step * LABEL_COUNT;
    for (let label = 0; label < LABEL_COUNT; label++) {
      let best = step === 0 && canFollow(0, label) ? 0 : -Infinity;
      const choices = predecessors[label];
      for (let i = 0; step > 0 && i < choices.length; i++) {
        const score = scores[here - LABEL_COUNT + choices[i]] + transitions[choices[i] * LABEL_COUNT + label];
        if (score <= best) continue;
        best = score;
        cameFrom[here + label] = choices[i];
      }
      scores[here + label] = best;
    }
  }

  private addNetworkScores(scores: Float64Array, here: number): void {
    const { layer } = this;
    const { output } = this.model.weights;
    for (let unit = 0; unit < HIDDEN_SIZE; unit++) {
      const activation = layer[unit];
      if (activation <= 0) continue;
      const from = unit * LABEL_COUNT;
      for (let label = 0; label < LABEL_COUNT; label++) scores[here + label] += activation * output[from + label];
    }
  }

  private addBestPath({ tokenStart, tokenEnd }: Run, names: Match[]): void {
    const { scores, cameFrom } = this;
    const last = (tokenEnd - tokenStart - 1) * LABEL_COUNT;
    let label = 0;
    for (let other = 1; other < LABEL_COUNT; other++) {
      if (!isUnfinished(other) && scores[last + other] > scores[last + label]) label = other;
    }
    const found: Match[] = [];
    let nameEnd = 0;
    for (let index = tokenEnd - 1; index >= tokenStart; index--) {
      if (!isUnfinished(label)) nameEnd = index + 1;
      if (opensName(label)) found.push({ type: NAME_TYPES[typeIndexOf(label)], tokenStart: index, tokenEnd: nameEnd });
      label = cameFrom[(index - tokenStart) * LABEL_COUNT + label];
    }
    for (let i = found.length - 1; i >= 0; i--) names.push(found[i]);
  }
}
