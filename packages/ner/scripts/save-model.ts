import { writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { MODEL_FORMAT, type Model, type ModelSections } from "../src/model.js";
import { tableChecksums } from "./tables.js";

export function saveModel(path: string | URL, { lexicon, weights, gazetteer }: Model): void {
  const { words, pairs, ...tables } = lexicon;
  const sections: ModelSections = {
    ...tables,
    ...weights,
    wordBuckets: words.bucketStarts,
    wordFingerprints: words.fingerprints,
    pairBuckets: pairs.bucketStarts,
    pairFingerprints: pairs.fingerprints,
    listedBuckets: gazetteer.index.bucketStarts,
    listedFingerprints: gazetteer.index.fingerprints,
    listings: gazetteer.listings,
    corrections: gazetteer.corrections,
  };
  writeFileSync(path, writeContainer(MODEL_FORMAT, tableChecksums(lexicon, gazetteer), sections));
}
