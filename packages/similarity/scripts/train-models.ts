import { readFileSync, writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { seededRandom } from "@samesense/datasets";
import { modelChecksum } from "@samesense/vectors";
import { openAligned } from "../src/model.js";
import { AlignedModel, MODEL_FORMAT } from "../src/score/model.js";
import { VERDICT_FORMAT } from "../src/verdict/network.js";
import { fit } from "./aligned/fit.js";
import { fitScale } from "./aligned/scale.js";
import { trainingTasks } from "./aligned/tasks.js";
import { wordPairs } from "./aligned/word-pairs.js";
import { settingsFor, type VectorSource } from "./reading.js";
import { fitVerdict } from "./verdict/fit.js";
import { verdictExamples } from "./verdict/tasks.js";

/** Fits both models for one source of vectors. */
export async function trainModels(folder: URL, source: VectorSource): Promise<void> {
  const [only] = process.argv.slice(2);
  const vectorsChecksum = modelChecksum();
  const alignedFile = new URL("aligned.bin", folder);
  if (only !== "verdict") {
    const random = seededRandom(1);
    const weights = await fit(trainingTasks(random), wordPairs(random), source, random);
    const { vectorShare } = source;
    const scale = await fitScale(settingsFor(new AlignedModel(weights, vectorShare), source), source);
    writeFileSync(alignedFile, writeContainer(MODEL_FORMAT, { vectorShare, scale, vectorsChecksum }, weights));
  }
  if (only !== "score") {
    const settings = settingsFor(openAligned(readFileSync(alignedFile)), source);
    const { weights, meta } = fitVerdict(await verdictExamples(settings, source, seededRandom(2)), seededRandom(3));
    writeFileSync(
      new URL("verdict.bin", folder),
      writeContainer(VERDICT_FORMAT, { ...meta, shift: source.shift, vectorsChecksum }, weights),
    );
  }
}
