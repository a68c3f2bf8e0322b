import { readFileSync } from "node:fs";
import { seededRandom } from "@samesense/datasets";
import { openModel } from "../src/model.js";
import { fitGazetteer } from "./fit-gazetteer.js";
import { saveModel } from "./save-model.js";

// Enough after a change to lists/ or sentences.txt. It needs neither the word vectors nor the teacher's labels.
const path = new URL("../data/names.bin", import.meta.url);
const { lexicon, weights } = openModel(readFileSync(path));
saveModel(path, { lexicon, weights, gazetteer: fitGazetteer(lexicon, weights, seededRandom(3)) });
