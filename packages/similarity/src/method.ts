import type { Document } from "@samesense/document";
import type { Settings } from "./settings.js";
import type { Comparison, WordMatrix } from "./types.js";

/** What a method makes of two texts. Its matrix is built only if asked for. */
export type Outcome = Omit<Comparison, "method" | "matrix" | "isSame" | "sameness"> & { matrix(): WordMatrix };

export type PublishedMethod = (a: Document, b: Document, settings: Settings) => Outcome;
