import type { Model } from "./models.js";

const MAX_INITIALISM_LETTERS = 5;
const SURE = 0.95;
const LIKELY = 0.75;

/** Consonants that can begin a word, then vowels with few consonants between and after them. */
const PRONOUNCEABLE =
  /^(?:[^aeiou]h?|[bcfgkps]h?l|[bcdfgkpstv]h?r|s[ckmnptvw]r?|[djkt][wy]|sch|chh)?(?:[aeiouy]+(?:[^aeiouy]h?){0,2})+$/;
const CLOSED_SYLLABLE = /^[^aeiou][aeiouy][^aeiou]$/;

const isCapitals = (word: string) => word === word.toUpperCase();

/** Capitals that are plainly a word show that the whole text is merely written in capitals. */
export const isShouted = (word: string, latin: string) =>
  isCapitals(word) && latin.length > 3 && (latin.length > MAX_INITIALISM_LETTERS || PRONOUNCEABLE.test(latin));

/** How likely a word is to be said letter by letter, 0 to 1. These are rules of thumb, not learnt figures. */
export function initialismChance(word: string, latin: string, model: Model, isTextShouted: boolean): number {
  if (latin.length === 1) return SURE;
  if (model.meta.abbreviations.some(([short]) => short === latin)) {
    return isCapitals(word) && !isTextShouted ? LIKELY : 1 - LIKELY;
  }
  if (latin.length > 3 && model.knownNames.has(latin)) return 0;
  const { list } = model.speller();
  const hasVowel = /[aeiouy]/.test(latin);
  if (!isCapitals(word)) return hasVowel || list.find(latin).length > 0 ? 0 : SURE;
  if (!hasVowel) return SURE;
  if (latin.length > MAX_INITIALISM_LETTERS) return 0;
  const listed = list.find(latin);
  if (latin.length > 3) return listed.length > 0 || PRONOUNCEABLE.test(latin) ? 1 - SURE : LIKELY;
  const isWord =
    CLOSED_SYLLABLE.test(latin) ||
    (latin.length === 3 && listed.some(({ isName }) => isName)) ||
    (isTextShouted && listed.length > 0);
  return isWord ? 1 - LIKELY : LIKELY;
}
