// Fits the score, the verdict and the confidence of a hit for the transformer's vectors, on what the built-in ones learn
// from. Name "score", "verdict" or "ranking" to fit it alone.
import { teacherVectors } from "@samesense/datasets";
import { fitRanking } from "../../search/scripts/fit-ranking.js";
import { trainModels } from "../../similarity/scripts/train-models.js";
import { publicSources, writtenSource } from "../../vectors/scripts/texts.js";
import { createNeural } from "../src/neural.js";
import { textOfPassage } from "../src/texts.js";
import { MODEL_NAME } from "../src/transformer.js";

const VECTOR_SHARE = 0.6;
/** No task has texts of these sources. */
const UNUSED = ["words", "definitions", "examples"];

/** The model sees no case, nor any space beside punctuation. */
const keyOf = (text: string) => text.toLowerCase().replace(/\s+(?=\W)|(?<=\W)\s+/g, "");
const known = new Map<string, Int8Array>();

async function learn(texts: readonly string[]): Promise<void> {
  for (const [at, vector] of (await teacherVectors(texts)).entries()) known.set(keyOf(texts[at]), vector);
}

const prepare = (texts: readonly string[]) => learn([...new Set(texts)].filter((text) => !known.has(keyOf(text))));
const vectorOf = (text: string) => new Float32Array(known.get(keyOf(text)) as Int8Array);

// Training the built-in vectors has left most of what is needed on disk.
for (const { name, texts } of [...publicSources([]), writtenSource()]) if (!UNUSED.includes(name)) await learn(texts);

const [only] = process.argv.slice(2);
if (only !== "ranking") {
  await trainModels(new URL("../data/", import.meta.url), {
    vectorShare: VECTOR_SHARE,
    blur: 0,
    shift: 0.15,
    prepare: (passages) => prepare(passages.map(textOfPassage)),
    vectorOf: (passage) => vectorOf(textOfPassage(passage)),
  });
}
if (only === undefined || only === "ranking") {
  const embed = (texts: string[]) => prepare(texts).then(() => texts.map(vectorOf));
  const { encoder, run } = createNeural({ name: MODEL_NAME, embed });
  await fitRanking(new URL("../src/ranking-weights.ts", import.meta.url), encoder, run);
}
