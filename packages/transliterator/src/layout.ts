import type { ContainerFormat } from "@samesense/core";

export const FORMAT: ContainerFormat = {
  magic: "XLIT",
  version: 1,
  name: "transliteration model",
  remedy: "Copy or train it again.",
};

export const LETTER_COUNT = 26;
export const letterAt = (latin: string, index: number) => latin.charCodeAt(index) - "a".charCodeAt(0);

/** Native characters are told apart by their place in a Unicode block of 128, and 0 is kept for none. */
export const CHARACTERS = 128;
export const characterAt = (native: string, index: number) => native.charCodeAt(index) % CHARACTERS || 1;

/** What a model must be told about its language; the rest is learnt. */
export interface Language {
  /** A BCP 47 code. */
  language: string;
  /** How A to Z are said, for initialisms. */
  letterNames: string[];
  /** Short forms that are said in full, such as "dr", as `[latin, native]`. */
  abbreviations: [string, string][];
  /** A regular expression that finds what the script forbids, such as a vowel sign with no consonant. */
  malformed: string;
}

/**
 * A unit is one Latin letter with the native text that it becomes, which may be empty. Unit 0 is the edge of a word;
 * the others are ordered by letter, and each letter's common units come before its rare ones.
 */
export interface Units {
  chunks: string[];
  /** Each letter's first unit, and then the number of units. */
  starts: number[];
  /** Where each letter's common units end. Rare units occur only in listed words. */
  commonEnds: number[];
}

export const EDGE = 0;

export interface Meta extends Language {
  units: Units;
  /** What one step of a network's stored weights is worth. */
  networkScale: number;
  /** For `rankingFeatures`. */
  weights: number[];
  /** How often a word's listed spellings hold the one wanted. */
  listedTrust: number;
  /** Names of one or two words whose spelling is settled, as `[latin, native]`. */
  knownNames?: [string, string][];
}

export interface Sections {
  /** The aligned training words, from `packWords`. */
  words: Uint16Array;
  network: Int8Array;
}
