import { assertText } from "@samesense/core";
import { findEntities } from "@samesense/ner";
import { normalize } from "@samesense/normalizer";
import { segment } from "@samesense/segmenter";
import { tokenize } from "@samesense/tokenizer";

/** The packages take far more. This is what a text box can hold and still answer each key at once. */
const MAX_CHARACTERS = 100_000;

export function runPipeline(text: string) {
  assertText(text, "The text", MAX_CHARACTERS);
  return { text, sentences: segment(text), entities: findEntities(text), tokens: normalize(tokenize(text)) };
}

export type PipelineAnswer = ReturnType<typeof runPipeline>;
