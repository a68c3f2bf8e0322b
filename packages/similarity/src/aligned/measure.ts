import type { AnalyzedText } from "../analysis/analysis.js";
import type { Clash } from "../conflicts/clash.js";
import { findConflicts } from "../conflicts/find-conflicts.js";
import type { Settings } from "../settings.js";
import { align } from "./align.js";
import { DIFFERENCES } from "./difference-names.js";
import { measureDifferences, replacementOf } from "./differences.js";
import type { Judge } from "./judge.js";
import { type Extent, Pool, scoreOf } from "./pooling.js";
import type { Side } from "./side.js";

export interface Measurement {
  score: number;
  a: Side;
  b: Side;
  clashes: Clash[];
  extent: Extent;
  /** Overwritten by the next measurement. */
  differences: Float32Array;
}

const differences = new Float32Array(DIFFERENCES.length);

/** The `aligned` method, for two texts that both have words. */
export function measure(textA: AnalyzedText, textB: AnalyzedText, judge: Judge, settings: Settings): Measurement {
  const [a, b] = align(textA, textB, judge, settings);
  const findings = findConflicts(a, b);
  measureDifferences(a, b, findings, differences);
  const extent = {
    wordCount: a.words.length + b.words.length,
    passageCount: (a.grammar.passages.length + b.grammar.passages.length) / 2,
  };
  const score = scoreOf(judge.model, poolOf(a, b, judge), poolOf(b, a, judge), extent, differences);
  return { score, a, b, clashes: findings.clashes, extent, differences };
}

function poolOf(side: Side, other: Side, { model }: Judge): Pool {
  const pool = new Pool();
  for (let index = 0; index < side.words.length; index++) {
    pool.add(model.weightOf(side.words[index].term), side.creditOf(index), replacementOf(side, index, other));
  }
  return pool;
}
