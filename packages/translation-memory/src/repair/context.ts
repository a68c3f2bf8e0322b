import type { Conflict } from "@samesense/similarity";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { English } from "../text/english.js";
import type { Pair } from "../text/pair.js";
import type { Range, Token } from "../text/sentence.js";
import type { Step } from "./diff.js";
import type { Draft } from "./draft.js";
import type { Spots } from "./spots.js";

/** What comparing the two English texts has found. Ranges point into their plain texts. */
export interface Meaning {
  /** Different words that say the same, in the query (`a`) and the source (`b`). */
  synonyms: readonly { a: Range; b: Range }[];
  conflicts: Conflict[];
  /** Whether every word with meaning of its own has its like in the other text. */
  isParaphrase: boolean;
}

/** Where the weight of the tokens went, for scoring. */
export class Tally {
  /** The query's tokens that the source has too, or that were swapped as values. */
  kept = 0;
  synonymous = 0;
  moved = 0;
  inflected = 0;
  /** Names and dates that took the place of others. */
  renamed = 0;
  added = 0;
  /** `added`, times the confidence of each translation. */
  addedSurely = 0;
  /** The part of `added` that took the place of other words. */
  addedInPlace = 0;
  missing = 0;
  readonly untranslated: Token[] = [];
  /** The source's own tokens, which were taken out of the target or are left in it. */
  removed = 0;
  readonly leftOver: Token[] = [];
}

export interface RepairContext {
  query: English;
  /** The units that are closest to the query, which may include the one that is being repaired. */
  neighbours: readonly Pair[];
  draft: Draft;
  lexicon: Lexicon;
  spots: Spots;
  tally: Tally;
  /** The query's placeholders that the source has too, each with the source's. */
  keptPlaceholders: Map<Token, Token>;
  /** For a token of the query or of the source. */
  isName(token: Token): boolean;
  /** Whether to run the transliterator, which is too slow for candidates that are only being ranked. */
  spells: boolean;
}

/** A stretch in which the query and the source differ. */
export interface Hunk {
  steps: Step[];
  /** The source tokens on either side that the query keeps, or `NONE`. */
  before: number;
  after: number;
}
