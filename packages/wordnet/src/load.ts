import { type Loader, loadAll } from "@samesense/core";
import { glossesFile } from "./glosses.js";
import { loadGraph } from "./graph.js";

/** Fetches the glosses alone. */
export const loadGlosses: Loader = (options) =>
  glossesFile.loadFrom(() => new URL("../compiled/glosses.bin", import.meta.url), options);

/** Fetches all three files. */
export const load: Loader = (options) => loadAll([loadGraph, loadGlosses], options);
