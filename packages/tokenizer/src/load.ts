import { dataFile, type Loader, loadAll, readContainer } from "@samesense/core";
import { loadWords } from "@samesense/wordnet/words";
import { LEXICON_FORMAT, TAGGER_FORMAT, type TaggerSections } from "./layout.js";
import type { LexiconSections } from "./lexicon.js";

export const lexiconFile = dataFile(
  "@samesense/tokenizer/compiled/lexicon.bin",
  () => new URL("../compiled/lexicon.bin", import.meta.url),
  (bytes) => readContainer<null, LexiconSections>(LEXICON_FORMAT, bytes).sections,
);

export const taggerFile = dataFile(
  "@samesense/tokenizer/data/tagger.bin",
  () => new URL("../data/tagger.bin", import.meta.url),
  (bytes) => {
    const { weights } = readContainer<unknown, TaggerSections>(TAGGER_FORMAT, bytes).sections;
    return new Int32Array(weights.buffer, weights.byteOffset, weights.length / 4);
  },
);

/** Fetches all that `phrases: false` needs, in a browser. */
export const loadTagger: Loader = (options) => loadAll([lexiconFile.load, taggerFile.load], options);

/** Fetches the tagger and WordNet's word list, in a browser. Node needs no loading. */
export const load: Loader = (options) => loadAll([loadTagger, loadWords], options);

/** Changes with the tagger or its lexicon, for telling when stored results are stale. */
export const modelChecksum = (): number => (lexiconFile.checksum() ^ taggerFile.checksum()) >>> 0;
