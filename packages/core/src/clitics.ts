// "1990's" is a plural, but "MP3's" may be a possessive.
const CLITIC = /(?<=[a-z]{2})n['’]t$|(?<=[^\d'’])['’](?:s|m|d|re|ve|ll)$|(?<=[a-z]\d{1,16})['’]s$/i;
const isApostrophe = (unit: number) => unit === 0x27 || unit === 0x2019;

/** The length of the contraction or possessive that ends an English word, or 0: 3 for "didn't", 2 for "Anna's". */
export function cliticLength(word: string): number {
  const last = word.length - 1;
  if (last < 2 || !(isApostrophe(word.charCodeAt(last - 1)) || isApostrophe(word.charCodeAt(last - 2)))) return 0;
  return CLITIC.exec(word)?.[0].length ?? 0;
}
