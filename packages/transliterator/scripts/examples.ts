import { hashText } from "@samesense/core";
import { readRows } from "@samesense/datasets";
import type { Language } from "../src/layout.js";
import { MAX_LISTED_LETTERS } from "../src/word-list.js";

export interface Recipe extends Language {
  /** TSV files of a Latin and a native spelling, under a header. Name files list the commonest spelling first. */
  wordFiles: string[];
  nameFiles: string[];
}

export interface Example {
  latin: string;
  native: string;
  isName: boolean;
  votes: number;
  files: string[];
}

/** Distinct, well-formed pairs in alphabetical order. Each file that lists one gives two votes, or three as a first name spelling. */
export function readExamples({ wordFiles, nameFiles, malformed }: Recipe): Example[] {
  const pattern = new RegExp(malformed, "u");
  const examples = new Map<string, Example>();
  for (const file of [...wordFiles, ...nameFiles]) {
    const isName = nameFiles.includes(file);
    const seen = new Set<string>();
    for (const row of readRows(file)) {
      const [latin, native] = [row[0].toLowerCase(), row[1].normalize("NFC")];
      if (!/^[a-z]+$/.test(latin) || latin.length > MAX_LISTED_LETTERS || pattern.test(native)) continue;
      const key = `${latin} ${native}`;
      const example = examples.get(key) ?? { latin, native, isName, votes: 0, files: [] };
      example.isName ||= isName;
      example.votes = Math.min(15, example.votes + (isName && !seen.has(latin) ? 3 : 2));
      example.files.push(file);
      examples.set(key, example);
      seen.add(latin);
    }
  }
  return [...examples].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, example]) => example);
}

export function byLatin<Item extends Example>(examples: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const example of examples) groups.set(example.latin, [...(groups.get(example.latin) ?? []), example]);
  return groups;
}

/**
 * The Latin words to hold out. Most ordinary words leave with their whole family of forms and spellings, or they would
 * be far easier than new words are.
 */
export function heldOutWords(examples: readonly Example[]): Set<string> {
  const isHeld = ({ latin, native, isName }: Example) =>
    isName ? hashText(latin) % 5 === 0 : hashText(native.slice(0, 5)) % 16 === 0 || hashText(latin) % 100 === 0;
  return new Set(examples.filter(isHeld).map(({ latin }) => latin));
}

/** Of the words that two files list, the share where they have a spelling in common. */
export function agreementBetweenFiles(examples: readonly Example[]): number {
  // One agreement and one disagreement to start with, for a language with a single file.
  let agreed = 1;
  let total = 2;
  for (const group of byLatin(examples).values()) {
    const [first, second] = new Set(group.flatMap(({ files }) => files));
    if (second === undefined) continue;
    total++;
    if (group.some(({ files }) => files.includes(first) && files.includes(second))) agreed++;
  }
  return agreed / total;
}
