import { dataFile, type Loader, loadAll } from "@samesense/core";
import type { Encoder } from "@samesense/search";
import { load as loadSimilarity, Model, openAligned, openVerdict } from "@samesense/similarity";
import { RANKING } from "./ranking-weights.js";
import { textOfDocument, textOfPassage } from "./texts.js";
import { DIMENSIONS } from "./transformer.js";
import type { VectorSupply } from "./vector-supply.js";

const alignedFile = dataFile(
  "@samesense/neural/data/aligned.bin",
  () => new URL("../data/aligned.bin", import.meta.url),
  openAligned,
);
const verdictFile = dataFile(
  "@samesense/neural/data/verdict.bin",
  () => new URL("../data/verdict.bin", import.meta.url),
  openVerdict,
);

/** Supplies the data other than the transformer. Only a bundle far from node_modules needs it, with `read`. */
export const load: Loader = (options) => loadAll([loadSimilarity, alignedFile.load, verdictFile.load], options);

/** Higher than for the built-in vectors, since with these a right hit seldom looks weak. */
const MIN_CONFIDENCE = 0.19;

/** The transformer's vectors, with the weights that were fitted for them. */
export const encoderOf = (name: string, supply: VectorSupply): Encoder => ({
  name,
  dimensions: DIMENSIONS,
  embed: (document) => supply.vectorOf(textOfDocument(document)),
  model: new Model(alignedFile.get(), verdictFile.get, (passage) => supply.vectorOf(textOfPassage(passage))),
  ranking: RANKING,
  minConfidence: MIN_CONFIDENCE,
});
