import { assertText, describeValue, type PartOfSpeech, SamesenseError } from "@samesense/core";
import {
  baseForms,
  hasClass,
  hasWord,
  isProperName,
  mayBeInflected,
  tagCount,
  type WordClass,
  wordClassOf,
  wordId,
} from "@samesense/wordnet/words";
import { listedLemma, uninflectedWords } from "./closed-class.js";
import { foldCharacters } from "./match-key.js";
import { isNameInS } from "./spellings.js";
import { compoundBase, guessBase } from "./unknown-words.js";

export const TAGS: readonly string[] =
  "NOUN PUNCT VERB PRON ADP DET PROPN ADJ AUX ADV CCONJ PART NUM SCONJ X INTJ SYM".split(" ");

/** Longer than any English word or WordNet term. */
const MAX_WORD_LENGTH = 80;

/** Plurals with a meaning of their own, which UD English leaves as they are. */
const PLURAL_ONLY =
  /^(?:regards|media|data|goods|grounds|contents|manners|savings|supplies|finances|earnings|surroundings|belongings|outskirts|proceeds|remains|troops)$/;

/** Names that are counted: "Americans", "Democrats", "Fridays". Others in -s are names of their own: "Peters". */
export const COUNTED_NAME = /(?:day|ist|ite|crat|ian|jew|kurd)$/;

const isInflectedVerb = (word: string, base: string | undefined): base is string =>
  base !== undefined && base !== word && !word.endsWith("s");

function nounBase(word: string): string | undefined {
  if (PLURAL_ONLY.test(word)) return word;
  const bases = baseForms(word, "noun");
  // WordNet lists many plain plurals for one special sense: "peanuts", "stairs", "brakes".
  const singular = bases[0] === word && !word.endsWith("ics") && !isProperName(wordId(word)) ? bases[1] : undefined;
  return singular !== undefined && word.endsWith("s") && !isProperName(wordId(singular)) ? singular : bases[0];
}

/** Taggers take any capitalised word for a name: "Deleted", "Best", "Screenshots". */
function mistakenNameBase(word: string): string {
  const [verb] = hasWord(word) ? [] : baseForms(word, "verb");
  // The form of a rare verb is more likely a surname: "Manning".
  if (verb !== undefined && (tagCount(wordId(verb), "verb") > 2 || /...ed$|s$/.test(word))) return verb;
  if (hasWord(word) || !word.endsWith("s")) return word;
  return COUNTED_NAME.test(word.slice(0, -1)) ? word.slice(0, -1) : (compoundBase(word, "noun") ?? word);
}

/** The base of a name, were it not in the list of names that end in s. */
export function nameBase(word: string): string {
  const id = wordId(word);
  if (word.length < 4 || isProperName(id) || (id >= 0 && word.includes(" "))) return word;
  const [adjective = word] = baseForms(word, "adjective");
  if (adjective !== word && tagCount(wordId(adjective), "adjective") > 50) return adjective;
  const base = nounBase(word);
  if (base === undefined) return mistakenNameBase(word);
  const baseId = wordId(base);
  if (!isProperName(baseId)) return word.endsWith("s") || tagCount(baseId, "noun") > 50 ? base : word;
  return word.endsWith("s") && (hasClass(baseId, "adjective") || COUNTED_NAME.test(base)) ? base : word;
}

function baseInClass(word: string, wordClass: WordClass): string {
  const base = wordClass === "noun" ? nounBase(word) : baseForms(word, wordClass)[0];
  if (base !== undefined) return word === "lay" ? word : base;
  if (wordClass === "verb") return word.endsWith("s") ? (nounBase(word) ?? guessBase(word, "verb")) : verbOrOther(word);
  // The word has no sense in its tagged class, so the tag is probably wrong. Participles do serve as adjectives.
  const [other] = baseForms(word);
  if (wordClass !== "noun" && isInflectedVerb(word, other) && /(?:ed|ing)$/.test(word)) return word;
  return other ?? (wordClass === "noun" ? guessBase(word, "noun") : word);
}

function verbOrOther(word: string): string {
  const guess = guessBase(word, "verb");
  const [other] = baseForms(word);
  // "Morning" and "hundred" are no verb forms, whatever the tag says.
  return other !== undefined && (other !== word || hasWord(word, "noun") || !hasWord(guess)) ? other : guess;
}

function baseWithoutTag(word: string): string {
  if (PLURAL_ONLY.test(word) && !hasWord(word.slice(0, -1), "verb")) return word;
  const [base] = baseForms(word);
  if (base === word && word.endsWith("s")) return nounBase(word) ?? word;
  return base ?? guessBase(word, word.endsWith("s") ? "noun" : "verb");
}

function baseOf(word: string, tag: string): string {
  if (tag !== "" && tag !== "PROPN" && !wordClassOf(tag)) return word;
  if (!mayBeInflected(word) || uninflectedWords().has(word)) return word;
  // "Sanders" is a name or a tool, but "starbucks" is a name however it is written.
  if (isNameInS(word) && (tag === "PROPN" || baseForms(word).length === 0)) return word;
  if (tag === "") return baseWithoutTag(word);
  return tag === "PROPN" ? nameBase(word) : baseInClass(word, wordClassOf(tag) as WordClass);
}

/** Spells `base` as `word` is spelt, capitals and accents included, for as long as the two agree. */
function inSpellingOf(word: string, folded: string, base: string): string {
  if (base === folded) return word;
  if (word.length !== folded.length) return base;
  let shared = 0;
  while (shared < base.length && base[shared] === folded[shared]) shared++;
  const ending = base.slice(shared);
  return word.slice(0, shared) + (word === word.toUpperCase() ? ending.toUpperCase() : ending);
}

/** "US", "IS" and "WAS" as names are not the pronoun and verbs. */
const isAcronym = (word: string, tag: string) =>
  word.length < 4 && tag === "PROPN" && /^(?:US|IS|ME|AN|ITS|I)$/.test(word);

const isShortAcronym = (word: string, tag: string) => word.length <= 4 && tag === "PROPN" && /^[A-Z]{2,}$/.test(word);

function lemmaByShape(word: string): string | undefined {
  if (/^\d{1,3}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?$/.test(word)) return word.replaceAll(",", "");
  if (/^\d+0['’]s$/.test(word)) return word.replace(/['’]/, "");
  if (/^[A-Z][A-Z\d]+s$/.test(word)) return word.slice(0, -1);
  // Numbers, symbols, addresses and placeholders are not inflected, and their case may matter.
  return /^['’]?\p{L}[\p{L}\p{M}\p{Cf}\d\s'’.‐‑-]*$/u.test(word) ? undefined : word;
}

/** `lemmatize` without its checks. The empty tag stands for none. */
export function lemmaOf(word: string, tag: string): string {
  if (word.length > MAX_WORD_LENGTH || isAcronym(word, tag || "PROPN")) return word;
  // Most words are plain letters, and need none of the patterns or folding below.
  const isPlain = /^[A-Za-z][a-z]*$/.test(word);
  const lowerCase = isPlain && word.charCodeAt(0) >= 0x61 ? word : word.toLowerCase();
  const listed = listedLemma(lowerCase, tag);
  if (listed !== undefined) return listed;
  const fixed = isPlain ? undefined : lemmaByShape(word);
  if (fixed !== undefined) return fixed;

  const composed = isPlain ? word : word.normalize("NFC").replace(/\s+/g, " ");
  const folded = isPlain ? lowerCase : foldCharacters(composed);
  const base = isShortAcronym(word, tag) ? folded : baseOf(folded, tag);
  return inCaseOf(inSpellingOf(composed, folded, base), word === lowerCase, base, tag);
}

/** Only a name keeps its capital. */
function inCaseOf(lemma: string, isLowerCase: boolean, base: string, tag: string): string {
  if (isLowerCase || tag === "PROPN") return lemma;
  const isName = (tag === "" || tag === "ADJ" || tag === "NOUN") && isProperName(wordId(base));
  return isName ? lemma : lemma.toLowerCase();
}

/** `lemmaOf` a word of ASCII letters that has no listed lemma and is no acronym's plural, given its base. */
export function lemmaWithBase(word: string, lowerCase: string, base: string, tag: string): string {
  return isShortAcronym(word, tag) ? word : inCaseOf(inSpellingOf(word, lowerCase, base), false, base, tag);
}

export function unknownTag(pos: unknown): SamesenseError {
  const message = `pos must be a Universal Dependencies tag (${TAGS.join(", ")}), but is ${describeValue(pos)}.`;
  return new SamesenseError("INVALID_INPUT", message);
}

/**
 * The dictionary form of a word or term, as Universal Dependencies English gives it: in lower case, except for names.
 * Without `pos`, the likeliest reading is taken: "saw" gives "see".
 */
export function lemmatize(word: string, pos?: PartOfSpeech): string {
  assertText(word, "word");
  if (pos !== undefined && !TAGS.includes(pos)) throw unknownTag(pos);
  return lemmaOf(word, pos ?? "");
}
