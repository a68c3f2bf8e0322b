import type { Document } from "@samesense/document";
import type { Steps } from "./published/steps.js";
import type { Settings } from "./settings.js";
import type { Comparison, WordMatrix } from "./types.js";

/** What a method makes of two texts. Its matrix and its steps are built only if asked for. */
export type Outcome = Omit<Comparison, "method" | "matrix" | "steps" | "isSame" | "sameness"> & {
  matrix(): WordMatrix;
  steps?(): Steps;
};

export type PublishedMethod = (a: Document, b: Document, settings: Settings) => Outcome;
