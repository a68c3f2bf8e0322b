import type { WordClass } from "./word-class.js";

/** One syllable that ends in one vowel and one consonant doubles it: "hoping" cannot come from "hop". */
const MUST_DOUBLE = /^(?:qu|[^aeiou])*[aeiou][bdgklmnprt]$/;
const DOUBLED = /[aeiouy]([bcdfgklmnprstvz])\1$/;

function withoutS(word: string, wordClass: WordClass): string[] {
  if (word.length < 3 || !word.endsWith("s") || word.endsWith("ss")) return [];
  const stems = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) stems.push(word.slice(0, -2));
  if (/[aeiou](?:ss|zz)es$/.test(word) && wordClass === "verb") stems.push(word.slice(0, -3));
  if (word.endsWith("ies")) stems.push(`${word.slice(0, -3)}y`);
  return stems;
}

/** Undoes the spelling changes before -ed, -ing, -er and -est. */
function withoutVowelSuffix(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix) || word.length < suffix.length + 2) return [];
  const stem = word.slice(0, -suffix.length);
  const isIng = suffix === "ing";
  const stems: string[] = [];
  if (!(isIng && stem.endsWith("e"))) stems.push(`${stem}e`);
  if (!MUST_DOUBLE.test(stem) && (isIng || !stem.endsWith("e"))) stems.push(stem);
  if (DOUBLED.test(stem) || stem.endsWith("ick")) stems.push(stem.slice(0, -1));
  if (!isIng && stem.endsWith("i")) stems.push(`${stem.slice(0, -1)}y`);
  return stems;
}

/** Every spelling of which `word` could be a regular inflection, whether or not it is a word. */
export function regularStems(word: string, wordClass: WordClass): string[] {
  switch (wordClass) {
    case "noun":
      // Morphy's rule for measures, whose plural may stand inside: "spoonsful", "boxesful".
      if (word.endsWith("sful")) return withoutS(word.slice(0, -3), wordClass).map((stem) => `${stem}ful`);
      return word.endsWith("men") ? [`${word.slice(0, -2)}an`] : withoutS(word, wordClass);
    case "verb":
      if (word.endsWith("s")) return withoutS(word, wordClass);
      return withoutVowelSuffix(word, word.endsWith("d") ? "ed" : "ing");
    default:
      return withoutVowelSuffix(word, word.endsWith("r") ? "er" : "est");
  }
}
