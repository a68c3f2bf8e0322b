import { type LexemeKind, lazy } from "@samesense/core";
import { fold, piecesOf } from "./clitics.js";
import { tagBits } from "./layout.js";
import { entryIndex, formHash, formShift, plainForm } from "./lexicon.js";
import { lexiconFile } from "./load.js";
import { FOREIGN, HASTY, traitsOf } from "./traits.js";

export const UNCASED = 0;
export const LOWER = 1;
export const CAPITALISED = 2;
export const UPPER = 3;
const MIXED = 4;

/** All that follows from a token's spelling alone. The fields that every token reads come first, to share a cache line. */
export interface Word {
  /** The letters, as the cache packs them. */
  head: number;
  tail: number;
  length: number;
  text: string;
  /** See `Spelling`. */
  memo: unknown;
  /** Where the written word is several tokens. */
  pieces: Word[] | undefined;
  traits: number;
  /** `LOWER`, `UPPER` and so on. */
  casing: number;
  /** The tagger's notes: the `settingOf` that it last met the word in, and the tag (or -1) and sums that it got there. */
  setting: number;
  sureTag: number;
  sumsId: number;
  /** Its `formHash` and `formShift`. */
  form: number;
  shift: number;
  /** These five are hashes for the tagger. */
  tagSet: number;
  ranking: number;
  suffix: number;
  prefix: number;
  shape: number;
  /** One bit for each tag that it may take. */
  allowedTags: number;
  folded: string;
  standsFor: string;
  /** For one of several pieces, the folded whole. */
  whole: string;
  /** Filled when phrases are first looked for, since it needs WordNet. */
  stems: string[] | undefined;
}

const NUMBER_TAGS = tagBits("NUM");
const STOP_TAGS = tagBits("PUNCT");
const SIGN_TAGS = tagBits("PUNCT", "SYM", "PART", "CCONJ", "ADP", "NOUN");
const WORD_TAGS = 0xffff & ~tagBits("PUNCT", "SYM");

/** Common words with one tag. */
const SURE_TAGS = new Map([
  ...["the", "an"].map((word) => [word, tagBits("DET")] as const),
  ...["and", "or"].map((word) => [word, tagBits("CCONJ")] as const),
  ...["he", "she", "we", "they", "him", "them", "his", "our"].map((word) => [word, tagBits("PRON")] as const),
]);

/** The casing of a word of ASCII letters, and `UNCASED` for any other. */
function plainCasingOf(text: string): number {
  let capitals = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if ((unit | 0x20) < 0x61 || (unit | 0x20) > 0x7a) return UNCASED;
    if (unit < 0x61) capitals++;
  }
  if (capitals === 0) return text === "" ? UNCASED : LOWER;
  return capitals === 1 && text.charCodeAt(0) < 0x61 ? CAPITALISED : capitals === text.length ? UPPER : MIXED;
}

function casingOf(text: string): number {
  if (!/\p{Lu}/u.test(text)) return /\p{Ll}/u.test(text) ? LOWER : UNCASED;
  if (/^\p{Lu}\P{Lu}*$/u.test(text)) return CAPITALISED;
  return /\p{Ll}/u.test(text) ? MIXED : UPPER;
}

function allowedTagsOf(folded: string): number {
  if (/\p{L}/u.test(folded)) return WORD_TAGS;
  if (/\p{N}/u.test(folded)) return /^\W?[\p{N}.,:/-]+$/u.test(folded) ? NUMBER_TAGS : WORD_TAGS;
  return /^[.,;!?"“”()[\]…।]+$/.test(folded) ? STOP_TAGS : SIGN_TAGS;
}

/** Up to four characters as one number, seven bits each, with the last lowest. */
function packed(form: string, start: number, end: number): number {
  let bits = 0;
  for (let i = Math.max(start, 0); i < end && i < form.length; i++) bits = (bits << 7) | (form.charCodeAt(i) & 0x7f);
  return bits;
}

function describe(text: string, folded: string, standsFor: string, whole: string, plainCasing: number): Word {
  const { entries } = lexiconFile.get();
  const isPlain = plainCasing !== UNCASED;
  const form = isPlain ? standsFor : plainForm(standsFor);
  const hash = formHash(form);
  let classes = entries[entryIndex(entries, hash) + 1];
  // "re-read" behaves as "read" does.
  if (classes === 0 && !isPlain) {
    classes = entries[entryIndex(entries, formHash(form.slice(form.lastIndexOf("-") + 1))) + 1];
  }
  const isForeign = !isPlain && /\p{L}/u.test(folded) && !/\p{Script=Latin}/u.test(folded);
  const traits = isForeign ? FOREIGN : traitsOf(standsFor);
  return {
    head: 0,
    tail: 0,
    length: text.length,
    text,
    memo: undefined,
    pieces: undefined,
    traits,
    casing: isPlain ? plainCasing : casingOf(text),
    setting: -1,
    sureTag: -1,
    sumsId: 0,
    form: hash,
    shift: formShift(form),
    tagSet: classes >>> 16,
    ranking: classes & 0xffff,
    suffix: packed(form, form.length - 4, form.length),
    prefix: packed(form, 0, 3),
    shape: isPlain ? Math.min(form.length, 5) : formHash(form.replace(/\p{L}+/gu, "a").replace(/0+/g, "0")),
    allowedTags: isPlain ? (traits && SURE_TAGS.get(form)) || WORD_TAGS : allowedTagsOf(folded),
    folded,
    standsFor,
    whole,
    stems: undefined,
  };
}

export function wordOf(text: string): Word {
  const casing = plainCasingOf(text);
  const folded = casing === LOWER ? text : casing === UNCASED ? fold(text) : text.toLowerCase();
  const word = describe(text, folded, folded, folded, casing);
  if (casing !== UNCASED && !(word.traits & HASTY)) return word;
  word.pieces = piecesOf(text, folded)?.map(({ text, standsFor }) =>
    describe(text, fold(text), standsFor, folded, plainCasingOf(standsFor) && plainCasingOf(text)),
  );
  return word;
}

const standIn = (text: string, allowedTags: number): Word =>
  Object.assign(wordOf(text), { allowedTags, folded: "", standsFor: "", whole: "" });
const standIns = lazy(() => ({
  name: standIn("Smith", tagBits("PROPN")),
  count: standIn("5", NUMBER_TAGS),
  face: standIn(":)", tagBits("SYM")),
}));

/** What the tagger sees in place of an address, a placeholder or an emoji. */
export function standInFor(kind: LexemeKind, text: string): Word {
  const { name, count, face } = standIns();
  if (kind === "emoji" || kind === "tag") return face;
  return kind === "placeholder" && /^%(?:[^A-Za-z]*|\(.*\)[^A-Za-z]*)[hlz]*[diuf]$|\b(?:count|n|num)\b/.test(text)
    ? count
    : name;
}
