import { hashText, isStopWord, type LexemeKind, lazy } from "@samesense/core";
import { fold, piecesOf } from "./clitics.js";
import { tagBits } from "./layout.js";
import { lexiconFile } from "./load.js";

export const [UNCASED, LOWER, CAPITALISED, UPPER] = [0, 1, 2, 3];
const MIXED = 4;

export interface Stems {
  /** The folded word itself, then the nouns that it is a plural of. */
  nouns: string[];
  /** Whether a WordNet term starts with one of those. */
  opensTerm: boolean;
}

/** All that follows from a token's spelling alone. The numbers are hashes for the tagger, except where stated. */
export interface Word {
  text: string;
  folded: string;
  standsFor: string;
  /** Where the written word is several tokens. */
  pieces: Word[] | undefined;
  /** For such a piece, the folded whole. */
  whole: string;
  isStopWord: boolean;
  isForeign: boolean;
  /** One bit for each tag that it may take. */
  allowedTags: number;
  /** `LOWER`, `UPPER` and so on. */
  casing: number;
  form: number;
  tagSet: number;
  ranking: number;
  shape: number;
  prefix: number;
  suffix2: number;
  suffix3: number;
  suffix4: number;
  /** Filled when phrases are first looked for, since it needs WordNet. */
  stems: Stems | undefined;
}

const CACHE_BITS = 16;
const MAX_CACHED_LENGTH = 64;
const NUMBER_TAGS = tagBits("NUM");
const STOP_TAGS = tagBits("PUNCT");
const SIGN_TAGS = tagBits("PUNCT", "SYM", "PART", "CCONJ", "ADP", "NOUN");
const WORD_TAGS = 0xffff & ~tagBits("PUNCT", "SYM");

/** Common words with one tag skip the model. */
const SURE_TAGS = new Map([
  ...["the", "an"].map((word) => [word, tagBits("DET")] as const),
  ...["and", "or"].map((word) => [word, tagBits("CCONJ")] as const),
  ...["he", "she", "we", "they", "him", "them", "his", "our"].map((word) => [word, tagBits("PRON")] as const),
]);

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

function describe(text: string, folded: string, standsFor: string, whole: string): Word {
  const { words, tagSets, rankings } = lexiconFile.get();
  const isPlain = /^[a-z]+$/.test(standsFor);
  const form = isPlain ? standsFor : plainForm(standsFor);
  let id = words.indexOf(form);
  // "re-read" behaves as "read" does.
  if (id < 0 && !isPlain) id = words.indexOf(form.slice(form.lastIndexOf("-") + 1));
  return {
    text,
    folded,
    standsFor,
    pieces: undefined,
    whole,
    isStopWord: isStopWord(standsFor),
    isForeign: !isPlain && /\p{L}/u.test(folded) && !/\p{Script=Latin}/u.test(folded),
    allowedTags: isPlain ? (SURE_TAGS.get(form) ?? WORD_TAGS) : allowedTagsOf(folded),
    casing: isPlain && text === folded ? LOWER : casingOf(text),
    form: hashText(form) | 0,
    tagSet: id < 0 ? 0 : tagSets[id],
    ranking: id < 0 ? 0 : rankings[id],
    shape: isPlain ? Math.min(form.length, 5) : hashText(form.replace(/\p{L}+/gu, "a").replace(/0+/g, "0")) | 0,
    prefix: hashText(form.slice(0, 3)) | 0,
    suffix2: hashText(form.slice(-2)) | 0,
    suffix3: hashText(form.slice(-3)) | 0,
    suffix4: hashText(form.slice(-4)) | 0,
    stems: undefined,
  };
}

/** Without accents, accelerator marks ("_Open") and the differences between digits. */
const plainForm = (folded: string) =>
  folded
    .slice(-40)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u00ad]|^_(?=[a-z]+$)/g, "")
    .replace(/\d/g, "0")
    .replace(/[“”]/g, '"');

export function wordOf(text: string): Word {
  const folded = fold(text);
  const word = describe(text, folded, folded, folded);
  const pieces = piecesOf(text, folded);
  if (pieces.length > 0) {
    word.pieces = pieces.map((piece) => describe(piece.text, fold(piece.text), piece.standsFor, folded));
  }
  return word;
}

// Looked up by the characters in place: cutting out each word to ask a Map took a sixth of all the time. A slot holds
// only what follows from its spelling, so no result depends on an earlier call.
const cache = lazy(() => new Array<Word | undefined>(1 << CACHE_BITS).fill(undefined));

function isSpelledAt(text: string, source: string, start: number): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) !== source.charCodeAt(start + i)) return false;
  return true;
}

export function wordAt(source: string, start: number, end: number): Word {
  if (end - start > MAX_CACHED_LENGTH) return wordOf(source.slice(start, end));
  let hash = 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ source.charCodeAt(i), 0x9e3779b1) ^ (hash >>> 15);
  const words = cache();
  const slot = hash >>> (32 - CACHE_BITS);
  const known = words[slot];
  if (known?.text.length === end - start && isSpelledAt(known.text, source, start)) return known;
  // A copy, since V8's slices keep their whole source alive.
  const units: number[] = [];
  for (let i = start; i < end; i++) units.push(source.charCodeAt(i));
  words[slot] = wordOf(String.fromCharCode(...units));
  return words[slot];
}

const standIn = (text: string, allowedTags: number): Word => ({
  ...wordOf(text),
  allowedTags,
  folded: "",
  standsFor: "",
  whole: "",
});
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
