import type { Range } from "../ranges.js";
import type { Child } from "./dom.js";

/** The text, or a range of it, with each mark wrapped. A mark that overlaps an earlier one starts where that one ends. */
export function markedText<Mark extends Range>(
  text: string,
  marks: readonly Mark[],
  wrap: (text: string, mark: Mark) => Child,
  { start, end }: Range = { start: 0, end: text.length },
): Child[] {
  const pieces: Child[] = [];
  let at = start;
  for (const mark of marks.toSorted((x, y) => x.start - y.start)) {
    const from = Math.max(at, mark.start);
    const to = Math.min(end, mark.end);
    if (from >= to) continue;
    pieces.push(text.slice(at, from), wrap(text.slice(from, to), mark));
    at = to;
  }
  return [...pieces, text.slice(at, end)];
}
