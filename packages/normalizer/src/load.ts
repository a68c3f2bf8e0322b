import { type Loader, loadAll } from "@samesense/core";
import { loadWords } from "@samesense/wordnet/words";
import { spellingsFile } from "./spellings.js";

/** Fetches WordNet's word list and the spelling table in a browser. Node does not need it. */
export const load: Loader = (options) => loadAll([loadWords, spellingsFile.load], options);
