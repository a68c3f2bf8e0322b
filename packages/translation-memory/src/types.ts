import type { PluralScheme, Span, TranslationUnit } from "@samesense/core";
import type { Conflict, Vocabulary } from "@samesense/similarity";

export interface MemoryOptions {
  /** English: "en", "en-GB", ... Default "en". */
  sourceLanguage?: string;
  /** Any language, as "hi", "pt-BR" or "pt_BR". */
  targetLanguage: string;
  vocabulary?: Vocabulary;
}

export interface MatchOptions {
  /** 0 to 1. Default `DEFAULT_MIN_SCORE`. */
  minScore?: number;
  /** The locale that the translation is for, if not the memory's own. A unit for another region needs review. */
  language?: string;
}

export interface SuggestOptions extends MatchOptions {
  /** 1 to 50. Default 3. */
  limit?: number;
  /** A unit with another context, or with one where none is given, needs review. */
  context?: string;
}

export interface Progress {
  done: number;
  total: number;
}

export interface ProgressOptions {
  onProgress?: (progress: Progress) => void;
}

export type ChangeKind =
  "word" | "name" | "number" | "date" | "address" | "placeholder" | "tag" | "punctuation" | "accelerator";

/** A place where the query and the stored source differ. A side that has nothing there is left out. */
export interface Difference {
  kind: ChangeKind | "synonym" | "case" | "spelling" | "order";
  query?: Span;
  source?: Span;
  /** `harmless` needs no repair; `unrepaired` is left for a person. */
  status: "repaired" | "harmless" | "unrepaired";
}

/**
 * Where new text came from: copied from the `query`; the `memory`'s own units or habits; the `transliterator`; the
 * platform's `locale` data; or a `rule` of the language.
 */
export type RepairOrigin = "query" | "memory" | "transliterator" | "locale" | "rule";

export interface Repair {
  kind: ChangeKind | "agreement";
  origin: RepairOrigin;
  query?: Span;
  source?: Span;
  /** What was replaced in the stored target. Empty for an insertion. */
  target: Span;
  /** What stands there in the translation. Empty for a deletion. */
  translation: Span;
  /** 0 to 1. Anything under 1 is a guess. */
  confidence: number;
  /** A stored pair that shows the new words in use. */
  example?: { source: string; target: string };
  /** Other spellings of a name, best first. */
  alternatives?: string[];
}

export type ReviewCode =
  | "ambiguous"
  | "context"
  | "locale"
  | "unfinished"
  | "corrected"
  | "inexact"
  | "conflict"
  | "placeholders"
  | "unrepaired"
  | "guessed"
  | "paraphrase"
  | "plural"
  | "agreement";

export interface ReviewReason {
  code: ReviewCode;
  /** A sentence for a translator to read. */
  message: string;
}

/** The `score` is 1, from 0.95, from 0.75, or lower; `none` is for no suggestion. */
export type MatchBand = "exact" | "near" | "close" | "partial" | "none";

export interface Suggestion extends TranslationUnit {
  /** Set where the match is on a plural's text. `source` is then that text, and this is the unit's own `source`. */
  singular?: string;
  /** `target`, repaired for the query. */
  translation: string;
  /** How good `translation` is likely to be, 0 to 1. Only an identical source scores 1. */
  score: number;
  band: MatchBand;
  /** In the order of the query. */
  differences: Difference[];
  /** In the order of the translation. */
  repairs: Repair[];
  /** Where the query (`a`) and the stored source (`b`) look alike but say different things. */
  conflicts: Conflict[];
  /** Whether there is any of `reasons`. If not, the translation is final. */
  needsReview: boolean;
  reasons: ReviewReason[];
}

export interface TranslatedSentence extends Span {
  /** Left out where nothing is close. Its query spans point into this sentence's `text`. */
  suggestion?: Suggestion;
}

export interface Translation {
  /** A sentence without a suggestion stays in English. */
  translation: string;
  sentences: TranslatedSentence[];
  /** Also true where a sentence has no suggestion. */
  needsReview: boolean;
}

/** An entry to translate. The `pending` entries of `openForFilling` in @samesense/formats have this shape. */
export interface PendingUnit {
  source: string;
  context?: string;
  /** Whether `context` is only a resource's name, which is passed over where no translation of the source has it. */
  isContextName?: boolean;
  /** The file's target language, if not the memory's own. */
  language?: string;
  /** `forms` and the rule default to the stored unit's. `samples[i]` is a number that takes form i. */
  plural?: PluralScheme & { source: string; forms?: number; samples?: readonly (number | undefined)[] };
}

/** An answer for `fill` in @samesense/formats, with its evidence. */
export interface FilledUnit {
  /** One text, or one for each plural form. */
  targets: string[];
  /** False only for a finished translation of the same source, locale and context, with at most its values replaced. */
  needsReview: boolean;
  /** The opposite of `needsReview`. */
  isClean: boolean;
  /** The stored source that it was made from, with that unit's context and plural source. */
  from: { source: string; context?: string; plural?: string };
  /** The lowest of the forms' scores. */
  score: number;
  band: MatchBand;
  /** One for each of `targets`, or for each line of a text that was translated line by line. */
  suggestions: Suggestion[];
}

/** A stored translation that an imported unit outranks. Plural forms are joined by " | ". */
export interface Correction {
  source: string;
  context?: string;
  before: string;
  after: string;
  /** What the stored unit has become. After `older` the two are rivals, and both need review. */
  status: "corrected" | "older";
}
