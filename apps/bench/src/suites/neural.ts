import { loadMiniLm, readRatedPairs, readRows } from "@samesense/datasets";
import { createNeural, type Embedder, loadEmbedder, type Neural } from "@samesense/neural";
import { SearchIndex } from "@samesense/search";
import { compare } from "@samesense/similarity";
import { recordsOf } from "../search/engines.js";
import { accuracyOf } from "../similarity/accuracy.js";
import type { Floor, Suite, Table } from "../suite.js";
import { quantile } from "../timing.js";

/** One thread, as the built-in code has. Without transformers.js the suite is skipped. */
const embedderIfInstalled = () =>
  loadEmbedder({ threads: 1 }).catch((error) => {
    if (error.cause?.code !== "ERR_MODULE_NOT_FOUND") throw error;
    console.log('Skipped the neural suite: it needs "npm run install:transformers".');
    return undefined;
  });

const shareOf = (results: readonly boolean[]) => results.filter(Boolean).length / results.length;

/** Under default options, among the queries that some record answers. */
async function firstHitsOf(neural: Neural, name: string): Promise<number> {
  const [records, queries] = ["records", "queries"].map((part) => readRows(`retrieval/${name}-${part}.tsv`));
  const index = neural.createIndex();
  await index.addAll(recordsOf(records.map(([text]) => text)));
  const isRight = async ([text, label]: string[]) => {
    const [hit] = await index.search(text, { limit: 1 });
    return hit !== undefined && records[Number(hit.id)][1] === label;
  };
  return shareOf(await Promise.all(queries.filter(([, label]) => label !== "none").map(isRight)));
}

async function figuresOf(neural: Neural): Promise<Floor[]> {
  const agreement = (name: Parameters<typeof accuracyOf>[1]) =>
    accuracyOf((pairs) => Promise.all(pairs.map(({ a, b }) => neural.similarity(a, b))), name);
  const calledSame = async (file: string, label: string) => {
    const rows = readRows(file).filter((row) => row[2] === label);
    return shareOf(await Promise.all(rows.map(async ([a, b]) => (await neural.compare(a, b)).isSame)));
  };
  return [
    { name: "STS-B dev Spearman", value: await agreement("STS-B dev"), atLeast: 0.886 },
    { name: "SICK Spearman", value: await agreement("SICK"), atLeast: 0.805 },
    { name: "PAWS AUC", value: await agreement("PAWS"), atLeast: 0.885 },
    { name: "Quora AUC", value: await agreement("Quora"), atLeast: 0.86 },
    { name: "Quora duplicates called the same", value: await calledSame("sts/quora-dev.tsv", "1"), atLeast: 0.35 },
    { name: "other Quora pairs called the same", value: await calledSame("sts/quora-dev.tsv", "0"), atMost: 0.04 },
    {
      name: "refutations called the same",
      value: await calledSame("pairs/wikifactcheck-dev.tsv.gz", "contradicts"),
      // One pair over what is reached, since the 8-bit model rounds otherwise on other processors.
      atMost: 0.013,
    },
    { name: "first hit, Banking77", value: await firstHitsOf(neural, "banking77"), atLeast: 0.765 },
    { name: "first hit, XQuAD", value: await firstHitsOf(neural, "xquad"), atLeast: 0.95 },
  ];
}

const ROUNDS = 5;
const ROUND_PAIRS = 500;

/** The contenders take turns on fresh questions, and the first round only warms up. */
async function speedTable(embedder: Embedder): Promise<Table> {
  const pairs = readRatedPairs("sts/quora-dev.tsv");
  const bare = await loadMiniLm();
  const oneByOne = async (texts: string[], work: (a: string, b: string) => unknown) => {
    for (let at = 0; at < texts.length; at += 2) await work(texts[at], texts[at + 1]);
  };
  const contenders: Record<string, (texts: string[]) => unknown> = {
    "transformers.js alone, embedding in batches of one length": bare.embed,
    "neural `addAll`": (texts) => createNeural(embedder).createIndex().addAll(recordsOf(texts)),
    "built-in `addAll`": (texts) => new SearchIndex().addAll(recordsOf(texts)),
    "neural `compare`, a pair at a time": (texts) => oneByOne(texts, createNeural(embedder).compare),
    "built-in `compare`": (texts) => oneByOne(texts, compare),
  };
  const seconds = Object.keys(contenders).map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const texts = pairs.splice(0, ROUND_PAIRS).flatMap(({ a, b }) => [a, b]);
    for (const [at, work] of Object.values(contenders).entries()) {
      const start = performance.now();
      await work(texts);
      if (round > 0) seconds[at].push((performance.now() - start) / 1000);
    }
  }
  const medians = seconds.map((each) => quantile(each, 0.5));
  return {
    title: "Neural: speed on Quora's questions, on one thread",
    columns: ["Work", "Texts a second", "Time, as a share of the first row's"],
    rows: Object.keys(contenders).map((name, at) => [
      name,
      Math.round((2 * ROUND_PAIRS) / medians[at]),
      (medians[at] / medians[0]).toFixed(2),
    ]),
  };
}

export const suite: Suite = {
  async floors() {
    const embedder = await embedderIfInstalled();
    const figures = embedder ? await figuresOf(createNeural(embedder)) : [];
    return figures.map((floor) => ({ ...floor, name: `neural, ${floor.name}` }));
  },

  async tables() {
    const embedder = await embedderIfInstalled();
    if (!embedder) return [];
    const speed = await speedTable(embedder);
    const rows = (await figuresOf(createNeural(embedder))).map(({ name, value }) => [name, value]);
    return [{ title: "Neural: accuracy", columns: ["Figure", "`@samesense/neural`"], rows }, speed];
  },
};
