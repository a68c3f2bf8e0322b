import { lazy, memoize } from "@samesense/core";

/** Spellings that writers of Devanagari use freely for one another. */
const foldDevanagari = (word: string) =>
  word
    .replace(/[\u093c\u200c\u200d]/g, "")
    .replace(/ँ|[नमङञण]्(?=[क-घच-झट-ढत-धप-भस])/g, "ं")
    .replaceAll("ॉ", "ा")
    .replaceAll("ी", "ि")
    .replaceAll("ू", "ु");

const DEVANAGARI_ENDING = /(?<=..)(?:ि?य[ाोे]ं?|[ाि]?[एओई]ं?|(?<=[^्].)[तन][ािे]|[ािेो]ं?)$/;
/** Endings that are common in the languages of Europe. A stem keeps four letters. */
const ALPHABETIC_ENDING = /(?<=.{4})(?:e[nrsm]|[aeiou]s|[aeiounst]|[аеиоуыэюяйь]{1,2}|[ао]м|ов)$/;

const stems = lazy(() =>
  memoize(100_000, (word) => {
    const lower = word.toLowerCase();
    if (/^[\u0900-\u097f]/.test(lower)) return foldDevanagari(lower.normalize("NFD")).replace(DEVANAGARI_ENDING, "");
    return lower.normalize("NFC").replace(ALPHABETIC_ENDING, "");
  }),
);

/** A rough stem of a word in any language, so that its inflections are counted together. */
export const stemOf = (word: string): string => stems()(word);
