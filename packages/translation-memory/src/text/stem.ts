import { lazy, memoize, shortHash } from "@samesense/core";
import { stemKey } from "../digest.js";
import { type Reading, WORD_WEIGHT } from "./sentence.js";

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
const ALPHABETIC_ENDING = /(?<=.{4})(?:e[nrsmt]|[aeiou]s|[aeiounst]|[аеиоуыэюяйь]{1,2}|[ао]м|ов)$/;
/** German and Dutch: "geöffnet" is a form of "öffnen". */
const PARTICIPLE = /^ge(.{4,}?)e?t(?:e[nrsm]?)?$/;

function stem(lower: string): string {
  if (/^[\u0900-\u097f]/.test(lower)) return foldDevanagari(lower.normalize("NFD")).replace(DEVANAGARI_ENDING, "");
  const word = lower.normalize("NFC");
  return PARTICIPLE.exec(word)?.[1] ?? word.replace(ALPHABETIC_ENDING, "");
}

/** A word of any language in lower case, with its rough stem as the key, under which its inflections are counted together. */
export function readTargetWord(word: string): Reading {
  const form = word.toLowerCase();
  const key = stem(form);
  return { form, key, id: shortHash(key), storeKey: stemKey(key), isContent: true, weight: WORD_WEIGHT };
}

const forms = lazy(() => memoize(100_000, readTargetWord));

/** As `readTargetWord`, for words that are asked about again and again. */
export const targetForm = (word: string) => forms()(word);

export const stemOf = (word: string): string => targetForm(word).key;
