import { type ContainerFormat, readContainer, writeContainer } from "@samesense/core";
import type { IndexOptions } from "../types.js";
import { decodeJson, encodeJson } from "./lists.js";
import type { PassageBatch } from "./passage-batch.js";
import type { RecordSections } from "./record-store.js";

const FORMAT: ContainerFormat = {
  magic: "SSIX",
  version: 2,
  name: "search index",
  remedy: "Restore it from a copy, or index the records again.",
};

/** Whether a file that starts with these bytes, four or more, is meant as a saved index. */
export const isSavedIndex = (head: Uint8Array): boolean => String.fromCharCode(...head.subarray(0, 4)) === FORMAT.magic;

interface Meta {
  options: IndexOptions;
  /** Of what made the passages. The records and options do not depend on it. */
  fingerprint: string;
  /** The name of the encoder whose vectors it holds. Version 1 has none. */
  vectors?: string;
}

type Sections = RecordSections & Omit<PassageBatch, "terms" | "paths"> & { terms: Uint8Array; paths: Uint8Array };

export function writeIndexFile(meta: Meta, records: RecordSections, passages: PassageBatch): Uint8Array {
  return writeContainer<Sections>(FORMAT, meta, {
    ...records,
    ...passages,
    terms: encodeJson(passages.terms),
    paths: encodeJson(passages.paths),
  });
}

/** Read the `passages` only if the fingerprint is the present one. */
export function readIndexFile(bytes: Uint8Array | ArrayBuffer) {
  const { meta, sections } = readContainer<Meta, Sections>(FORMAT, bytes);
  const passages = (): PassageBatch => ({
    ...sections,
    terms: decodeJson(sections.terms),
    paths: decodeJson(sections.paths),
  });
  return { ...meta, records: sections as RecordSections, passages };
}
