import { isStopWord, type Span, spanOf } from "@samesense/core";
import type { AlignedPair, Comparison, Conflict } from "@samesense/similarity";
import { recordOf } from "../records.js";
import type { Hit, SearchRecord, TextRange } from "../types.js";

/** A weaker link is a guess, and marking it would puzzle the reader. */
const MIN_HIGHLIGHT_SCORE = 0.5;

/** Joins a record and the comparison of its passage, with offsets moved from the passage to the whole text. */
export function hitOf<Data>(
  record: SearchRecord<Data>,
  passage: TextRange,
  comparison: Comparison,
  rank: number,
): Hit<Data> {
  const moved = ({ text, start, end }: Span): Span => ({
    text,
    start: start + passage.start,
    end: end + passage.start,
  });
  const alignment = comparison.alignment.map((pair) => ({ ...pair, b: moved(pair.b) }));
  return {
    ...recordOf(record),
    ...comparison,
    alignment,
    unmatched: { a: comparison.unmatched.a, b: comparison.unmatched.b.map(moved) },
    conflicts: comparison.conflicts.map((each): Conflict => (each.b ? { ...each, b: moved(each.b) } : each)),
    rank,
    passage: spanOf(record.text, passage.start, passage.end),
    highlights: highlightsOf(record.text, alignment),
  };
}

function highlightsOf(text: string, alignment: readonly AlignedPair[]): Span[] {
  const close = alignment.filter(({ score }) => score >= MIN_HIGHLIGHT_SCORE).map(({ b }) => b);
  const telling = close.filter((span) => !isStopWord(span.text.toLowerCase()));
  const ranges: TextRange[] = [];
  for (const { start, end } of (telling.length > 0 ? telling : close).sort((x, y) => x.start - y.start)) {
    const last = ranges.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else ranges.push({ start, end });
  }
  return ranges.map(({ start, end }) => spanOf(text, start, end));
}
