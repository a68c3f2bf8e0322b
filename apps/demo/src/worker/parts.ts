import { segment } from "@samesense/segmenter";
import type { Analysis, Comparison } from "@samesense/similarity";
import { type Both, overlaps, type Range, type Side } from "../ranges.js";

/** As many as the lines and the heat map can show and still be read. */
const MAX_PART_WORDS = 32;

/** Covers the text with parts small enough to draw: all of it, or its sentences, with long ones cut evenly. */
export function partsOf({ text, words }: Analysis): Range[] {
  if (words.length <= MAX_PART_WORDS) return [{ start: 0, end: text.length }];
  const starts: number[] = [];
  let next = 0;
  for (const sentence of segment(text)) {
    const first = next;
    while (next < words.length && words[next].start < sentence.end) next++;
    const size = Math.ceil((next - first) / Math.ceil((next - first) / MAX_PART_WORDS));
    for (let at = first; at < next; at += size) starts.push(at === first ? sentence.start : words[at].start);
  }
  return starts.map((start, index) => ({ start: index === 0 ? 0 : start, end: starts[index + 1] ?? text.length }));
}

/** The part of the other text to which this part has most links. */
export function closestPart({ alignment }: Comparison, parts: Both<Range[]>, side: Side, index: number): number {
  const other = side === "a" ? "b" : "a";
  const links = alignment.filter((pair) => overlaps(pair[side], parts[side][index]));
  const weights = parts[other].map((part) =>
    links.reduce((sum, pair) => sum + (overlaps(pair[other], part) ? pair.score * pair[other].text.length : 0), 0),
  );
  return weights.indexOf(Math.max(...weights));
}
