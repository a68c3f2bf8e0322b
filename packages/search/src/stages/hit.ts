import { isStopWord, type Span, spanOf } from "@samesense/core";
import type { Comparison, Conflict } from "@samesense/similarity";
import { recordOf } from "../records.js";
import type { Hit, SearchRecord, TextRange } from "../types.js";

/** A weaker link is a guess, and marking it would puzzle the reader. */
const MIN_HIGHLIGHT_SCORE = 0.5;

/** A compared passage. Offsets in `comparison` and `keywords` count from the start of the passage. */
export interface Judgement<Data> {
  record: SearchRecord<Data>;
  passage: TextRange;
  comparison: Comparison;
  keywords: readonly Span[];
  rank: number;
}

export function hitOf<Data>({ record, passage, comparison, keywords, rank }: Judgement<Data>): Hit<Data> {
  const moved = ({ start, end }: TextRange) => spanOf(record.text, passage.start + start, passage.start + end);
  return {
    ...recordOf(record),
    ...comparison,
    alignment: comparison.alignment.map((pair) => ({ ...pair, b: moved(pair.b) })),
    unmatched: { a: comparison.unmatched.a, b: comparison.unmatched.b.map(moved) },
    conflicts: comparison.conflicts.map((each): Conflict => (each.b ? { ...each, b: moved(each.b) } : each)),
    rank,
    passage: spanOf(record.text, passage.start, passage.end),
    highlights: highlightsOf(comparison, keywords).map(moved),
  };
}

/** Stop words are marked only where nothing else is. */
function highlightsOf({ alignment }: Comparison, keywords: readonly Span[]): TextRange[] {
  const close = alignment.filter(({ score }) => score >= MIN_HIGHLIGHT_SCORE).map(({ b }) => b);
  const telling = [...keywords, ...close.filter(({ text }) => !isStopWord(text.toLowerCase()))];
  const ranges: TextRange[] = [];
  for (const { start, end } of (telling.length > 0 ? telling : close).sort((x, y) => x.start - y.start)) {
    const last = ranges.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else ranges.push({ start, end });
  }
  return ranges;
}
