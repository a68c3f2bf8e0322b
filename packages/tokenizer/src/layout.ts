import type { ContainerFormat, PartOfSpeech, StringTableSections } from "@samesense/core";

const remedy = "Reinstall @samesense/tokenizer.";
export const LEXICON_FORMAT: ContainerFormat = { magic: "SSLX", version: 1, name: "tagger lexicon", remedy };
export const TAGGER_FORMAT: ContainerFormat = { magic: "SSTG", version: 1, name: "tagger model", remedy };

/** Two 16-bit hashes a lower-case word: of the tags that wink-nlp allows it, and of how WordNet ranks its classes. */
export type LexiconSections = StringTableSections<"word"> & { tagSets: Uint16Array; rankings: Uint16Array };

/** A row of one byte a tag for each hashed feature. A byte is the weight plus 128. */
export type TaggerSections = { weights: Uint8Array };

export const ROW_BITS = 15;

/** The tags that the model chooses from. X is given by rule, which leaves sixteen, so that a row is four integers. */
export const TAGS: readonly PartOfSpeech[] = [
  "NOUN",
  "VERB",
  "ADJ",
  "ADV",
  "PROPN",
  "PRON",
  "DET",
  "ADP",
  "AUX",
  "CCONJ",
  "SCONJ",
  "PART",
  "NUM",
  "INTJ",
  "SYM",
  "PUNCT",
];

export const tagBits = (...tags: PartOfSpeech[]) => tags.reduce((bits, tag) => bits | (1 << TAGS.indexOf(tag)), 0);
