import type { OperatorKind } from "@samesense/document";
import { DIFFERENCES } from "../score/difference-names.js";

/** One word that the other passage lacks, words differently, or has in another place. */
export interface Discrepancy {
  values: Float32Array;
  /** What it is, and what stands in its place. Those that training met often have weights of their own. */
  ids: number[];
}

export interface SideEvidence {
  discrepancies: Discrepancy[];
  values: number[];
}

/** All that the verdict is learnt from. */
export interface Evidence {
  sides: [SideEvidence, SideEvidence];
  values: number[];
}

export const VECTOR_VALUES = 32;
export const PLACE_VALUES = 29;
export const WORDING_VALUES = 28;
const GIST_VALUES = 3;
export const DISCREPANCY_VALUES = PLACE_VALUES + WORDING_VALUES + GIST_VALUES + VECTOR_VALUES;
export const OPERATOR_KINDS: OperatorKind[] = [
  "modality",
  "quantifier",
  "condition",
  "comparison",
  "time",
  "connective",
  "question",
];
export const SIDE_VALUES = 8 + OPERATOR_KINDS.length;
export const PAIR_VALUES = DIFFERENCES.length + 13;
