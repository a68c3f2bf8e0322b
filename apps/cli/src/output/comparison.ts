import type { Span } from "@samesense/core";
import type { Comparison, Conflict } from "@samesense/similarity";
import { columns, decimals, indented } from "./layout.js";
import { paint, printable, type Style } from "./terminal.js";

type Range = Pick<Span, "start" | "end">;

export interface Mark {
  span: Range;
  style: Style;
  /** Put around the span, so that the mark shows without colour too. */
  brackets?: [open: string, close: string];
}

/** A text, or the part of it that holds the marks, with its spans marked. Of marks that overlap, the first listed wins. */
export function marked(text: string, marks: readonly Mark[], { start, end } = { start: 0, end: text.length }): string {
  const owners: (Mark | undefined)[] = new Array(end - start);
  for (const mark of marks.toReversed())
    owners.fill(mark, Math.max(0, mark.span.start - start), Math.max(0, mark.span.end - start));
  let result = "";
  for (let from = start, to = start; from < end; from = to) {
    const mark = owners[from - start];
    while (to < end && owners[to - start] === mark) to++;
    const [open, close] = mark?.brackets ?? ["", ""];
    const piece = open + printable(text.slice(from, to)) + close;
    result += mark ? paint(mark.style, piece) : piece;
  }
  return result.trim();
}

export const conflictMarks = (conflicts: readonly Conflict[], side: "a" | "b") =>
  conflicts.flatMap(({ [side]: span }): Mark[] => (span ? [{ span, style: "red", brackets: ["{", "}"] }] : []));

export const unmatchedMarks = (spans: readonly Range[]) =>
  spans.map((span): Mark => ({ span, style: "yellow", brackets: ["[", "]"] }));

/** Conflicts in `{braces}`, words without a partner in `[brackets]`, and partners in colour alone. */
function marksOf({ conflicts, unmatched, alignment }: Comparison, side: "a" | "b"): Mark[] {
  return [
    ...conflictMarks(conflicts, side),
    ...unmatchedMarks(unmatched[side]),
    ...alignment.map((pair): Mark => ({ span: pair[side], style: pair.relation === "same" ? "green" : "cyan" })),
  ];
}

export const quoted = (span?: Span) => (span ? `"${span.text}"` : "none");

const describeConflict = ({ kind, a, b }: Conflict) => `${kind}: ${quoted(a)} vs ${quoted(b)}`;

/** Conflicts as one cell of a table. */
export const conflictsCell = (conflicts: readonly Conflict[]) => conflicts.map(describeConflict).join("; ");

export const wordList = (spans: readonly Span[]) => spans.map(({ text }) => text).join(", ");

export const conflictLines = (conflicts: readonly Conflict[]) =>
  conflicts.map((conflict) => paint("red", `Conflict  ${printable(describeConflict(conflict))}`));

const percent = (share: number) => `${Math.round(share * 100)}%`;

function describeParts({ score, scoreParts, method }: Comparison): string {
  if (!scoreParts) return `${decimals(score)} by ${method}`;
  // So that the rounded figures add up.
  const words = Number(decimals(score)) - Number(decimals(scoreParts.vectors));
  return `${decimals(score)}: ${decimals(words)} from the words, ${decimals(scoreParts.vectors)} from the vectors`;
}

/** The whole account of one comparison. */
export function comparisonLines(a: string, b: string, comparison: Comparison, verdict: string): string[] {
  const { isSame, sameness, alignment, unmatched, conflicts, coverage } = comparison;
  const pairs = columns(
    alignment.map((pair) => [
      printable(pair.a.text),
      pair.relation === "same" ? "=" : "~",
      printable(pair.b.text),
      pair.score.toFixed(2),
      pair.relation,
    ]),
  ).map((line, index) => paint(alignment[index].relation === "same" ? "green" : "cyan", line));
  const onlyIn = (name: string, spans: Span[]) =>
    spans.length > 0 ? [paint("yellow", `Only in ${name} ${printable(wordList(spans))}`)] : [];
  return [
    paint("bold", isSame ? paint("green", verdict) : verdict),
    `Sameness  ${decimals(sameness)}`,
    `Score     ${describeParts(comparison)}`,
    "",
    `A  ${marked(a, marksOf(comparison, "a"))}`,
    `B  ${marked(b, marksOf(comparison, "b"))}`,
    "",
    ...(pairs.length > 0 ? [...indented(pairs), ""] : []),
    ...conflictLines(conflicts),
    ...onlyIn("A", unmatched.a),
    ...onlyIn("B", unmatched.b),
    `Coverage  B says ${percent(coverage.a)} of A; A says ${percent(coverage.b)} of B`,
  ];
}
