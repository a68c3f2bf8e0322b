import { writeFileSync } from "node:fs";
import { CORPUS_FILES, readText } from "@samesense/datasets";
import { COUNTED_NAME, nameBase } from "../src/lemmatize.js";

// Lists the names that only look like plurals. The corpus nearly always capitalises them in the middle of a sentence,
// and seldom writes them without their s, which tells "Sanders" from both "Islands" and "Romans".
const MIN_USES = 3;
const MIN_RATIO = 3;

const uses = new Map<string, number>();
for (const file of CORPUS_FILES) {
  for (const [word] of readText(file).matchAll(/(?<=[A-Za-z,] )[A-Za-z][a-z]{2,}\b/g)) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
}

const names = [...uses].flatMap(([spelling, count]) => {
  if (count < MIN_USES || !/^[A-Z].*s$/.test(spelling)) return [];
  const word = spelling.toLowerCase();
  const base = nameBase(word);
  const [asPlural, asSingular] = [word, spelling[0] + base.slice(1)].map((other) => uses.get(other) ?? 0);
  return base !== word && !COUNTED_NAME.test(base) && count > MIN_RATIO * (asPlural + asSingular) ? [word] : [];
});
writeFileSync(new URL("../data/names-in-s.txt", import.meta.url), `${names.sort().join("\n")}\n`);
