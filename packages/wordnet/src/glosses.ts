import { dataFile, type Loader, lazy, readContainer } from "@samesense/core";
import { assertId, GLOSSES_FORMAT, type GlossSections } from "./layout.js";

export const glossesFile = dataFile(
  "@samesense/wordnet/compiled/glosses.bin",
  // Vite copies the data of every module that it reads, used or not. So only load.ts shows it this file.
  () => new URL(/* @vite-ignore */ "../compiled/glosses.bin", import.meta.url),
  (bytes) => readContainer<null, GlossSections>(GLOSSES_FORMAT, bytes).sections,
);

/** Fetches the glosses, which Vite does not copy for this loader: give it `read`, or use the main entry's. */
export const loadGlosses: Loader = glossesFile.load;

const decoder = lazy(() => new TextDecoder());

/** The synset's definition, followed by any examples in double quotes. */
export function glossOf(synset: number): string {
  const { starts, text } = glossesFile.get();
  assertId(synset, starts.length - 1, "synset");
  return decoder().decode(text.subarray(starts[synset], starts[synset + 1]));
}
