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
  plural?: { source: string; targets: string[] };
  /** Any JSON value of the user's own. */
  data?: unknown;
}
