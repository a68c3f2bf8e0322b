import { type ContainerFormat, dataFile, readContainer, StringTable, type StringTableSections } from "@samesense/core";
import { baseForms } from "@samesense/wordnet/words";

export const SPELLINGS_FORMAT: ContainerFormat = {
  magic: "SSSP",
  version: 2,
  name: "spelling table",
  remedy: "Reinstall @samesense/normalizer.",
};

export type SpellingSections = StringTableSections<"british" | "american" | "name"> & {
  americanIds: Uint16Array;
  /** See inflections.ts. */
  inflections: Int32Array;
};

/** The number of letters to take from the end of a word, and those to put in their place. */
export type Edit = [dropped: number, ending: string];

export const spellingsFile = dataFile(
  "@samesense/normalizer/compiled/spellings.bin",
  () => new URL("../compiled/spellings.bin", import.meta.url),
  (bytes) => {
    const { meta: edits, sections } = readContainer<Edit[], SpellingSections>(SPELLINGS_FORMAT, bytes);
    const { americanIds, inflections } = sections;
    return {
      british: new StringTable("british", sections),
      american: new StringTable("american", sections),
      americanIds,
      inflections,
      edits,
      names: new StringTable("name", sections),
    };
  },
);

/** Whether a lower-case word is a name whose s is no plural ending. */
export const isNameInS = (word: string) => word.endsWith("s") && spellingsFile.get().names.indexOf(word) >= 0;

/** The two differences that new words still take: "tokenise", "recolour". */
const PRODUCTIVE =
  /(?<=[a-z]{3}[^aeiouw])is(?=(?:e[drs]?|ers|ing|ations?|able)$)|(?<=col|behavi|flav|fav|neighb|lab|hon)our/g;

/** The American spelling of a lower-case word. */
export function americanSpelling(word: string): string {
  const { british, american, americanIds } = spellingsFile.get();
  const id = british.indexOf(word);
  if (id >= 0) return american.at(americanIds[id]);
  if (!/is|our/.test(word)) return word;
  const guess = word.replace(PRODUCTIVE, (part) => (part === "is" ? "iz" : "or"));
  return guess === word || baseForms(word).length > 0 ? word : guess;
}
