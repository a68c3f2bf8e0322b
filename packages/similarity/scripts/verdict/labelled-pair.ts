import type { Labels } from "./learner.js";

export interface LabelledPair {
  a: string;
  b: string;
  labels: Labels;
  question?: string;
}

export const SAME: Labels = { same: 1, contradicted: 0, stated: [1, 1] };
export const CONTRADICTED: Labels = { same: 0, contradicted: 1, stated: [0, 0] };
