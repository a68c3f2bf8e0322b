/** Says which form of a plural a count takes, in one of two ways. With neither, that is not known. */
export interface PluralScheme {
  /** gettext's expression for the index of the form, as in a PO file's Plural-Forms: "n != 1". */
  rule?: string;
  /** The CLDR category of each form: "one", "few", "other". */
  categories?: string[];
}

/** One stored translation. Inline codes stand in the text as `<g id="1">`, `</g>` and `<x id="2"/>`. */
export interface TranslationUnit {
  /** For a plural entry, the singular. */
  source: string;
  /** For a plural entry, the first form. */
  target: string;
  id?: string;
  /** Tells apart units that have the same source. */
  context?: string;
  /** The plural source, and every form of the translation, the first one included. */
  plural?: PluralScheme & { source: string; targets: string[] };
  /** The target's locale, where that is another region than its file's or its memory's: "pt-PT". */
  language?: string;
  /**
   * `unfinished`: its file marks it as needing work. `corrected`: a later version of its file says otherwise.
   * `older`: another file that was imported later does.
   */
  status?: "unfinished" | "corrected" | "older";
  /** gettext's flags for the syntax of its placeholders: "c-format". */
  flags?: string[];
  /** Any JSON value of the user's own. */
  data?: unknown;
}
