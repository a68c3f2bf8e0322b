import type { Document } from "@samesense/document";
import type { Model } from "@samesense/similarity";
import { DIMENSIONS, embed } from "@samesense/vectors";
import { RANKING } from "./stages/ranking-weights.js";

/** How candidates are ordered, and how far a hit is trusted. */
export interface RankingWeights {
  /** What the whole of a query's words add to a cosine. */
  words: number;
  /** What the comparison adds among close leaders. */
  comparison: number;
  /** One for each of `confidenceFeatures`. */
  confidence: readonly number[];
}

/** A kind of vectors, with all that was fitted for it. `@samesense/neural` supplies another. */
export interface Encoder {
  /** Saved with an index, so that two kinds are never mixed. */
  name: string;
  /** A multiple of 128. */
  dimensions: number;
  embed(document: Document): Float32Array;
  /** What compares texts, if not the built-in model. */
  model?: Model;
  ranking: RankingWeights;
  /** In place of `DEFAULT_MIN_CONFIDENCE`. */
  minConfidence?: number;
}

export const BUILT_IN: Encoder = { name: "built-in", dimensions: DIMENSIONS, embed, ranking: RANKING };

/** A byte a number, in the same direction. */
export function quantize(vector: Float32Array, bytes: Int8Array = new Int8Array(vector.length)): Int8Array {
  let greatest = 1e-9;
  for (let i = 0; i < vector.length; i++) greatest = Math.max(greatest, Math.abs(vector[i]));
  const factor = 127 / greatest;
  for (let i = 0; i < vector.length; i++) bytes[i] = ((vector[i] * factor + 128.5) | 0) - 128;
  return bytes;
}
