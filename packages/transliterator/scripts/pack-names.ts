// Puts a list of known names into a trained model. Nothing is learnt from them, so a change needs no training.
// Usage: tsx scripts/pack-names.ts [NAMES.txt MODEL.bin]
import { readFileSync, writeFileSync } from "node:fs";
import { readContainer, writeContainer } from "@samesense/core";
import { FORMAT, type Meta, type Sections } from "../src/layout.js";

const [
  listPath = new URL("hindi-names.txt", import.meta.url),
  modelPath = new URL("../data/hindi.bin", import.meta.url),
] = process.argv.slice(2);
const entries = readFileSync(listPath, "utf8")
  .replace(/^#.*/gm, "")
  .trim()
  .split(/\s*[,\n]\s*/);
const knownNames = entries.flatMap((entry) => {
  const [, latin, native] = /^([A-Za-z /]+) ([^A-Za-z]+)$/.exec(entry) ?? [];
  if (!native) throw new Error(`"${entry}" is not a Latin name and its spelling.`);
  return latin.split("/").map((name) => [name.toLowerCase(), native.normalize("NFC")]);
});
const { meta, sections } = readContainer<Meta, Sections>(FORMAT, readFileSync(modelPath));
writeFileSync(modelPath, writeContainer(FORMAT, { ...meta, knownNames }, sections));
console.log(`${knownNames.length} known names`);
