import { type PluralScheme, rule, type TranslationUnit } from "@samesense/core";
import type { Input } from "../streams.js";
import { COLUMN_RULE, type Column, TABLE_RULES, type TableOptions } from "../tables/types.js";

export const UNIT_FORMATS = ["tmx", "xliff", "xliff2", "po", "i18next", "arb", "csv", "tsv", "xlsx"] as const;
/** "xliff" is version 1.2. Reading takes either XLIFF name for either version. */
export type UnitFormat = (typeof UNIT_FORMATS)[number];

export interface Languages {
  sourceLanguage?: string;
  targetLanguage?: string;
}

export interface UnitOptions extends Languages, Omit<TableOptions, "format"> {
  /** Default: from the name's extension, else from the content. */
  format?: UnitFormat;
  /** For i18next and ARB: the source language's file. The main input is the target language's. */
  source?: Input;
  /** Its path. What that has in common with `name` does not name the target language. */
  sourceName?: string;
  /** For a table: the source column and the target column. */
  columns?: Column[];
}

const LANGUAGE_RULE = {
  expected: 'a language code such as "hi" or "pt-BR"',
  accepts: (value: unknown) => typeof value === "string" && /^[a-z]{2,3}(?:[-_@.][a-z\d]+)*$/i.test(value),
};

export const UNIT_RULES = {
  ...TABLE_RULES,
  format: rule.oneOf(UNIT_FORMATS),
  sourceLanguage: LANGUAGE_RULE,
  targetLanguage: LANGUAGE_RULE,
  source: rule.either(rule.object, rule.string),
  sourceName: rule.string,
  columns: rule.listOf(COLUMN_RULE),
};

export type SkipReason =
  | "untranslated"
  | "fuzzy"
  | "obsolete"
  | "not-translatable"
  | "no-text"
  | "no-source"
  | "other-language"
  | "incomplete-plural"
  | "extra-cells";

export interface Skipped {
  line: number;
  reason: SkipReason;
  source?: string;
}

export interface UnitFile extends Languages {
  units: TranslationUnit[];
  skipped: Skipped[];
}

/** Part or all of a file as a reader gives it. `found` names its languages, for the message when none is usable. */
export interface Catalog extends UnitFile {
  found: Set<string>;
}

export interface PendingEntry {
  line: number;
  source: string;
  id?: string;
  context?: string;
  /** Set where `context` is only a resource's name, such as XLIFF's `resname`. */
  isContextName?: boolean;
  /** The file's target language, so that a memory for another region knows to ask for review. */
  language?: string;
  /** An answer needs `forms` targets. `samples[i]` is a number that takes form i, where that is known. */
  plural?: PluralScheme & { source: string; forms: number; samples: (number | undefined)[] };
}

/** Replaces a range of the decoded file. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface Answer {
  /** One text, or one for each plural form. */
  targets: string[];
  needsReview: boolean;
  /** The stored source that it was made from, which PO shows to the reviewer. */
  from?: { source: string; context?: string; plural?: string };
}

/** A place for a translation. `write` gives the edits for an answer, or the reason why it cannot be written. */
export interface Slot {
  entry: PendingEntry;
  write(answer: Answer): Edit[] | string;
  /** Puts back what the file forbids translating. */
  protect?(target: string): string;
}

/** A whole file that can be filled. */
export interface Fillable extends Catalog {
  slots: Slot[];
  /** Completes the edits of the slots, as with a header that they depend on. */
  finish(edits: Edit[]): Edit[];
  /** Entries that lack a translation and yet have no slot. */
  unfillable: { line: number; source: string; reason: string }[];
}

/** A decoded file, with what is needed to write into it. */
export interface Document {
  text: string;
  lineEnd: string;
  canHold(text: string): boolean;
}

export const emptyFillable = (languages: Languages): Fillable => ({
  ...languages,
  units: [],
  skipped: [],
  found: new Set(),
  slots: [],
  unfillable: [],
  finish: (edits) => edits,
});

/** Drops undefined fields, so that results equal their own JSON. */
export const defined = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
