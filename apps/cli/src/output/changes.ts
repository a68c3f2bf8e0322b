import type { Span } from "@samesense/core";
import type { Change, ChangeStatus, Comparison } from "@samesense/similarity";
import { conflictLines, conflictMarks, marked, unmatchedMarks } from "./comparison.js";
import { indented } from "./layout.js";
import { paint, type Style } from "./terminal.js";

const STYLES = {
  changed: "yellow",
  removed: "red",
  added: "green",
  reworded: "cyan",
  unchanged: "dim",
} satisfies Record<ChangeStatus, Style>;

export const changesMeaning = ({ status }: Change) => status !== "unchanged" && status !== "reworded";

/** Gives the line, from 1, that an offset is on. */
function lineFinder(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Gives the lines that show one change. The offsets of `unmatched` are into its two sentences. */
export function changeReporter(before: string, after: string) {
  const sides = [
    { side: "a", name: "old", sign: paint("red", "-"), text: before, lineAt: lineFinder(before) },
    { side: "b", name: "new", sign: paint("green", "+"), text: after, lineAt: lineFinder(after) },
  ] as const;
  return (change: Change, unmatched?: Comparison["unmatched"]): string[] => {
    const places: string[] = [];
    const sentences: string[] = [];
    for (const { side, name, sign, text, lineAt } of sides) {
      const span = side === "a" ? change.before : change.after;
      if (!span) continue;
      const moved = ({ start, end }: Span) => ({ start: span.start + start, end: span.start + end });
      const marks = [...conflictMarks(change.conflicts, side), ...unmatchedMarks(unmatched?.[side].map(moved) ?? [])];
      places.push(`${name} line ${lineAt(span.start)}`);
      sentences.push(`${sign} ${marked(text, marks, span)}`);
    }
    return [
      `${paint("bold", paint(STYLES[change.status], change.status))}  ${paint("dim", places.join(", "))}`,
      ...sentences,
      ...indented(conflictLines(change.conflicts)),
    ];
  };
}

export function summaryOf(changes: readonly Change[]): string {
  const counts = Object.keys(STYLES).flatMap((wanted) => {
    const { length } = changes.filter(({ status }) => status === wanted);
    return length > 0 ? [`${length.toLocaleString("en")} ${wanted}`] : [];
  });
  const verdict = changes.some(changesMeaning) ? "The meaning changed" : "No meaning changed";
  return `${paint("bold", verdict)}: ${counts.join(", ") || "there are no sentences"}.`;
}
