import { dataFile } from "@samesense/core";
import type { Encoder } from "@samesense/search";
import { Model, openAligned, openVerdict } from "@samesense/similarity";
import { RANKING } from "./ranking-weights.js";
import { textOfDocument, textOfPassage } from "./texts.js";
import { DIMENSIONS } from "./transformer.js";
import type { VectorSupply } from "./vector-supply.js";

const NAME = "@samesense/neural";
const alignedFile = dataFile(NAME, new URL("../data/aligned.bin", import.meta.url), openAligned);
const verdictFile = dataFile(NAME, new URL("../data/verdict.bin", import.meta.url), openVerdict);

/**
 * Taken from the log-odds of `confidence`. The default cut is set low for the built-in vectors, whose right hits can look
 * weak. These seldom do, so with this the cut drops more queries that have no answer, and hardly a right hit.
 */
const CAUTION = 0.45;

/** The transformer's vectors, with the weights that were fitted for them. */
export const encoderOf = (name: string, supply: VectorSupply): Encoder => ({
  name,
  dimensions: DIMENSIONS,
  embed: (document) => supply.vectorOf(textOfDocument(document)),
  model: new Model(alignedFile.get(), verdictFile.get, (passage) => supply.vectorOf(textOfPassage(passage))),
  ranking: { ...RANKING, confidence: RANKING.confidence.with(0, RANKING.confidence[0] - CAUTION) },
});
