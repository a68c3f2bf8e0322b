import { assertText } from "@samesense/core";
import { regularStems } from "./suffixes.js";
import { WORD_CLASSES, type WordClass } from "./word-class.js";
import { hasClass, irregularBases, isIrregular, tagCount, wordId } from "./words.js";

/** WordNet's longest term has 71 characters. */
const MAX_TERM_LENGTH = 80;

/** What can follow the head of a compound noun: "mothers-in-law", "attorneys general", "runners-up". */
const AFTER_HEAD = /^(?:of|in|at|on|by|up|to|de|general|martial|public|laureate|apparent|elect)$/;

function stemsOfWord(word: string, wordClass: WordClass): string[] {
  const listed = irregularBases(word, wordClass);
  return listed.length > 0 ? listed : regularStems(word, wordClass);
}

/** A term inflects one of its words: "ice creams", "gave up", "cross-examined". */
function stemsOf(term: string, wordClass: WordClass): string[] {
  if (!term.includes(" ") && !term.includes("-")) return stemsOfWord(term, wordClass);
  const parts = term.split(/([ -])/);
  const stems = irregularBases(term, wordClass);
  for (let i = 0; i < parts.length; i += 2) {
    const isHead = i === parts.length - 1 || (wordClass === "noun" ? AFTER_HEAD.test(parts[i + 2]) : i === 0);
    if (!isHead) continue;
    for (const stem of stemsOfWord(parts[i], wordClass)) stems.push(parts.with(i, stem).join(""));
  }
  return stems;
}

/** False for a lower-case word that can be no base's form but its own, as most are. Far quicker than `baseForms`. */
export const mayBeInflected = (word: string): boolean =>
  /(?:s|ed|ing|er|est|men|sful)$|[^a-z]/.test(word) || isIrregular(word);

/** Roughly the share of a base's uses that take this form, so that "owner" is not first of all "more own". */
function formShare(form: string, wordClass: WordClass): number {
  if (wordClass === "noun") return 0.4;
  if (wordClass !== "verb") return 0.02;
  return form.endsWith("s") || form.endsWith("ing") ? 0.2 : 0.5;
}

/**
 * The WordNet words of which `word` is a form, likeliest first: "leaves" gives "leave" and "leaf". A word that is
 * itself listed is among them. Empty for an unknown word.
 */
export function baseForms(word: string, wordClass?: WordClass): string[] {
  assertText(word, "word");
  if (word.length > MAX_TERM_LENGTH) return [];
  const form = word.toLowerCase();
  const formId = wordId(form);
  const found: { base: string; weight: number }[] = [];
  const add = (base: string, weight: number) => {
    const known = found.find((entry) => entry.base === base);
    if (known) known.weight += weight;
    else found.push({ base, weight });
  };
  for (const each of wordClass === undefined ? WORD_CLASSES : [wordClass]) {
    if (hasClass(formId, each)) add(form, tagCount(formId, each) + 1);
    const share = wordClass === undefined ? formShare(form, each) : 1;
    for (const stem of stemsOf(form, each)) {
      const id = stem === form ? -1 : wordId(stem);
      if (hasClass(id, each)) add(stem, (tagCount(id, each) + 1) * share);
    }
  }
  if (found.length > 1) found.sort((a, b) => b.weight - a.weight);
  return found.map(({ base }) => base);
}
