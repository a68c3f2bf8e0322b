/** Letters whose mark changes the sound, as in IAST, and letters that Unicode does not take apart. */
const RESPELLINGS: Record<string, string> = {
  ā: "aa",
  ī: "ee",
  ū: "oo",
  ṛ: "ri",
  ś: "sh",
  ṣ: "sh",
  š: "sh",
  ş: "sh",
  č: "ch",
  ć: "ch",
  ç: "s",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ə: "a",
  ħ: "h",
  ŋ: "ng",
};

/** A run of Latin letters, with apostrophes and invisible characters inside it: O'Brien. */
export const LATIN_WORD = /((?:(?=\p{L})\p{sc=Latin}[\u0300-\u036f]*(?:['’\p{Cf}](?=\p{sc=Latin}))?)+)/u;

/** The places before a capital that follows a small letter: You|Tube. */
export const INNER_CAPITAL = /(?<=\p{Ll}\p{M}*)(?=\p{Lu})/u;

/** The nearest spelling in a to z. */
export function plainLetters(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z]/gu, (letter) => RESPELLINGS[letter] ?? letter.normalize("NFD").replace(/[^a-z]/gu, ""));
}
