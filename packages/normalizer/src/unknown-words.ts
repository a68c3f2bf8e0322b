import { baseForms, hasWord, regularStems, type WordClass } from "@samesense/wordnet/words";

const PREFIX = /^(?:re|un|de|dis|mis|pre|non|sub|over|under|out|co|up|down|auto|multi|inter|super|micro|mega|cyber)/;

/** The shortest last part of a compound that is trusted to inflect as it does alone. */
const MIN_HEAD_LENGTH = 4;

/** Stems that English would not leave without a silent e: "tokeniz", "curat", "googl". */
const NEEDS_E =
  /(?:[cvu]|[^z]z|[^s]s|[^aeiourlw]l|[dr]g|[^aeo]at|[^aeiou](?:[aiou][kdb]|[ai][mn]|[aiu]r|ut|ag|[ao]p|yp))$/;

function guessedStem(word: string, wordClass: WordClass): string | undefined {
  if (word.endsWith("s")) {
    if (/(?:ss|us|sis|tis|ics|'s)$/.test(word) || word.length < 4) return undefined;
    if (/(?:ss|x|zz|[cs]h)es$/.test(word)) return word.slice(0, -2);
    // New words in -ies are nearly all pet forms ("selfies", "hoodies"), unless they have a Latin ending.
    return /(?:it|nc|or|ar|og|ph|if)ies$/.test(word) ? `${word.slice(0, -3)}y` : word.slice(0, -1);
  }
  const stem = wordClass === "verb" ? /^(.*[aeiouy].*)(?:ed|ing)$/.exec(word)?.[1] : undefined;
  if (stem === undefined || stem.length < 3) return undefined;
  if (/([bdgkmnprtv])\1$/.test(stem)) return stem.slice(0, -1);
  if (stem.endsWith("i") && word.endsWith("ed")) return `${stem.slice(0, -1)}y`;
  return NEEDS_E.test(stem) ? `${stem}e` : stem;
}

/** A known last part decides: "re-routed", "unfollowed", "grandchildren", "counterparties". */
export function compoundBase(word: string, wordClass: WordClass): string | undefined {
  const baseFrom = (at: number) => {
    const [base] = baseForms(word.slice(at), wordClass);
    return base === undefined || (wordClass === "noun" && base.length < 3) ? undefined : word.slice(0, at) + base;
  };
  const marked = word.lastIndexOf("-") + 1 || PREFIX.exec(word)?.[0].length;
  const base = marked && word.length - marked >= 3 ? baseFrom(marked) : undefined;
  if (base) return base;
  for (let at = 3; at <= word.length - MIN_HEAD_LENGTH; at++) {
    const base = hasWord(word.slice(0, at)) ? baseFrom(at) : undefined;
    if (base) return base;
  }
  return undefined;
}

/** The base of a lower-case noun or verb that WordNet lacks in that class, or the word itself. */
export function guessBase(word: string, wordClass: "noun" | "verb"): string {
  if (!/^[a-z][a-z\d-]*$/.test(word)) return word;
  // Nouns become verbs freely, and the reverse: "texted", "confirms".
  const converted = regularStems(word, wordClass).filter((stem) => stem.length > 2 && hasWord(stem));
  return converted.at(-1) ?? compoundBase(word, wordClass) ?? guessedStem(word, wordClass) ?? word;
}
