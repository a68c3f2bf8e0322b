import { assertOptions, LOAD_RULES, type Loader, type LoadOptions, loadAll, rule } from "@samesense/core";
import { load as loadDocument, readingFingerprint } from "@samesense/document";
import { load as loadSocPmi } from "@samesense/soc-pmi";
import { load as loadVectors, modelChecksum as vectorsChecksum } from "@samesense/vectors";
import { load as loadWup } from "@samesense/wup";
import { alignedFile, verdictFile } from "./model.js";
import { METHODS, type Method } from "./types.js";

export interface SimilarityLoadOptions extends LoadOptions {
  /** The methods that will be used; default `["aligned"]`. Only `trigram-pmi` needs the large SOC-PMI model. */
  methods?: readonly Method[];
}

/** Fetches the data. A browser awaits this before any other call; Node needs no call. */
export async function load(options?: SimilarityLoadOptions): Promise<void> {
  assertOptions(options, { ...LOAD_RULES, methods: rule.listOf(rule.oneOf(METHODS)) });
  const loaders: Loader[] = [loadDocument, loadVectors, loadWup, alignedFile.load, verdictFile.load];
  if (options?.methods?.includes("trigram-pmi")) loaders.push(loadSocPmi);
  await loadAll(loaders, { read: options?.read, onProgress: options?.onProgress });
}

/** Identifies the models and rules behind keys and vectors, for telling when stored ones are stale. */
export const modelFingerprint = (): string => `${readingFingerprint()}-${vectorsChecksum().toString(36)}`;
