import type { FileToFill, FillResult } from "@samesense/formats";
import type { FilledUnit, MATCH_BANDS, MatchBand } from "@samesense/translation-memory";
import { columns, counted, indented, shortened } from "./layout.js";
import { paint, printable } from "./terminal.js";

interface FillOutcome {
  output: string;
  reviewFile: string;
  /** How many entries the review file asks for. */
  openCount: number;
  /** The places in `pending` of the entries that it answered. */
  reviewed: ReadonlySet<number>;
}

/** What `translate --file` did. Each untranslated entry is in one band, and one that could not be written in `none`. */
export function fillReport(
  { pending, unfillable, targetLanguage }: FileToFill,
  answers: readonly (FilledUnit | undefined)[],
  { filled, review, refused }: FillResult,
  { output, reviewFile, openCount, reviewed }: FillOutcome,
) {
  const untranslated = pending.length + unfillable.length;
  const used = [...filled, ...review];
  const misfits = review
    .filter(({ index }) => reviewed.has(index))
    .map(({ entry }) => ({ entry, reason: "its translation in the review file has other placeholders" }));
  const bands: Record<MatchBand, number> = {
    exact: 0,
    near: 0,
    close: 0,
    partial: 0,
    none: untranslated - used.length,
  };
  for (const { index } of used) bands[reviewed.has(index) ? "exact" : (answers[index]?.band ?? "none")]++;
  return {
    output,
    targetLanguage,
    untranslated,
    filled: filled.length,
    marked: filled.filter(({ needsReview }) => needsReview).length,
    bands,
    reviewed: filled.filter(({ index }) => reviewed.has(index)).length,
    review: openCount > 0 ? { file: reviewFile, count: review.length, blank: openCount - review.length } : null,
    refused: [
      ...[...refused, ...misfits].map(({ entry: { line, source }, reason }) => ({ line, source, reason })),
      ...unfillable,
    ],
  };
}

export function fillReportLines(report: ReturnType<typeof fillReport>, meanings: typeof MATCH_BANDS): string[] {
  const { output, untranslated, filled, marked, bands, reviewed, review, refused } = report;
  const entries = counted(untranslated, "untranslated entry", "untranslated entries");
  const rows = [...meanings, { band: "none" as const, label: "left untranslated" }].map(({ band, label }) => [
    band,
    String(bands[band]).padStart(String(untranslated).length),
    label,
  ]);
  return [
    paint(
      "bold",
      printable(`${output}: filled ${filled} of ${entries}${marked > 0 ? `, ${marked} marked for review` : ""}.`),
    ),
    ...indented(columns(rows)),
    ...(reviewed > 0 ? [`Took ${counted(reviewed, "translation")} from the review file.`] : []),
    ...(review
      ? [
          printable(
            `${review.file}: ${counted(review.count, "suggestion")} to review, and ${review.blank} to translate.`,
          ),
          'Edit a suggestion, or put an "x" under "approved", and run this again.',
        ]
      : []),
    ...refused.map(({ line, source, reason }) =>
      paint("yellow", printable(`Line ${line}, "${shortened(source, 40)}", was left: ${reason}.`)),
    ),
  ];
}
