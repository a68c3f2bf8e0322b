import { createRequire } from "node:module";
import type { Method } from "@samesense/similarity";

interface TextPair {
  a: string;
  b: string;
}

export type PairScorer = (pairs: readonly TextPair[]) => Promise<number[]>;

const require = createRequire(import.meta.url);
const oneByOne =
  (score: (a: string, b: string) => number): PairScorer =>
  async (pairs) =>
    pairs.map(({ a, b }) => score(a, b));

export async function ours(method: Method): Promise<PairScorer> {
  const { createComparer } = await import("@samesense/similarity");
  return oneByOne(createComparer({ method }).similarity);
}

interface WinkToken {
  out(property: unknown): unknown;
}

async function winkBagOfLemmas(): Promise<PairScorer> {
  const nlp = require("wink-nlp")(require("wink-eng-lite-web-model"), ["pos"]);
  const { bow } = require("wink-nlp/utilities/similarity.js");
  const isWord = (token: WinkToken) => !token.out(nlp.its.stopWordFlag) && token.out(nlp.its.type) !== "punctuation";
  const bagOf = (text: string) => nlp.readDoc(text).tokens().filter(isWord).out(nlp.its.lemma, nlp.as.bow);
  return oneByOne((a, b) => bow.cosine(bagOf(a), bagOf(b)) || 0);
}

/** In batches of equal length, which is its fastest use. */
async function miniLm(): Promise<PairScorer> {
  const { embed } = await (await import("@samesense/datasets")).loadMiniLm();
  return async (pairs) => {
    const vectors = await embed(pairs.flatMap(({ a, b }) => [a, b]));
    return pairs.map((_, pair) =>
      vectors[2 * pair].reduce((sum, value, at) => sum + value * vectors[2 * pair + 1][at], 0),
    );
  };
}

export async function vectorsAlone(): Promise<PairScorer> {
  const { cosine, embed } = await import("@samesense/vectors");
  return oneByOne((a, b) => cosine(embed(a), embed(b)));
}

async function withVerdict(): Promise<PairScorer> {
  const { compare } = await import("@samesense/similarity");
  return oneByOne((a, b) => compare(a, b).sameness);
}

function sharedWordShare(a: string, b: string): number {
  const [x, y] = [a, b].map((text) => new Set(text.toLowerCase().match(/\w+/g)));
  return (2 * [...x].filter((word) => y.has(word)).length) / (x.size + y.size || 1);
}

/** Each loads only what it needs, so that start-up and memory are its own. */
export const CONTENDERS: Record<string, { load(): Promise<PairScorer>; packages: string[] }> = {
  "samesense `similarity`": { load: () => ours("aligned"), packages: ["@samesense/similarity"] },
  "samesense `compare`, by `sameness`": { load: withVerdict, packages: ["@samesense/similarity"] },
  "samesense `vectors` alone": { load: vectorsAlone, packages: ["@samesense/vectors"] },
  "samesense `trigram-pmi`": { load: () => ours("trigram-pmi"), packages: ["@samesense/similarity"] },
  "samesense `wu-palmer`": { load: () => ours("wu-palmer"), packages: ["@samesense/similarity"] },
  "all-MiniLM-L6-v2, 8 bits": { load: miniLm, packages: ["@huggingface/transformers"] },
  "wink-nlp, bag of lemmas": { load: winkBagOfLemmas, packages: ["wink-nlp", "wink-eng-lite-web-model"] },
  "string-similarity": {
    load: async () => oneByOne(require("string-similarity").compareTwoStrings),
    packages: ["string-similarity"],
  },
  "shared words (baseline)": { load: async () => oneByOne(sharedWordShare), packages: [] },
};
