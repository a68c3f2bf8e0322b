import { areaUnderCurve } from "@samesense/aggregator";
import { type RatedPair, readRatedPairs, readRows } from "@samesense/datasets";
import { DEFAULT_THRESHOLD, findDuplicates, SearchIndex } from "@samesense/search";
import { ENGINES, recordsOf } from "../search/engines.js";
import type { Suite, Table } from "../suite.js";
import { secondsOf } from "../timing.js";

/** Each data set with the lowest rating at which its pairs mean the same. */
const DATA_SETS = {
  "Quora dev": { file: "sts/quora-dev.tsv", sameFrom: 1 },
  "STS-B dev": { file: "sts/stsb-dev.tsv", sameFrom: 4 },
};
type DataSet = keyof typeof DATA_SETS;

const pairsOf = (name: DataSet): RatedPair[] =>
  readRatedPairs(DATA_SETS[name].file).map((pair) => ({
    ...pair,
    gold: Number(pair.gold >= DATA_SETS[name].sameFrom),
  }));

/** Every second text is indexed, and the first text of each pair that means the same must find its own. */
async function recallOf(engineName: string, pairs: readonly RatedPair[]) {
  const texts = [...new Set(pairs.map(({ b }) => b))];
  const engine = await ENGINES[engineName]();
  engine.addAll(recordsOf(texts));
  const queries = pairs.filter(({ gold }) => gold);
  const places: number[] = [];
  const seconds = secondsOf(() => {
    for (const { a, b } of queries) places.push(engine.search(a).findIndex((id) => texts[Number(id)] === b));
  });
  return {
    first: places.filter((place) => place === 0).length / places.length,
    topTen: places.filter((place) => place >= 0).length / places.length,
    rate: Math.round(queries.length / seconds),
  };
}

/** All the texts are grouped at once. Only the rated pairs are judged, since nothing is known of the others. */
function groupingOf(pairs: readonly RatedPair[], group: (texts: string[]) => Map<string, unknown>) {
  const groupOfText = group([...new Set(pairs.flatMap(({ a, b }) => [a, b]))]);
  const joined = pairs.filter(({ a, b }) => groupOfText.has(a) && groupOfText.get(a) === groupOfText.get(b));
  const rightCount = joined.filter(({ gold }) => gold).length;
  return { precision: rightCount / joined.length, recall: rightCount / pairs.filter(({ gold }) => gold).length };
}

const byMeaning = (threshold?: number) => (texts: string[]) =>
  new Map(
    findDuplicates(recordsOf(texts), { threshold }).flatMap(({ representative, members }) =>
      members.map(({ text }) => [text, representative.id] as const),
    ),
  );

const byWordSet = (texts: string[]) =>
  new Map(texts.map((text) => [text, [...new Set(text.toLowerCase().match(/\w+/g))].sort().join(" ")]));

const ANSWER_SETS = ["banking77", "xquad"];

/** A hit is right if its record has the query's label. No record has the label "none". */
function answersOf(name: string) {
  const [records, queries] = ["records", "queries"].map((part) => readRows(`retrieval/${name}-${part}.tsv`));
  const index = new SearchIndex();
  index.addAll(recordsOf(records.map(([text]) => text)));
  const results = queries.map(([text, label]) => {
    const [hit] = index.search(text, { limit: 1 });
    return { label, hit, isRight: Number(hit !== undefined && records[Number(hit.id)][1] === label) };
  });
  const unanswerable = results.filter(({ label }) => label === "none");
  return {
    first: results.filter(({ isRight }) => isRight).length / (results.length - unanswerable.length),
    sureness:
      areaUnderCurve(
        results.map(({ hit }) => hit?.confidence ?? 0),
        results.map(({ isRight }) => isRight),
      ) ?? 0,
    silence: unanswerable.filter(({ hit }) => !hit).length / unanswerable.length,
  };
}

const answerTable = (): Table => ({
  title: "Search: answering questions, under default options",
  columns: ["Set", "First hit right", "AUC of `confidence`", "No hit where none answers"],
  rows: ANSWER_SETS.map((name) => [
    name,
    ...Object.values(answersOf(name)).map((value) => (Number.isNaN(value) ? "" : value)),
  ]),
});

async function recallTable(): Promise<Table> {
  const rows: Table["rows"] = [];
  for (const name of Object.keys(ENGINES)) {
    const quora = await recallOf(name, pairsOf("Quora dev"));
    const sts = await recallOf(name, pairsOf("STS-B dev"));
    rows.push([name, quora.first, quora.topTen, sts.first, sts.topTen, quora.rate]);
  }
  return {
    title: "Search: finding a text's rated paraphrase (Quora dev duplicates; STS-B dev pairs rated 4 or more)",
    columns: [
      "Engine",
      "Quora recall@1",
      "Quora recall@10",
      "STS-B recall@1",
      "STS-B recall@10",
      "Quora queries a second",
    ],
    rows,
  };
}

function groupingTable(): Table {
  const thresholds = [0.8, DEFAULT_THRESHOLD];
  const groupers = [
    ["By the verdict (default)", byMeaning()] as const,
    ...thresholds.map((threshold) => [`By the score, at ${threshold.toFixed(2)}`, byMeaning(threshold)] as const),
    ["The same set of words (baseline)", byWordSet] as const,
  ];
  const names = Object.keys(DATA_SETS) as DataSet[];
  return {
    title: "De-duplication: rated pairs that end up in one group",
    columns: ["Method", ...names.flatMap((name) => [`${name} precision`, `${name} recall`])],
    rows: groupers.map(([method, group]) => [
      method,
      ...names.flatMap((name) => Object.values(groupingOf(pairsOf(name), group))),
    ]),
  };
}

export const suite: Suite = {
  async floors() {
    const pairs = pairsOf("Quora dev");
    const { first, topTen } = await recallOf("samesense", pairs);
    const { precision, recall } = groupingOf(pairs, byMeaning());
    const [banking, xquad] = ANSWER_SETS.map(answersOf);
    return [
      { name: "first hit, Banking77", value: banking.first, atLeast: 0.719 },
      { name: "confidence AUC, Banking77", value: banking.sureness, atLeast: 0.88 },
      { name: "no hit where none answers, Banking77", value: banking.silence, atLeast: 0.74 },
      { name: "first hit, XQuAD", value: xquad.first, atLeast: 0.945 },
      { name: "confidence AUC, XQuAD", value: xquad.sureness, atLeast: 0.9 },
      { name: "search recall@1, Quora", value: first, atLeast: 0.7 },
      { name: "search recall@10, Quora", value: topTen, atLeast: 0.948 },
      { name: "de-duplication precision, Quora", value: precision, atLeast: 0.88 },
      { name: "de-duplication recall, Quora", value: recall, atLeast: 0.21 },
    ];
  },

  tables: async () => [answerTable(), await recallTable(), groupingTable()],
};
