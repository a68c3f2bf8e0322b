import { spanOf } from "@samesense/core";
import type { Document } from "@samesense/document";
import { explain, framePairs, oriented } from "./explain.js";
import { entryOf } from "./lexicon/entry.js";
import { type Measurement, measure } from "./measure.js";
import type { Outcome } from "./method.js";
import type { Settings } from "./settings.js";
import type { Comparison, WordMatrix } from "./types.js";
import { samenessOfUnpaired, verdictOf } from "./verdict/verdict.js";

const haveWords = (a: Document, b: Document) => a.words.length > 0 && b.words.length > 0;
/** Rounding must not carry a sum of parts past 1. */
const scoreOf = ({ parts }: Measurement) => Math.min(1, parts.words + parts.vectors);
const spansOf = ({ text, words }: Document, isWanted = (_: { isContent: boolean }) => true) =>
  words.filter(isWanted).map(({ start, end }) => spanOf(text, start, end));

/** The texts are taken in one order, so that ties fall the same way and every figure is exactly symmetric. */
const measureInOrder = (a: Document, b: Document, settings: Settings) =>
  a.text <= b.text ? measure(a, b, settings) : measure(b, a, settings);

export const alignedScore = (a: Document, b: Document, settings: Settings): number =>
  haveWords(a, b) ? scoreOf(measureInOrder(a, b, settings)) : 0;

function matrixOf(a: Document, b: Document, settings: Settings): WordMatrix {
  const { matcher } = settings.model();
  const scores = a.words.map((x) =>
    b.words.map((y) => matcher.matchWords(x, entryOf(x.term), y, entryOf(y.term), settings).score),
  );
  return { rows: spansOf(a), columns: spansOf(b), scores };
}

/** The default method's outcome, and the verdict that goes with every method. */
export function compareAligned(a: Document, b: Document, settings: Settings): Outcome & Pick<Comparison, "sameness"> {
  const matrix = () => matrixOf(a, b, settings);
  if (!haveWords(a, b)) {
    const unmatched = { a: spansOf(a, (word) => word.isContent), b: spansOf(b, (word) => word.isContent) };
    const scoreParts = { words: 0, vectors: 0 };
    return {
      score: 0,
      scoreParts,
      sameness: 0,
      coverage: { a: 0, b: 0 },
      alignment: [],
      unmatched,
      conflicts: [],
      matrix,
    };
  }
  const isReversed = a.text > b.text;
  const measurement = measureInOrder(a, b, settings);
  const { unpairedA, unpairedB } = measurement;
  let sameness = 1;
  for (const passage of [...unpairedA, ...unpairedB]) sameness = Math.min(sameness, samenessOfUnpaired(passage));
  const pairs = measurement.pairs.map((pair) => {
    const verdict = verdictOf(pair, settings);
    sameness = Math.min(sameness, verdict.sameness);
    return oriented(pair, verdict.clashes, isReversed);
  });
  pairs.sort((x, y) => x.a.words[0].start - y.a.words[0].start);
  const unpaired = isReversed ? { unpairedA: unpairedB, unpairedB: unpairedA } : measurement;
  const { coverage, alignment, unmatched, conflicts } = explain(pairs, unpaired, settings.model().aligned);
  alignment.push(...framePairs(a, b));
  alignment.sort((x, y) => x.a.start - y.a.start || x.b.start - y.b.start);
  return {
    score: scoreOf(measurement),
    scoreParts: measurement.parts,
    sameness,
    coverage,
    alignment,
    unmatched,
    conflicts,
    matrix,
  };
}
