import type { Span } from "@samesense/core";
import type { Correction, Difference, Repair, Suggestion, Translation } from "@samesense/translation-memory";
import { conflictLines, type Mark, marked, quoted } from "./comparison.js";
import { counted, decimals, indented, shortened } from "./layout.js";
import { paint, printable, printableLines } from "./terminal.js";

const STATUS_STYLES = { repaired: "green", harmless: "cyan", unrepaired: "red" } as const;

const marksOf = (differences: readonly Difference[], side: "query" | "source") =>
  differences.flatMap(({ [side]: span, status }): Mark[] =>
    span ? [{ span, style: STATUS_STYLES[status], brackets: ["[", "]"] }] : [],
  );

const filled = (span: Span) => (span.text === "" ? undefined : span);

function describeRepair({ kind, origin, target, translation, confidence, alternatives = [] }: Repair): string {
  const guess = confidence < 1 ? `, confidence ${confidence.toFixed(2)}` : "";
  const others = alternatives.length > 0 ? `; or ${alternatives.join(", ")}` : "";
  return `${kind}: ${quoted(filled(target))} → ${quoted(filled(translation))} (${origin}${guess}${others})`;
}

const labelled = (label: string, text: string) => `${label.padEnd(9)} ${text}`;

function suggestionLines(query: string, suggestion: Suggestion): string[] {
  const { source, target, context, translation, score, band, differences, repairs, conflicts, reasons } = suggestion;
  const replaced = repairs.map((repair): Mark => ({ span: repair.target, style: "green", brackets: ["[", "]"] }));
  return [
    paint("bold", printable(translation)),
    ...indented([
      labelled("Score", `${decimals(score)}, ${band}${reasons.length > 0 ? paint("yellow", ", needs review") : ""}`),
      labelled("Text", marked(query, marksOf(differences, "query"))),
      labelled("Stored", marked(source, marksOf(differences, "source"))),
      labelled("", marked(target, replaced)),
      ...(context ? [labelled("Context", printable(context))] : []),
      ...differences.map((each) =>
        labelled("Differs", printable(`${each.kind}: ${quoted(each.source)} → ${quoted(each.query)} (${each.status})`)),
      ),
      ...repairs.map((repair) => labelled("Repair", printable(describeRepair(repair)))),
      ...conflictLines(conflicts),
      ...reasons.map(({ message }) => paint("yellow", labelled("Review", printable(message)))),
    ]),
  ];
}

const spaced = (blocks: string[][]) => blocks.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));

/** Each suggestion for one text, with the stored pair, the differences and the repairs. */
export const suggestionsLines = (query: string, suggestions: readonly Suggestion[]) =>
  suggestions.length === 0
    ? [paint("yellow", `Nothing in the memory is close to "${printable(query)}"`)]
    : spaced(suggestions.map((suggestion) => suggestionLines(query, suggestion)));

/** A paragraph's whole translation, then the account of each sentence. */
export function translationLines({ translation, sentences }: Translation): string[] {
  const hasWhole = sentences.length > 1 && sentences.some(({ suggestion }) => suggestion);
  return spaced([
    ...(hasWhole ? [[paint("bold", printableLines(translation))]] : []),
    ...sentences.map(({ text, suggestion }) => suggestionsLines(text, suggestion ? [suggestion] : [])),
  ]);
}

const SHOWN_CORRECTIONS = 10;

/** The stored translations that an import has put second. */
export function correctionLines(corrections: readonly Correction[]): string[] {
  const lines = corrections.slice(0, SHOWN_CORRECTIONS).map(({ source, before, after, status }) => {
    const [english, old, now] = [source, before, after].map((text) => JSON.stringify(shortened(text, 60)));
    return status === "corrected"
      ? `Corrected ${english}: ${old} is now ${now}.`
      : `Changed ${english}: ${now} comes before ${old}, and both need review.`;
  });
  const rest = corrections.length - lines.length;
  return rest > 0 ? [...lines, `And ${counted(rest, "more change")}, which --json lists.`] : lines;
}
