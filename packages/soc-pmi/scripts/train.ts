import { writeFileSync } from "node:fs";
import { CORPUS_FILES, readLines } from "@samesense/datasets";
import { glossOf, synsetCount, synsetWords, wordAt } from "@samesense/wordnet";
import { SocPmiTrainer } from "../src/index.js";

const trainer = new SocPmiTrainer();
for (const file of CORPUS_FILES) for (const paragraph of readLines(file)) trainer.addText(paragraph);
for (let synset = 0; synset < synsetCount(); synset++) {
  const synonyms = Array.from(synsetWords(synset), (word) => wordAt(word)).join(", ");
  const gloss = glossOf(synset);
  trainer.addText(`${synonyms}: ${gloss}`);
  // The definition again, without its examples, so that pruning the pairs seen only once spares it.
  trainer.addText(`${synonyms}: ${gloss.split('"')[0]}`);
}
const model = trainer.finish();
const bytes = model.toBytes();
writeFileSync(new URL("../data/english.bin", import.meta.url), bytes);
console.log(`${model.tokenCount} tokens, ${model.wordCount} words, ${bytes.length} bytes`, model.settings);
