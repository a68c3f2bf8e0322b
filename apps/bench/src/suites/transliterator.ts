import { readRows } from "@samesense/datasets";
import { type Transliteration, transliterate } from "@samesense/transliterator";
import { firstCallMs } from "../cold-start/first-call.js";
import type { Suite } from "../suite.js";
import { ratesOf } from "../timing.js";

const FLOORS = { dakshina: 51.5, "indian-names": 49.5, wikidata: 40 };
const BANDS = [0, 0.2, 0.4, 0.6, 0.8];

interface Outcome {
  latin: string;
  right: string[];
  results: Transliteration[];
}

const spell = (latin: string) => transliterate(latin, { language: "hi" });

function spellingsIn(file: string): Map<string, string[]> {
  const spellings = new Map<string, string[]>();
  for (const [latin, native] of readRows(`translit/${file}.tsv`)) {
    spellings.set(latin, [...(spellings.get(latin) ?? []), native.normalize("NFC")]);
  }
  return spellings;
}

const outcomesOf = (name: string): Outcome[] =>
  Array.from(spellingsIn(`${name}-dev`), ([latin, right]) => ({ latin, right, results: spell(latin) }));

const meanOf = (outcomes: Outcome[], value: (outcome: Outcome) => number | boolean) =>
  outcomes.reduce((sum, outcome) => sum + Number(value(outcome)), 0) / outcomes.length;

const accuracy = (outcomes: Outcome[], top = 1) =>
  100 * meanOf(outcomes, ({ right, results }) => results.slice(0, top).some(({ text }) => right.includes(text)));

const statedConfidence = (outcomes: Outcome[]) => 100 * meanOf(outcomes, ({ results }) => results[0].confidence);

const bandsOf = (outcomes: Outcome[]) =>
  BANDS.map((low) => outcomes.filter(({ results }) => BANDS.findLast((edge) => edge <= results[0].confidence) === low));

/** The trivial baseline: the first spelling of the training word that comes next in the alphabet. */
function nearestListed(): (latin: string) => string | undefined {
  const listed = Object.keys(FLOORS).flatMap((name) => [...spellingsIn(`${name}-train`)]);
  listed.sort(([a], [b]) => a.localeCompare(b, "en"));
  return (latin) => listed.find(([word]) => word >= latin)?.[1][0];
}

export const suite: Suite = {
  async floors() {
    const sets = Object.entries(FLOORS).map(([name, atLeast]) => ({ name, atLeast, outcomes: outcomesOf(name) }));
    const all = sets.flatMap(({ outcomes }) => outcomes);
    const gaps = bandsOf(all).map((band) => band.length * Math.abs(accuracy(band) - statedConfidence(band)) || 0);
    return [
      ...sets.map(({ name, atLeast, outcomes }) => ({
        name: `transliteration top-1, ${name}`,
        value: accuracy(outcomes),
        atLeast,
      })),
      { name: "transliteration confidence, points off", value: gaps.reduce((a, b) => a + b) / all.length, atMost: 3.5 },
    ];
  },

  async tables() {
    const rate = ratesOf([...spellingsIn("dakshina-dev").keys()], { spell }).spell;
    const sets = Object.keys(FLOORS).map((name) => ({ name, outcomes: outcomesOf(name) }));
    const baseline = nearestListed();
    return [
      {
        title: "Transliteration of words not in the training files (dev splits; % right, by any listed spelling)",
        columns: ["Data set", "Words", "Top 1", "Top 5", "Baseline: nearest training word"],
        rows: sets.map(({ name, outcomes }) => [
          name,
          outcomes.length,
          accuracy(outcomes),
          accuracy(outcomes, 5),
          100 * meanOf(outcomes, ({ latin, right }) => right.includes(baseline(latin) ?? "")),
        ]),
      },
      {
        title: "Transliteration: confidence of the first spelling (the same words)",
        columns: ["Confidence from", "Words", "Mean confidence, %", "Right, %"],
        rows: bandsOf(sets.flatMap(({ outcomes }) => outcomes)).map((band, i) => [
          BANDS[i].toFixed(1),
          band.length,
          statedConfidence(band),
          accuracy(band),
        ]),
      },
      {
        title: "Transliteration: speed",
        columns: ["Unseen words a second", "Import and first word, ms"],
        rows: [[rate, firstCallMs("@samesense/transliterator", 'transliterate("Raj", { language: "hi" })')]],
      },
    ];
  },
};
