import { dataFile, lazy, readContainer } from "@samesense/core";
import { assertId, GLOSSES_FORMAT, type GlossSections } from "./layout.js";

export const glossesFile = dataFile(
  "@samesense/wordnet",
  new URL("../compiled/glosses.bin", import.meta.url),
  (bytes) => readContainer<null, GlossSections>(GLOSSES_FORMAT, bytes).sections,
);

const decoder = lazy(() => new TextDecoder());

/** The synset's definition, followed by any examples in double quotes. */
export function glossOf(synset: number): string {
  const { starts, text } = glossesFile.get();
  assertId(synset, starts.length - 1, "synset");
  return decoder().decode(text.subarray(starts[synset], starts[synset + 1]));
}
