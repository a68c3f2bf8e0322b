import { type Document, derived } from "@samesense/document";
import { cosine } from "@samesense/vectors";
import { align } from "./alignment/align.js";
import { pairPassages } from "./alignment/pair-passages.js";
import type { Side } from "./alignment/side.js";
import { type Findings, findConflicts } from "./conflicts/find-conflicts.js";
import { joinPassages, type Passage, passagesOf } from "./passage.js";
import { DIFFERENCES, Difference } from "./score/difference-names.js";
import { measureDifferences, replacementOf, setDistance } from "./score/differences.js";
import type { AlignedModel } from "./score/model.js";
import { zeros } from "./score/network.js";
import { type Factors, factorsOf, Pool, vectorFactorOf } from "./score/pooling.js";
import type { Settings } from "./settings.js";
import type { ScoreParts } from "./types.js";

/** Two passages, aligned and measured. */
export interface PairMeasurement {
  a: Side;
  b: Side;
  findings: Findings;
  cosine: number;
  pools: [Pool, Pool];
  /** One for each of `DIFFERENCES`. */
  differences: number[];
  factors: Factors;
  /** Whether `a` is the second of the two passages as they were given. */
  isFlipped: boolean;
}

const NO_DIFFERENCES = zeros(DIFFERENCES.length);

/** `excuse` may mark words of `a` as given, once they are aligned. */
export function measureInOrder(
  passageA: Passage,
  passageB: Passage,
  settings: Settings,
  excuse?: (a: Side, b: Side) => void,
): PairMeasurement {
  const { aligned, vectorOf } = settings.model();
  const [a, b] = align(passageA, passageB, settings);
  const findings = findConflicts(a, b);
  excuse?.(a, b);
  const differences = NO_DIFFERENCES.slice();
  const closeness = cosine(vectorOf(passageA), vectorOf(passageB));
  measureDifferences(a, b, findings, closeness, differences);
  const pools: [Pool, Pool] = [poolOf(a, b, aligned), poolOf(b, a, aligned)];
  const factors = factorsOf(aligned, pools[0], pools[1], differences);
  return { a, b, findings, cosine: closeness, pools, differences, factors, isFlipped: false };
}

function comesFirst({ words }: Passage, other: Passage): boolean {
  if (words.length !== other.words.length) return words.length < other.words.length;
  let at = 0;
  while (at < words.length && words[at].spelling === other.words[at].spelling) at++;
  return at === words.length || words[at].spelling < other.words[at].spelling;
}

/** Always measured in one order, so that ties fall the same way and a pair is judged alike wherever it stands. */
export function measurePair(a: Passage, b: Passage, settings: Settings): PairMeasurement {
  if (comesFirst(a, b)) return measureInOrder(a, b, settings);
  const measurement = measureInOrder(b, a, settings);
  measurement.isFlipped = true;
  return measurement;
}

function poolOf(side: Side, other: Side, model: AlignedModel): Pool {
  const pool = new Pool();
  for (let index = 0; index < side.words.length; index++) {
    pool.add(model.weightOf(side.entries[index]), side.creditOf(index), replacementOf(side, index, other));
  }
  return pool;
}

export function weightOf({ entries }: Passage, model: AlignedModel): number {
  let weight = 0;
  for (let index = 0; index < entries.length; index++) weight += model.weightOf(entries[index]);
  return weight;
}

/** Two texts, measured passage by passage. */
export interface Measurement {
  pairs: PairMeasurement[];
  unpairedA: Passage[];
  unpairedB: Passage[];
  parts: ScoreParts;
}

export const wholeOf = derived((document: Document) => joinPassages(passagesOf(document)));

/** The `aligned` method, for two texts that both have words. Each pair of passages counts by its words' weight. */
export function measure(a: Document, b: Document, settings: Settings): Measurement {
  const { aligned, vectorOf } = settings.model();
  const as = passagesOf(a);
  const bs = passagesOf(b);
  const pairing = pairPassages(as, bs);
  const { unpairedA, unpairedB } = pairing;
  const pairs: PairMeasurement[] = [];
  let total = 0;
  for (const passage of unpairedA) total += weightOf(passage, aligned);
  for (const passage of unpairedB) total += weightOf(passage, aligned);
  let words = 0;
  let structure = total;
  let wording = total;
  for (const passages of pairing.pairs) {
    const pair = measurePair(passages.a, passages.b, settings);
    const weight = pair.pools[0].weight + pair.pools[1].weight;
    pairs.push(pair);
    total += weight;
    words += weight * pair.factors.structure * pair.factors.words;
    structure += weight * pair.factors.structure;
    wording += weight * pair.differences[Difference.wording];
  }
  let vectors = pairs[0]?.factors.vectors;
  if (as.length + bs.length > 2) {
    const differences = NO_DIFFERENCES.slice();
    setDistance(differences, cosine(vectorOf(wholeOf(a)), vectorOf(wholeOf(b))), wording / total);
    vectors = vectorFactorOf(aligned, differences);
  }
  const { vectorShare } = aligned;
  const byWords = (1 - vectorShare) * words;
  const byVectors = vectorShare * vectors * structure;
  const factor = aligned.calibrated((byWords + byVectors) / total) / (byWords + byVectors || 1);
  const parts = { words: factor * byWords, vectors: factor * byVectors };
  return { pairs, unpairedA, unpairedB, parts };
}
