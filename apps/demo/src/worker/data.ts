import { type Loader, loadAll } from "@samesense/core";
import { load as loadNer } from "@samesense/ner";
import { load as loadNormalizer } from "@samesense/normalizer";
import { load as loadSimilarity } from "@samesense/similarity";
import { load as loadSocPmi } from "@samesense/soc-pmi";
import { load as loadTokenizer } from "@samesense/tokenizer";
import { load as loadMemory } from "@samesense/translation-memory";
import { load as loadWup } from "@samesense/wup";
import { loadGlosses } from "@samesense/wup/glosses";
import { reporter } from "./jobs.js";

/** By the name that the page shows. Each `load` fetches only what is still missing. */
const LOADERS = {
  "the language models": [loadSimilarity],
  "the SOC-PMI model": [loadSocPmi],
  "WordNet’s glosses": [loadWup, loadGlosses],
  "the tagger and the name finder": [loadNer, loadTokenizer, loadNormalizer],
  "the translation models": [loadMemory],
} satisfies Record<string, Loader[]>;

export type DataName = keyof typeof LOADERS;

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export function loadData(name: DataName): Promise<void> {
  const report = reporter(name);
  return loadAll(LOADERS[name], {
    onProgress: ({ loadedBytes, totalBytes }) =>
      report(loadedBytes / totalBytes, `${megabytes(loadedBytes)} of ${megabytes(totalBytes)} MB`),
  });
}
