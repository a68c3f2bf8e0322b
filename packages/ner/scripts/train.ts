import { seededRandom } from "@samesense/datasets";
import { blend } from "./blend.js";
import { buildLexicon } from "./build-lexicon.js";
import { fit } from "./fit.js";
import { fitGazetteer } from "./fit-gazetteer.js";
import { saveModel } from "./save-model.js";
import { readTaught } from "./unlabelled.js";
import { readWordLists } from "./word-lists.js";

const EPOCHS = 7;

const [vectorsPath, labelsPath] = process.argv.slice(2);
if (!labelsPath)
  throw new Error("Give the paths of the word vectors and of the teacher's labels, as the README shows.");
const lists = readWordLists();
const lexicon = buildLexicon(lists, Object.values(readTaught(labelsPath)).flat(), vectorsPath, seededRandom(1));
const { network, linear } = await fit(lists, lexicon, labelsPath, EPOCHS, seededRandom(2));
const weights = blend(network, linear);
const gazetteer = fitGazetteer(lexicon, weights, seededRandom(3));
saveModel(new URL("../data/names.bin", import.meta.url), { lexicon, weights, gazetteer });
