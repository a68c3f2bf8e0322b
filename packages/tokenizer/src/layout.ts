import type { ContainerFormat, PartOfSpeech } from "@samesense/core";

const remedy = "Reinstall @samesense/tokenizer.";
export const LEXICON_FORMAT: ContainerFormat = { magic: "SSLX", version: 2, name: "tagger lexicon", remedy };
export const TAGGER_FORMAT: ContainerFormat = { magic: "SSTG", version: 2, name: "tagger model", remedy };

/** The checksum of the lexicon's `entries` in training. The weights mean nothing beside any others. */
export type TaggerMeta = { entriesChecksum: number };

/** A row of one byte a tag for each hashed feature. A byte is the weight plus 128. */
export type TaggerSections = { weights: Uint8Array };

export const ROW_BITS = 15;
/** Steps of a stored weight in one unit of log-odds. */
export const WEIGHT_STEPS = 20;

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
