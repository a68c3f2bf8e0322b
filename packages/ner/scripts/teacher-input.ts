import { CORPUS_FILES, readLines, readText, seededRandom } from "@samesense/datasets";

// Prints the sentences for teacher.py to label, chosen so that they show as many different names as their number allows.
const EVERYDAY_SETS = [
  "common-voice",
  "comve",
  "persona-chat",
  "restaurants8k",
  "sgd",
  "star",
  "taskmaster",
  "tatoeba",
];
const EVERYDAY_COUNT = 22_000;
const CORPUS_COUNT = 45_000;
const MAX_LENGTH = 150;
/** A name that has been shown this often makes no further sentence worth labelling. */
const ENOUGH_SHOWINGS = 2;
const STRETCH = /(?<=[\p{Ll},] )\p{Lu}[\p{L}&]+(?: (?:of )?\p{Lu}[\p{L}&]+)*/gu;

const random = seededRandom(3);

/** The sentences with the most new names for their length. A name that is common counts for more. */
function choose(sentences: string[], count: number): string[] {
  const candidates = random.shuffle(sentences).map((text) => ({ text, names: text.match(STRETCH) ?? [] }));
  const uses = new Map<string, number>();
  for (const name of candidates.flatMap(({ names }) => names)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const showings = new Map<string, number>();
  const worthOf = (name: string) =>
    (showings.get(name) ?? 0) < ENOUGH_SHOWINGS ? Math.log2(1 + Math.min(uses.get(name) ?? 0, 15)) : 0;
  const chosen = new Set<string>();
  for (let bar = 0.12; bar > 0.005 && chosen.size < count; bar *= 0.8) {
    for (const { text, names } of candidates) {
      if (chosen.size === count || chosen.has(text)) continue;
      if (names.reduce((sum, name) => sum + worthOf(name), 0) < bar * (text.length + 20)) continue;
      chosen.add(text);
      for (const name of names) showings.set(name, (showings.get(name) ?? 0) + 1);
    }
  }
  return [...chosen];
}

const fits = (text: string) => text.length >= 12 && text.length <= MAX_LENGTH;
const everyday = EVERYDAY_SETS.flatMap((name) => readLines(`everyday/${name}.txt.gz`)).filter(fits);
const corpus = CORPUS_FILES.flatMap((file) => readText(file).split(/(?<=[a-z\d)]{3}[.?!]) (?=[A-Z])|\n/)).filter(
  (text) => fits(text) && /^[A-Z].*[.?!]$/.test(text),
);
const rows = [
  ...choose(everyday, EVERYDAY_COUNT).map((text) => `everyday\t${text}`),
  ...choose(corpus, CORPUS_COUNT).map((text) => `corpus\t${text}`),
];
console.log(random.shuffle(rows).join("\n"));
