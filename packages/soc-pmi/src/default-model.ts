import { dataFile, type Loader, loadAll } from "@samesense/core";
import { loadWords } from "@samesense/wordnet/words";
import { loadSocPmi, type SharedNeighbour, type SocPmiModel } from "./model.js";

const file = dataFile(
  "@samesense/soc-pmi/data/english.bin",
  () => new URL("../data/english.bin", import.meta.url),
  loadSocPmi,
);

/** Fetches the English model and WordNet's word list. Browsers await it once; Node needs no call. */
export const load: Loader = (options) => loadAll([file.load, loadWords], options);

/** The English model that comes with the package. */
export function defaultSocPmi(): SocPmiModel {
  return file.get();
}

/** How related two English words are, 0 to 1; `undefined` if either of two different words is unknown. */
export function socPmi(a: string, b: string): number | undefined {
  return file.get().similarity(a, b);
}

/** The shared neighbours behind `socPmi`, largest contribution first; `undefined` for an unknown word. */
export function explainSocPmi(a: string, b: string): SharedNeighbour[] | undefined {
  return file.get().explain(a, b);
}
