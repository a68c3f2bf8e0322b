import { assertText, isStopWord } from "@samesense/core";
import { findNames } from "./find-entities.js";
import { LISTING, listingOf } from "./gazetteer.js";
import { CASING_SHIFT, FLAG, flagsOf, fold, hashKey, LISTED, MOSTLY_CAPITALISED } from "./lexicon.js";
import { model } from "./model.js";
import { standInFor } from "./stand-ins.js";

/** The lexicon's flags, with what the gazetteer adds to them. */
function knownFlagsOf(word: string): number {
  const { lexicon, gazetteer } = model.get();
  const listing = listingOf(gazetteer, hashKey(fold(word)));
  const gender = (listing & LISTING.female ? FLAG.female : 0) | (listing & LISTING.male ? FLAG.male : 0);
  const kinds = (gender ? FLAG.givenName : 0) | (listing & LISTING.company ? FLAG.organization : 0);
  return flagsOf(lexicon, word) | gender | kinds;
}

/**
 * The usual gender of a given name, or of the first word of a full name, in any case. `undefined` for a name that is
 * unlisted or common to both.
 */
export function nameGender(name: string): "female" | "male" | undefined {
  assertText(name, "name");
  const gender = knownFlagsOf(name.match(/[\p{L}\p{M}]+/u)?.[0] ?? "") & (FLAG.female | FLAG.male);
  return gender === FLAG.female ? "female" : gender === FLAG.male ? "male" : undefined;
}

/** Whether one word, in any case, is a known person, place or organisation, and not mainly an ordinary word. */
export function isKnownName(word: string): boolean {
  assertText(word, "word");
  const flags = knownFlagsOf(word);
  const key = word.toLowerCase();
  const isCalendarWord = /^(?:june|monday)$/.test(standInFor(key));
  if (flags & (FLAG.demonym | FLAG.title) || isStopWord(key) || isCalendarWord) return false;
  const casing = flags >> CASING_SHIFT;
  if (flags & LISTED && !(flags & FLAG.ordinary)) return casing === 0 || casing >= MOSTLY_CAPITALISED;
  if (casing <= MOSTLY_CAPITALISED) return false;
  // The lists miss many names, so for a word that is nearly always capitalised the network decides.
  return (flags & LISTED) !== 0 || findNames(`We know ${word[0].toUpperCase()}${key.slice(1)}.`).length > 0;
}
