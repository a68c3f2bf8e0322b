import { packPhraseFilter, packStrings } from "@samesense/core";
import { PROFILE_FLAGS, PROFILE_SIZE, PROPER_NAME, type WordSections } from "../src/layout.js";
import { WORD_CLASSES } from "../src/word-class.js";
import { type Database, startsOf } from "./database.js";
import { irregularForms } from "./irregular-forms.js";

const TAGGED = { isTagged: true };

function compileProfiles({ words, senses, synsets }: Database) {
  const spellings = new Set(synsets.flatMap((synset) => synset.spellings));
  const rows = new Map<string, number>();
  const profiles: number[] = [];
  const wordProfiles = Uint16Array.from(words, (word, id) => {
    const profile = new Array<number>(PROFILE_SIZE).fill(0);
    for (const { synset, tagCount } of senses[id]) {
      profile[synsets[synset].classCode] += tagCount;
      profile[PROFILE_FLAGS] |= 1 << synsets[synset].classCode;
    }
    if (!spellings.has(word)) profile[PROFILE_FLAGS] |= PROPER_NAME;
    const row = rows.get(profile.join()) ?? rows.size;
    if (row === rows.size) profiles.push(...profile);
    rows.set(profile.join(), row);
    return row;
  });
  return { wordProfiles, profiles: Uint16Array.from(profiles) };
}

function compileIrregulars({ words, wordIds }: Database) {
  const basesByForm = new Map<string, Set<number>>();
  WORD_CLASSES.forEach((wordClass, code) => {
    for (const [form, base] of irregularForms(wordClass)) {
      const id = form === base ? words.length : wordIds.get(base);
      if (id !== undefined) basesByForm.set(form, (basesByForm.get(form) ?? new Set<number>()).add(id * 4 + code));
    }
  });
  const bases = [...basesByForm.values()].map((set) => [...set]);
  return {
    ...packStrings("irregular", [...basesByForm.keys()], TAGGED),
    irregularStarts: startsOf(bases),
    irregularBases: Uint32Array.from(bases.flat()),
  };
}

export function compileWords(database: Database): WordSections {
  const prefixes = database.words.flatMap((word) => [...word.matchAll(/ /g)].map(({ index }) => word.slice(0, index)));
  return {
    ...packStrings("word", database.words, TAGGED),
    ...packStrings("phraseStart", [...new Set(prefixes)], TAGGED),
    phraseFilter: packPhraseFilter(database.words),
    ...compileProfiles(database),
    ...compileIrregulars(database),
  };
}
