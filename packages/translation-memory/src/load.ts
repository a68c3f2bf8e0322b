import { type Loader, loadAll } from "@samesense/core";
import { load as loadSearch } from "@samesense/search";
import { load as loadTransliterator } from "@samesense/transliterator";

/** Fetches the data. A browser awaits this before any other call; Node needs no call. */
export const load: Loader = (options) => loadAll([loadSearch, loadTransliterator], options);
