// Usage: tsx scripts/train.ts [RECIPE.json MODEL.bin]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { readContainer, writeContainer } from "@samesense/core";
import { FORMAT, type Meta, type Sections } from "../src/layout.js";
import { Speller } from "../src/speller.js";
import { packWords } from "../src/word-list.js";
import { type AlignedExample, align } from "./align.js";
import { agreementBetweenFiles, heldOutWords, type Recipe, readExamples } from "./examples.js";
import { fitRanking } from "./fit-ranking.js";
import { trainNetwork } from "./train-network.js";

const [recipePath = new URL("hindi.json", import.meta.url), modelPath = new URL("../data/hindi.bin", import.meta.url)] =
  process.argv.slice(2);
const recipe: Recipe = JSON.parse(readFileSync(recipePath, "utf8"));
const examples = readExamples(recipe);
const { units, aligned } = align(examples);

function train(words: readonly AlignedExample[], weights: number[]): [Meta, Sections] {
  const { language, letterNames, abbreviations, malformed } = recipe;
  const { network, networkScale } = trainNetwork(words, units);
  const listedTrust = agreementBetweenFiles(examples);
  return [
    { language, letterNames, abbreviations, malformed, units, networkScale, weights, listedTrust },
    { words: packWords(words), network },
  ];
}

const held = heldOutWords(examples);
const trial = new Speller(
  ...train(
    aligned.filter(({ latin }) => !held.has(latin)),
    [],
  ),
);
const weights = fitRanking(
  trial,
  examples.filter(({ latin }) => held.has(latin)),
);
const [meta, sections] = train(aligned, weights);
const earlier = existsSync(modelPath) ? readContainer<Meta, Sections>(FORMAT, readFileSync(modelPath)).meta : undefined;
const bytes = writeContainer(FORMAT, { ...meta, knownNames: earlier?.knownNames }, sections);
writeFileSync(modelPath, bytes);
console.log(`${aligned.length} of ${examples.length} pairs, ${units.chunks.length} units, ${bytes.length} bytes`);
