import { type ContainerFormat, readContainer, type TranslationUnit, writeContainer } from "@samesense/core";
import { SearchIndex } from "@samesense/search";
import type { MemoryOptions } from "./types.js";

/**
 * In version 2 each section is a JSON array of units, which are too many for one string. Version 1 has one section, a
 * saved search index whose records carry the units as their data.
 */
const FORMAT: ContainerFormat = {
  magic: "SSTM",
  version: 2,
  name: "translation memory",
  remedy: "Restore it from a copy, or import its files again.",
};
const UNITS_PER_SECTION = 500;

/** Whether a file that starts with these bytes, four at least, is a saved memory. */
export const isSavedMemory = (head: Uint8Array): boolean =>
  String.fromCharCode(...head.subarray(0, 4)) === FORMAT.magic;

export function writeMemoryFile(options: MemoryOptions, units: readonly TranslationUnit[]): Uint8Array {
  const sections: Record<string, Uint8Array> = {};
  for (let start = 0; start < units.length; start += UNITS_PER_SECTION) {
    sections[`from${start}`] = new TextEncoder().encode(JSON.stringify(units.slice(start, start + UNITS_PER_SECTION)));
  }
  return writeContainer(FORMAT, { options }, sections);
}

export function readMemoryFile(bytes: Uint8Array | ArrayBuffer): { options: MemoryOptions; units: TranslationUnit[] } {
  const { meta, sections, version } = readContainer<{ options: MemoryOptions }, Record<string, Uint8Array>>(
    FORMAT,
    bytes,
  );
  const units =
    version === 1
      ? Array.from(SearchIndex.fromBytes(sections.index), ({ data }) => data)
      : Object.values(sections).flatMap((section) => JSON.parse(new TextDecoder().decode(section)));
  return { options: meta.options, units };
}
