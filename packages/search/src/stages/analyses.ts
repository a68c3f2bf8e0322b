import { SamesenseError } from "@samesense/core";
import type { Analysis, Comparer } from "@samesense/similarity";

/** Each half of the cache holds this much text, which is about 10 MB of analyses. */
const HALF_CHARACTERS = 250_000;
const ENTRY_CHARACTERS = 20;

/** Gives `undefined` for a text that is too long to compare. */
export type Analyzer = (text: string) => Analysis | undefined;

export function analyzeIfAllowed(comparer: Comparer, text: string): Analysis | undefined {
  try {
    return comparer.analyze(text);
  } catch (error) {
    if (error instanceof SamesenseError && error.code === "INPUT_TOO_LARGE") return undefined;
    throw error;
  }
}

/** Keeps recent analyses: reading a text costs as much as comparing it, and the same texts come up again. */
export function cachingAnalyzer(comparer: Comparer): Analyzer {
  let recent = new Map<string, Analysis>();
  let older = new Map<string, Analysis>();
  let characters = 0;
  return (text) => {
    const known = recent.get(text);
    if (known) return known;
    // A copy, since a passage is a slice that would keep its whole document alive.
    const analysis = older.get(text) ?? analyzeIfAllowed(comparer, JSON.parse(JSON.stringify(text)));
    if (!analysis) return undefined;
    if (characters > HALF_CHARACTERS) [older, recent, characters] = [recent, new Map(), 0];
    characters += text.length + ENTRY_CHARACTERS;
    recent.set(analysis.text, analysis);
    return analysis;
  };
}
