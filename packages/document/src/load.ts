import { hashText, type Loader, loadAll } from "@samesense/core";
import { load as loadNames, modelChecksum as namesChecksum } from "@samesense/ner";
import { load as loadNormalizer } from "@samesense/normalizer";
import { loadTagger, modelChecksum as taggerChecksum } from "@samesense/tokenizer";
import { analyze } from "./document.js";

/** Fetches all but the model of names, which only `names` and `ignore: ["name"]` need. */
export const loadWords: Loader = (options) => loadAll([loadTagger, loadNormalizer], options);

/** Fetches the data. A browser awaits this before any other call; Node needs no call. */
export const load: Loader = (options) => loadAll([loadWords, loadNames], options);

/** Raise this with any release whose code changes the keys of some text, here or in a package below. */
const READING_VERSION = 2;
const PROBE = "Hi, Dr. Rao's colours weren't organised: twenty-five U.S. e-mails cost $1,200 at the cafés on 3rd May.";

/** Identifies the models and rules behind `analyze`, for telling when stored keys are stale. */
export function readingFingerprint(): string {
  const keys = analyze(PROBE).words.map(({ key, pos, isFrame }) => key + pos + isFrame);
  return [READING_VERSION, taggerChecksum(), namesChecksum(), hashText(keys.join())]
    .map((part) => part.toString(36))
    .join("-");
}
