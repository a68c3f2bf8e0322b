// Fits the three networks of `aligned` and writes data/aligned.bin.
import { writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { seededRandom } from "@samesense/datasets";
import { MODEL_FORMAT } from "../src/aligned/model.js";
import { fit } from "./aligned/fit.js";
import { readTrainingRatings, trainingTasks } from "./aligned/tasks.js";
import { wordPairs } from "./aligned/word-pairs.js";

const random = seededRandom(1);
const rated = readTrainingRatings();
const weights = fit(trainingTasks(rated, random), wordPairs(random), random);
writeFileSync(new URL("../data/aligned.bin", import.meta.url), writeContainer(MODEL_FORMAT, null, weights));
console.log(`Wrote ${Object.values(weights).reduce((count, { length }) => count + length, 0)} weights.`);
