import { type ContainerFormat, dataFile, type Loader, readContainer } from "@samesense/core";
import type { Gazetteer } from "./gazetteer.js";
import { type Lexicon, VECTOR_SIZE } from "./lexicon.js";

// A window network under a linear-chain CRF (Collobert et al. 2011). Each of five words gives its vector and the sum
// of its feature rows to one hidden layer, from which come the scores of the middle word's labels. A linear model
// of hashed features adds its own scores to them.
export const REACH = 2;
export const WINDOW = 2 * REACH + 1;
export const FEATURE_SIZE = 24;
export const INPUT_SIZE = VECTOR_SIZE + FEATURE_SIZE;
export const HIDDEN_SIZE = 64;
/** Feature rows are stored as whole multiples of this. */
export const FEATURE_STEP = 1 / 32;
/** And the linear model's rows, of this. */
export const LINEAR_STEP = 1 / 32;

export interface Weights {
  /** [row][FEATURE_SIZE] */
  features: Int8Array;
  /** [hidden unit][place in the window][INPUT_SIZE] */
  hidden: Float32Array;
  /** [row][hidden unit] */
  context: Float32Array;
  /** [hidden unit][label] */
  output: Float32Array;
  /** [row][label] */
  linear: Int8Array;
  /** [previous label][label] */
  transitions: Float32Array;
}

export interface Model {
  lexicon: Lexicon;
  weights: Weights;
  gazetteer: Gazetteer;
}

export interface ModelSections extends Weights, Omit<Lexicon, "words" | "pairs">, Omit<Gazetteer, "index"> {
  wordBuckets: Uint32Array;
  wordFingerprints: Uint16Array;
  pairBuckets: Uint32Array;
  pairFingerprints: Uint16Array;
  listedBuckets: Uint32Array;
  listedFingerprints: Uint16Array;
}

export const MODEL_FORMAT: ContainerFormat = {
  magic: "SSNE",
  version: 3,
  name: "model of names",
  remedy: "Install @samesense/ner again.",
};

export function openModel(bytes: Uint8Array): Model {
  const { sections } = readContainer<unknown, ModelSections>(MODEL_FORMAT, bytes);
  const { wordFlags, wordClusters, clusterCentres, wordCodes, centroids, pairFlags } = sections;
  const words = { bucketStarts: sections.wordBuckets, fingerprints: sections.wordFingerprints };
  const pairs = { bucketStarts: sections.pairBuckets, fingerprints: sections.pairFingerprints };
  const lexicon = { words, wordFlags, wordClusters, clusterCentres, wordCodes, centroids, pairs, pairFlags };
  const { features, hidden, context, output, linear, transitions, listings, corrections } = sections;
  const index = { bucketStarts: sections.listedBuckets, fingerprints: sections.listedFingerprints };
  return {
    lexicon,
    weights: { features, hidden, context, output, linear, transitions },
    gazetteer: { index, listings, corrections },
  };
}

export const model = dataFile(
  "@samesense/ner/data/names.bin",
  () => new URL("../data/names.bin", import.meta.url),
  openModel,
);

/** Fetches the model. Await it once in a browser; Node reads the file on first use. */
export const load: Loader = model.load;

/** Changes with the model, for telling when stored results are stale. */
export const modelChecksum = (): number => model.checksum();
