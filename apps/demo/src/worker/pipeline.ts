import { assertText } from "@samesense/core";
import { findEntities, load as loadNer } from "@samesense/ner";
import { load as loadNormalizer, normalize } from "@samesense/normalizer";
import { segment } from "@samesense/segmenter";
import { load as loadTokenizer, tokenize } from "@samesense/tokenizer";
import { loadData } from "./progress.js";

/** The packages take far more. This is what a text box can hold and still answer each key at once. */
const MAX_CHARACTERS = 100_000;

export async function runPipeline(text: string) {
  assertText(text, "The text", MAX_CHARACTERS);
  await loadData("the tagger and the name finder", loadNer, loadTokenizer, loadNormalizer);
  return { text, sentences: segment(text), entities: findEntities(text), tokens: normalize(tokenize(text)) };
}

export type PipelineAnswer = Awaited<ReturnType<typeof runPipeline>>;
