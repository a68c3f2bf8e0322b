import { dataFile, lazy, readContainer } from "@samesense/core";
import { WordMatcher } from "./alignment/word-matcher.js";
import type { Passage } from "./passage.js";
import { AlignedModel, MODEL_FORMAT, type ModelWeights } from "./score/model.js";
import { VERDICT_FORMAT, type VerdictMeta, VerdictNetwork, type VerdictWeights } from "./verdict/network.js";

/** Where passages' vectors come from, and the weights that were fitted for them. */
export class Model {
  readonly matcher: WordMatcher;

  constructor(
    readonly aligned: AlignedModel,
    /** Opened on first use, as a score alone does not need it. */
    readonly verdict: () => VerdictNetwork,
    readonly vectorOf: (passage: Passage) => Float32Array,
  ) {
    this.matcher = new WordMatcher(aligned);
  }
}

export function openAligned(bytes: Uint8Array): AlignedModel {
  const { meta, sections } = readContainer<{ vectorShare: number; scale?: number[] }, ModelWeights>(
    MODEL_FORMAT,
    bytes,
  );
  return new AlignedModel(sections, meta.vectorShare, meta.scale);
}

export function openVerdict(bytes: Uint8Array): VerdictNetwork {
  const { meta, sections } = readContainer<VerdictMeta, VerdictWeights>(VERDICT_FORMAT, bytes);
  return new VerdictNetwork(sections, meta);
}

export const alignedFile = dataFile(
  "@samesense/similarity/data/aligned.bin",
  () => new URL("../data/aligned.bin", import.meta.url),
  openAligned,
);
export const verdictFile = dataFile(
  "@samesense/similarity/data/verdict.bin",
  () => new URL("../data/verdict.bin", import.meta.url),
  openVerdict,
);

export const builtInModel = lazy(() => new Model(alignedFile.get(), verdictFile.get, ({ vector }) => vector));
