import { writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { MODEL_FORMAT, type Model, type ModelSections } from "../src/model.js";

export function saveModel(path: string | URL, { lexicon: { words, pairs, ...tables }, weights }: Model): void {
  const sections: ModelSections = {
    ...tables,
    ...weights,
    wordBuckets: words.bucketStarts,
    wordFingerprints: words.fingerprints,
    pairBuckets: pairs.bucketStarts,
    pairFingerprints: pairs.fingerprints,
  };
  writeFileSync(path, writeContainer(MODEL_FORMAT, {}, sections));
}
