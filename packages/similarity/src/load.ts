import { assertOptions, hashText, type Loader, type LoadOptions, loadAll, rule } from "@samesense/core";
import { load as loadNer, modelChecksum as nerChecksum } from "@samesense/ner";
import { load as loadNormalizer } from "@samesense/normalizer";
import { load as loadSocPmi } from "@samesense/soc-pmi";
import { load as loadTokenizer, modelChecksum as taggerChecksum } from "@samesense/tokenizer";
import { load as loadWup } from "@samesense/wup";
import { alignedModel } from "./aligned/model.js";
import { analyze } from "./comparer.js";
import { wordUsage } from "./lexicon/word-usage.js";
import { METHODS, type Method } from "./types.js";

export interface SimilarityLoadOptions extends LoadOptions {
  /** The methods that will be used; default `["aligned"]`. Only `trigram-pmi` needs the large SOC-PMI model. */
  methods?: readonly Method[];
}

/** Fetches the data. A browser awaits this before any other call; Node needs no call. */
export async function load(options?: SimilarityLoadOptions): Promise<void> {
  assertOptions(options, { onProgress: rule.function, methods: rule.listOf(rule.oneOf(METHODS)) });
  const loaders: Loader[] = [loadTokenizer, loadNormalizer, loadWup, loadNer, wordUsage.load, alignedModel.load];
  if (options?.methods?.includes("trigram-pmi")) loaders.push(loadSocPmi);
  await loadAll(loaders, { onProgress: options?.onProgress });
}

/** Raise this with any release whose code changes the keys of some text, here or in a package below. */
const ANALYSIS_VERSION = 1;
const PROBE = "Dr. Rao's colours weren't organised: twenty-five U.S. e-mails cost $1,200 at the cafés on 3rd May.";

/** Identifies the models and rules behind `analyze`, for telling when stored keys are stale. */
export function modelFingerprint(): string {
  const keys = analyze(PROBE).words.map(({ key, pos }) => key + pos);
  const parts = [ANALYSIS_VERSION, taggerChecksum(), nerChecksum(), wordUsage.checksum(), hashText(keys.join())];
  return parts.map((part) => part.toString(36)).join("-");
}
