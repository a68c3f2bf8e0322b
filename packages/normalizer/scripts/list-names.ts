import { readFileSync, writeFileSync } from "node:fs";
import { CORPUS_FILES, readText } from "@samesense/datasets";
import { baseForms } from "@samesense/wordnet";
import { COUNTED_NAME, nameBase } from "../src/lemmatize.js";
import { guessBase } from "../src/unknown-words.js";

// Lists the names that only look like plurals. The corpus nearly always capitalises them in the middle of a sentence,
// and seldom writes them without their s, which tells "Sanders" from both "Islands" and "Romans".
const MIN_USES = 3;
const MIN_RATIO = 3;

const isUnknown = (word: string) => baseForms(word).length === 0;

const uses = new Map<string, number>();
for (const file of CORPUS_FILES) {
  for (const [word] of readText(file).matchAll(/(?<=[A-Za-z,] )[A-Za-z][a-z]{2,}\b/g)) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
}

const names = [...uses].flatMap(([spelling, count]) => {
  if (count < MIN_USES || !/^[A-Z].*s$/.test(spelling)) return [];
  const word = spelling.toLowerCase();
  // A word that WordNet lacks loses its s where a tagger takes it for a noun.
  const base = isUnknown(word) ? guessBase(word, "noun") : nameBase(word);
  const [asPlural, asSingular] = [word, spelling[0] + base.slice(1)].map((other) => uses.get(other) ?? 0);
  return base !== word && !COUNTED_NAME.test(base) && count > MIN_RATIO * (asPlural + asSingular) ? [word] : [];
});
// The corpus has few companies.
const companies = readFileSync(new URL("../../ner/scripts/lists/companies.txt", import.meta.url), "utf8")
  .toLowerCase()
  .split(/[,\n] */)
  .filter((word) => /^[a-z]+s$/.test(word) && isUnknown(word) && guessBase(word, "noun") !== word);
writeFileSync(
  new URL("../data/names-in-s.txt", import.meta.url),
  `${[...new Set([...names, ...companies])].sort().join("\n")}\n`,
);
