import { type Span, spanOf } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import type { Steps } from "./lookup.js";
import { type Request, suggestSteps } from "./suggest.js";
import type { Tools } from "./tools.js";
import type { TranslatedSentence, Translation } from "./types.js";

/** The lines of a span that are not blank, without the white space at their edges. */
export const linesOf = (text: string, { start, end }: Pick<Span, "start" | "end">): Span[] =>
  Array.from(text.slice(start, end).matchAll(/\S(?:.*\S)?/g), ({ 0: line, index }) =>
    spanOf(text, start + index, start + index + line.length),
  );

/** A text with each of its spans replaced. */
export const withSpans = (text: string, spans: readonly Span[], replacements: readonly string[]) =>
  spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + replacements[index]).join("") +
  text.slice(spans.at(-1)?.end ?? 0);

/** Sentence by sentence and line by line, unless the memory has more of the text in one, or all but its values. */
export function* translateSteps(
  text: string,
  request: Request,
  tools: () => Tools,
  abbreviations: string[],
): Steps<Translation> {
  const sentences: TranslatedSentence[] = [];
  function* translate(span: Span, cuts: readonly ((span: Span) => Span[])[]): Steps<void> {
    const parts = cuts[0]?.(span) ?? [];
    if (parts.length === 1) return yield* translate(span, cuts.slice(1));
    const [suggestion] = yield* suggestSteps(span.text, request, tools());
    if (parts.length === 0 || suggestion?.band === "exact" || suggestion?.band === "near") {
      sentences.push(suggestion ? { ...span, suggestion } : span);
    } else for (const part of parts) yield* translate(part, cuts.slice(1));
  }
  const spans = segment(text, { abbreviations });
  if (spans.length > 0) {
    yield* translate(spanOf(text, spans[0].start, spans[spans.length - 1].end), [
      () => spans,
      (span) => linesOf(text, span),
    ]);
  }
  return {
    translation: withSpans(
      text,
      sentences,
      sentences.map(({ text: english, suggestion }) => suggestion?.translation ?? english),
    ),
    sentences,
    needsReview: sentences.some(({ suggestion }) => suggestion?.needsReview ?? true),
  };
}
