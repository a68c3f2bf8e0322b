import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { assertPinned, PINNED } from "./manifest.js";

const DEFAULT_FOLDER = fileURLToPath(new URL("../../../../shared/data", import.meta.url));

/** The path of a data set's file, under `SAMESENSE_DATA` or the default folder beside the checkout. */
export function dataPath(name: string): string {
  const path = join(process.env.SAMESENSE_DATA ?? DEFAULT_FOLDER, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Set SAMESENSE_DATA to the folder of data sets.`);
  return path;
}

export function readText(name: string): string {
  const bytes = readFileSync(dataPath(name));
  const content = name.endsWith(".gz") ? gunzipSync(bytes) : bytes;
  assertPinned(name, content);
  return content.toString("utf8");
}

export const readLines = (name: string): string[] => readText(name).split(/\r?\n/).filter(Boolean);

/** The rows of an unquoted TSV file, without its header. */
export const readRows = (name: string): string[][] =>
  readLines(name)
    .slice(1)
    .map((line) => line.split("\t"));

export interface RatedPair {
  a: string;
  b: string;
  gold: number;
}

export const readRatedPairs = (name: string): RatedPair[] =>
  readRows(name).map(([a, b, gold]) => ({ a, b, gold: Number(gold) }));

/** The background corpus, a paragraph a line. */
export const CORPUS_FILES = ["simplewiki-01", "simplewiki-02", "enwiki-01", "enwiki-02", "enwiki-03"].map(
  (name) => `corpus/${name}.txt.gz`,
);

/** Up to `count` distinct corpus sentences of 20 to 200 characters, cut by a plain rule so that no tool is favoured. */
export function readCorpusSentences(count: number): string[] {
  const sentences = new Set<string>();
  for (const name of CORPUS_FILES) {
    for (const [sentence] of readText(name).matchAll(/[A-Z].*?(?:[.?!](?= [A-Z])|$)/gm)) {
      if (sentence.length < 20 || sentence.length > 200) continue;
      // A copy, so that the sentence does not keep its whole file in memory.
      if (sentences.add(Buffer.from(sentence).toString()).size === count) return [...sentences];
    }
  }
  return [...sentences];
}

/** The files of a folder that may be trained on, such as "pairs/snli-train.tsv.gz". */
export const trainingFiles = (folder: string): string[] =>
  [...PINNED.keys()]
    .filter((name) => name.startsWith(`${folder}/`) && (folder === "everyday" || name.includes("-train.")))
    .sort();
