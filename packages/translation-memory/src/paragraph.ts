import { spanOf } from "@samesense/core";
import { segment } from "@samesense/segmenter";
import type { Steps } from "./lookup.js";
import { type Request, suggestSteps } from "./suggest.js";
import type { Tools } from "./tools.js";
import type { TranslatedSentence, Translation } from "./types.js";

/** Sentence by sentence, unless the memory has the whole text, or all but its values. */
export function* translateSteps(
  text: string,
  request: Request,
  tools: () => Tools,
  abbreviations: string[],
): Steps<Translation> {
  let spans = segment(text, { abbreviations });
  const sentences: TranslatedSentence[] = [];
  if (spans.length > 1) {
    const whole = spanOf(text, spans[0].start, spans[spans.length - 1].end);
    const [suggestion] = yield* suggestSteps(whole.text, request, tools());
    if (suggestion?.band === "exact" || suggestion?.band === "near") {
      sentences.push({ ...whole, suggestion });
      spans = [];
    }
  }
  for (const span of spans) {
    const [suggestion] = yield* suggestSteps(span.text, request, tools());
    sentences.push(suggestion ? { ...span, suggestion } : span);
  }
  const pieces = sentences.map(
    ({ start, text: english, suggestion }, index) =>
      text.slice(sentences[index - 1]?.end ?? 0, start) + (suggestion?.translation ?? english),
  );
  return {
    translation: pieces.join("") + text.slice(sentences.at(-1)?.end ?? 0),
    sentences,
    needsReview: sentences.some(({ suggestion }) => suggestion?.needsReview ?? true),
  };
}
