import { assertText, dataFile, type Loader, readContainer, StringTable } from "@samesense/core";
import { assertId, PROFILE_FLAGS, PROFILE_SIZE, PROPER_NAME, WORDS_FORMAT, type WordSections } from "./layout.js";
import { classCode, type WordClass } from "./word-class.js";

const wordsFile = dataFile(
  "@samesense/wordnet/compiled/words.bin",
  () => new URL("../compiled/words.bin", import.meta.url),
  (bytes) => {
    const { sections } = readContainer<null, WordSections>(WORDS_FORMAT, bytes);
    return {
      sections,
      words: new StringTable("word", sections),
      phraseStarts: new StringTable("phraseStart", sections),
      irregulars: new StringTable("irregular", sections),
    };
  },
);

/** Fetches the word list. Node needs none of the loaders. */
export const loadWords: Loader = wordsFile.load;

function profileField(word: number, field: number): number {
  if (word === -1) return 0;
  const { wordProfiles, profiles } = wordsFile.get().sections;
  assertId(word, wordProfiles.length, "word");
  return profiles[wordProfiles[word] * PROFILE_SIZE + field];
}

/** The id of a base form, or -1. Words are in lower case, with spaces between the parts of a term. */
export function wordId(word: string): number {
  assertText(word, "word");
  return wordsFile.get().words.indexOf(word);
}

export function wordAt(word: number): string {
  assertId(word, wordCount(), "word");
  return wordsFile.get().words.at(word);
}

/** Word ids run from 0 up to this number, in alphabetical order. */
export function wordCount(): number {
  return wordsFile.get().words.size;
}

/** Whether the word with this id has a sense in the class. */
export function hasClass(word: number, wordClass: WordClass): boolean {
  return (profileField(word, PROFILE_FLAGS) & (1 << classCode(wordClass))) !== 0;
}

/** Whether WordNet lists exactly this lower-case form. For inflected words, see `baseForms`. */
export function hasWord(word: string, wordClass?: WordClass): boolean {
  return wordClass === undefined ? wordId(word) >= 0 : hasClass(wordId(word), wordClass);
}

/** How often the word's senses in this class occur in the sense-tagged SemCor corpus. Most words have 0. */
export function tagCount(word: number, wordClass: WordClass): number {
  return profileField(word, classCode(wordClass));
}

/** Whether WordNet only ever writes the word with a capital: true of "london", false of "turkey". */
export function isProperName(word: number): boolean {
  return (profileField(word, PROFILE_FLAGS) & PROPER_NAME) !== 0;
}

/** Whether a longer term begins with these whole words, as "united states of america" does with "united states". */
export function isPhraseStart(prefix: string): boolean {
  assertText(prefix, "prefix");
  return wordsFile.get().phraseStarts.indexOf(prefix) >= 0;
}

/** The first two words of every term, for `mayOpenPhrase` in `@samesense/core`. */
export const phraseFilter = (): Int32Array => wordsFile.get().sections.phraseFilter;

export const isIrregular = (form: string) => wordsFile.get().irregulars.indexOf(form) >= 0;

/** The listed bases of an irregular form in one class. A word that only looks inflected is listed as its own base. */
export function irregularBases(form: string, wordClass: WordClass): string[] {
  const { irregulars, sections, words } = wordsFile.get();
  const row = irregulars.indexOf(form);
  const bases: string[] = [];
  if (row < 0) return bases;
  for (let i = sections.irregularStarts[row]; i < sections.irregularStarts[row + 1]; i++) {
    const base = sections.irregularBases[i];
    if ((base & 3) === classCode(wordClass)) bases.push(base >> 2 === words.size ? form : words.at(base >> 2));
  }
  return bases;
}
