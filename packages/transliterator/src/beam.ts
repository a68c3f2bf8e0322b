import { EDGE, letterAt, type Units } from "./layout.js";
import type { Ngram } from "./ngram.js";

const BEAM_WIDTH = 24;
/** Spellings less likely than this share of the best are dropped. */
const MIN_SHARE = 2e-4;
/** Enough of a spelling's end to tell whether its last chunk is well formed. */
const TAIL_LENGTH = 10;

export interface Path {
  text: string;
  units: number[];
}

interface Hypothesis {
  text: string;
  unit: number;
  previous?: Hypothesis;
  /** Relative to the best of its step, so that long words do not underflow. */
  weight: number;
  states: number[];
}

/** The likeliest distinct spellings of a word of a to z, best first, under the models mixed in the shares `mix`. */
export function searchSpellings(
  latin: string,
  units: Units,
  models: readonly Ngram[],
  mix: readonly number[],
  malformed: RegExp,
): Path[] {
  const probabilities = models.map(() => new Float64Array(units.chunks.length));
  let beam: Hypothesis[] = [{ text: "", unit: EDGE, weight: 1, states: models.map((model) => model.start) }];
  for (let index = 0; index <= latin.length; index++) {
    const isEnd = index === latin.length;
    const first = isEnd ? EDGE : units.starts[letterAt(latin, index)];
    const end = isEnd ? EDGE + 1 : units.commonEnds[letterAt(latin, index)];
    const steps: { previous: Hypothesis; unit: number; weight: number }[] = [];
    let best = 0;
    for (const previous of beam) {
      for (let m = 0; m < models.length; m++) models[m].predict(previous.states[m], first, end, probabilities[m]);
      for (let unit = first; unit < end; unit++) {
        let weight = 0;
        for (let m = 0; m < models.length; m++) weight += previous.weight * mix[m] * probabilities[m][unit - first];
        if (weight <= best * MIN_SHARE) continue;
        best = Math.max(best, weight);
        steps.push({ previous, unit, weight });
      }
    }
    beam = [];
    for (const { previous, unit, weight } of steps.filter((step) => step.weight > best * MIN_SHARE).sort(byWeight)) {
      const text = previous.text + units.chunks[unit];
      if (isEnd ? text === "" || beam.some((other) => other.text === text) : isMalformed(text, malformed)) continue;
      const states = models.map((model, m) => model.advance(previous.states[m], unit));
      if (beam.push({ text, unit, previous, weight: weight / best, states }) === BEAM_WIDTH) break;
    }
  }
  return beam.map(pathOf);
}

const byWeight = (a: { weight: number }, b: { weight: number }) => b.weight - a.weight;

function isMalformed(text: string, malformed: RegExp): boolean {
  malformed.lastIndex = Math.max(0, text.length - TAIL_LENGTH);
  return malformed.test(text);
}

function pathOf(last: Hypothesis): Path {
  const units: number[] = [];
  for (let step = last.previous; step?.previous; step = step.previous) units.push(step.unit);
  return { text: last.text, units: units.reverse() };
}
