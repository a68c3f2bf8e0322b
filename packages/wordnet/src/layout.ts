import { type ContainerFormat, describeValue, SamesenseError, type StringTableSections } from "@samesense/core";

// What the compiler and the readers agree on. A list of lists is one flat array and a `…Starts` array one longer than
// the outer list: row i is flat[starts[i] .. starts[i + 1]].

const format = (magic: string, name: string): ContainerFormat => ({
  magic,
  version: 1,
  name: `WordNet ${name}`,
  remedy: "Reinstall @samesense/wordnet.",
});

export const WORDS_FORMAT = format("SSWW", "word list");
export const GRAPH_FORMAT = format("SSWG", "graph");
export const GLOSSES_FORMAT = format("SSWD", "gloss file");

/** A profile is four tag counts, one for each class, then flags: a bit for each class, and `PROPER_NAME`. */
export const PROFILE_SIZE = 5;
export const PROFILE_FLAGS = 4;
export const PROPER_NAME = 1 << 4;

export type WordSections = StringTableSections<"word" | "phraseStart" | "irregular"> & {
  phraseFilter: Int32Array;
  /** Each word's row of `profiles`. Most words share a handful of rows. */
  wordProfiles: Uint16Array;
  profiles: Uint16Array;
  irregularStarts: Uint32Array;
  /** A base form's word id times 4, plus its class. The id after the last word stands for the form itself. */
  irregularBases: Uint32Array;
};

export const SYNSET_LINKS = [
  "hypernym",
  "hyponym",
  "similar",
  "also",
  "attribute",
  "verbGroup",
  "entails",
  "causes",
  "holonym",
  "meronym",
] as const;
export type SynsetLinkKind = (typeof SYNSET_LINKS)[number];

export const WORD_LINKS = ["antonym", "derivation", "pertainym"] as const;
export type WordLinkKind = (typeof WORD_LINKS)[number];

/** Set beside the lexicographer file's number for an adjective that hangs from a head adjective. */
export const SATELLITE = 1 << 7;

export interface GraphSections {
  /** The first synset id of each class, then the number of synsets. */
  classStarts: Uint32Array;
  senseStarts: Uint32Array;
  /** By class, then by rank. */
  senses: Uint32Array;
  senseTagCounts: Uint16Array;
  memberStarts: Uint32Array;
  members: Uint32Array;
  files: Uint8Array;
  minDepths: Uint8Array;
  maxDepths: Uint8Array;
  linkStarts: Uint32Array;
  /** Ascending within a synset. */
  linkKinds: Uint8Array;
  linkTargets: Uint32Array;
  wordLinkStarts: Uint32Array;
  wordLinkKinds: Uint8Array;
  wordLinkTargets: Uint32Array;
  /** Positions among the senses of the word at each end. */
  wordLinkFromSenses: Uint8Array;
  wordLinkToSenses: Uint8Array;
}

export interface GlossSections {
  starts: Uint32Array;
  text: Uint8Array;
}

export function assertId(id: number, count: number, kind: "word" | "synset"): void {
  if (id >>> 0 === id && id < count) return;
  const message = `A ${kind} id is a whole number from 0 to ${count - 1}, but got ${describeValue(id)}.`;
  throw new SamesenseError("INVALID_INPUT", message);
}
