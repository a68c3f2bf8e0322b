import { type Loader, loadAll } from "@samesense/core";
import { glossesFile } from "./glosses.js";
import { graphFile } from "./graph.js";
import { wordsFile } from "./words.js";

/** Fetches the word list in a browser. Node needs none of the loaders. */
export const loadWords: Loader = (options) => wordsFile.load(options);

/** Fetches the graph, and the word list that its ids refer to. */
export const loadGraph: Loader = (options) => loadAll([wordsFile.load, graphFile.load], options);

/** Fetches the glosses alone. */
export const loadGlosses: Loader = (options) => glossesFile.load(options);

/** Fetches all three files. */
export const load: Loader = (options) => loadAll([loadGraph, loadGlosses], options);
