import { readRows } from "@samesense/datasets";
import { DEFAULT_MIN_SCORE, type Suggestion, TranslationMemory } from "@samesense/translation-memory";
import MiniSearch from "minisearch";
import type { Suite, Table } from "../suite.js";
import { ratesOf, secondsOf } from "../timing.js";
import { chrF } from "../translation/chrf.js";
import { msgmerge } from "../translation/msgmerge.js";

interface DataSet {
  name: string;
  file: string;
  language: string;
  leastChrF: number;
  mostWorse: number;
  offers?: { leastOffered: number; mostPoor: number };
}

const SETS: DataSet[] = [
  {
    name: "Hindi interface",
    file: "ui-en-hi",
    language: "hi",
    leastChrF: 62.2,
    mostWorse: 4.2,
    offers: { leastOffered: 52, mostPoor: 12.6 },
  },
  {
    name: "German interface",
    file: "ui-en-de",
    language: "de",
    leastChrF: 66.2,
    mostWorse: 5,
    offers: { leastOffered: 50.5, mostPoor: 8.7 },
  },
  { name: "Hindi sentences", file: "tatoeba-en-hi", language: "hi", leastChrF: 32.8, mostWorse: 4.4 },
];

const SCORE_EDGES = [0.95, 0.75, DEFAULT_MIN_SCORE, 0];
/** A repair that loses more chrF than this has made its suggestion worse. */
const TOLERANCE = 2;
/** An offer under this chrF is more trouble than help. */
const POOR = 50;
const HELD_OUT_STEP = 15;

interface Outcome {
  suggestion: Suggestion | undefined;
  repaired: number;
  stored: number;
}

const meanOf = <Item>(items: readonly Item[], value: (item: Item, index: number) => number | boolean) =>
  items.reduce((sum, item, index) => sum + Number(value(item, index)), 0) / items.length;
const repairedChrF = (outcomes: Outcome[]) => meanOf(outcomes, ({ repaired }) => repaired);
const storedChrF = (outcomes: Outcome[]) => meanOf(outcomes, ({ stored }) => stored);
const percentWorse = (outcomes: Outcome[]) =>
  100 * meanOf(outcomes, ({ repaired, stored }) => repaired < stored - TOLERANCE);

/** What the default `minScore` lets through, and how much of that is poor, both in percent. */
function offersIn(outcomes: Outcome[]) {
  const offers = outcomes.filter(({ suggestion }) => (suggestion?.score ?? 0) >= DEFAULT_MIN_SCORE);
  return {
    offered: (100 * offers.length) / outcomes.length,
    poor: 100 * meanOf(offers, ({ repaired }) => repaired < POOR),
  };
}

function memoryOf(pairs: readonly string[][], targetLanguage: string): TranslationMemory {
  const memory = new TranslationMemory({ targetLanguage });
  memory.addAll(pairs.map(([source, target]) => ({ source, target })));
  return memory;
}

const bestIn = (memory: TranslationMemory, text: string) => memory.suggest(text, { limit: 1, minScore: 0 }).at(0);

const outcomesOf = (memory: TranslationMemory, queries: readonly string[][]): Outcome[] =>
  queries.map(([source, reference]) => {
    const suggestion = bestIn(memory, source);
    const { translation = "", target = "" } = suggestion ?? {};
    return { suggestion, repaired: chrF(translation, reference), stored: chrF(target, reference) };
  });

const dataOf = ({ file }: DataSet) => ({ pairs: readRows(`tm/${file}.tsv`), queries: readRows(`tm/${file}-dev.tsv`) });

function measure(set: DataSet) {
  const { pairs, queries } = dataOf(set);
  const sources = queries.map(([source]) => source);
  const memory = new TranslationMemory({ targetLanguage: set.language });
  const peer = new MiniSearch({ fields: ["text"] });
  const ourBuild = secondsOf(() => memory.addAll(pairs.map(([source, target]) => ({ source, target }))));
  const peerBuild = secondsOf(() => peer.addAll(pairs.map(([text], id) => ({ id, text }))));
  const rates = ratesOf(sources, { ours: (text) => bestIn(memory, text), peer: (text) => peer.search(text) });
  const outcomes = outcomesOf(memory, queries);
  const chrFOf = (translate: (index: number) => string) =>
    meanOf(queries, ([, reference], index) => chrF(translate(index), reference));
  const merged = msgmerge(pairs, sources);
  const rows = [
    ["samesense", repairedChrF(outcomes), rates.ours, ourBuild],
    ["samesense, its choice left unrepaired", storedChrF(outcomes), "", ""],
    ["minisearch", chrFOf((index) => pairs[peer.search(sources[index])[0]?.id]?.[1] ?? ""), rates.peer, peerBuild],
    merged
      ? [
          "msgmerge (whole run)",
          chrFOf((index) => merged.translations[index]),
          Math.round(sources.length / merged.seconds),
          "",
        ]
      : ["msgmerge: not installed, so not measured", "", "", ""],
    ["Baseline: the English, copied", chrFOf((index) => sources[index]), "", ""],
  ];
  return { name: set.name, outcomes, rows: rows.map((row) => [set.name, ...row]) };
}

/** The dev queries have four words or more and nearly all need review. A real catalog has labels and repeats too. */
function heldOutOutcomes(set: DataSet): Outcome[] {
  const { pairs } = dataOf(set);
  const isHeldOut = (index: number) => index % HELD_OUT_STEP === 0;
  const memory = memoryOf(
    pairs.filter((_, index) => !isHeldOut(index)),
    set.language,
  );
  return outcomesOf(
    memory,
    pairs.filter((_, index) => isHeldOut(index)),
  );
}

function groupRow(
  labels: string[],
  all: Outcome[],
  belongs: (suggestion: Suggestion) => boolean,
): Table["rows"][number] {
  const group = all.filter(({ suggestion }) => suggestion && belongs(suggestion));
  const figures = group.length === 0 ? ["", "", ""] : [repairedChrF(group), storedChrF(group), percentWorse(group)];
  return [...labels, (100 * group.length) / all.length, ...figures];
}

const GROUP_COLUMNS = ["Queries, %", "chrF", "chrF unrepaired", "Made worse, %"];

const reviewRows = (labels: string[], outcomes: Outcome[]) =>
  [false, true].map((flag) => groupRow([...labels, String(flag)], outcomes, ({ needsReview }) => needsReview === flag));

export const suite: Suite = {
  async floors() {
    return SETS.flatMap((set) => {
      const { pairs, queries } = dataOf(set);
      const outcomes = outcomesOf(memoryOf(pairs, set.language), queries);
      const { offered, poor } = offersIn(outcomes);
      const offerFloors = set.offers && [
        { name: `queries with an offer, %, ${set.name}`, value: offered, atLeast: set.offers.leastOffered },
        { name: `poor offers, %, ${set.name}`, value: poor, atMost: set.offers.mostPoor },
      ];
      return [
        ...(offerFloors ?? []),
        { name: `translation chrF, ${set.name}`, value: repairedChrF(outcomes), atLeast: set.leastChrF },
        { name: `made worse by repair, %, ${set.name}`, value: percentWorse(outcomes), atMost: set.mostWorse },
      ];
    });
  },

  async tables() {
    const results = SETS.map(measure);
    return [
      {
        title: "Translation memory: the best suggestion against the real translation (dev splits, no score threshold)",
        columns: ["Data set", "System", "chrF", "Look-ups a second", "Build, s"],
        rows: results.flatMap(({ rows }) => rows),
      },
      {
        title: "Translation memory: what is offered by default (dev splits)",
        columns: [
          "Data set",
          "Queries with an offer, %",
          `Offers under chrF ${POOR}, %`,
          "All suggestions made worse, %",
        ],
        rows: results.map(({ name, outcomes }) => [name, ...Object.values(offersIn(outcomes)), percentWorse(outcomes)]),
      },
      {
        title: "Translation memory: suggestions with and without needsReview",
        columns: ["Data set", "Queries", "needsReview", ...GROUP_COLUMNS],
        rows: results.flatMap(({ name, outcomes }, index) => [
          ...reviewRows([name, "dev split"], outcomes),
          ...reviewRows([name, `every ${HELD_OUT_STEP}th unit, held out`], heldOutOutcomes(SETS[index])),
        ]),
      },
      {
        title: "Translation memory: suggestions by score (dev splits)",
        columns: ["Data set", "Score from", ...GROUP_COLUMNS],
        rows: results.flatMap(({ name, outcomes }) =>
          SCORE_EDGES.map((edge) =>
            groupRow(
              [name, edge.toFixed(2)],
              outcomes,
              ({ score }) => SCORE_EDGES.find((from) => score >= from) === edge,
            ),
          ),
        ),
      },
    ];
  },
};
