import { type ContainerFormat, readContainer, writeContainer } from "@samesense/core";
import type { IndexOptions } from "../types.js";
import { decodeJson, encodeJson } from "./lists.js";
import type { PassageBatch } from "./passage-batch.js";
import type { RecordSections } from "./record-store.js";

const FORMAT: ContainerFormat = {
  magic: "SSIX",
  version: 1,
  name: "search index",
  remedy: "Restore it from a copy, or index the records again.",
};

/** Whether a file that starts with these bytes, four or more, is meant as a saved index. */
export const isSavedIndex = (head: Uint8Array): boolean => String.fromCharCode(...head.subarray(0, 4)) === FORMAT.magic;

interface Meta {
  options: IndexOptions;
  /** Of what made the passages. The records and options do not depend on it. */
  fingerprint: string;
}

type Sections = RecordSections & Omit<PassageBatch, "terms"> & { terms: Uint8Array };

export function writeIndexFile(meta: Meta, records: RecordSections, passages: PassageBatch): Uint8Array {
  return writeContainer<Sections>(FORMAT, meta, { ...records, ...passages, terms: encodeJson(passages.terms) });
}

/** Read the `passages` only if the fingerprint is the present one. */
export function readIndexFile(bytes: Uint8Array | ArrayBuffer) {
  const { meta, sections } = readContainer<Meta, Sections>(FORMAT, bytes);
  const passages = (): PassageBatch => ({ ...sections, terms: decodeJson(sections.terms) });
  return { ...meta, records: sections as RecordSections, passages };
}
