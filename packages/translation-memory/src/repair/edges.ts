import type { Lexicon } from "../lexicon/lexicon.js";
import { lineCount, type Range, type Sentence } from "../text/sentence.js";
import type { Draft } from "./draft.js";
import { usualEnding } from "./habits.js";

const DANDA_LANGUAGES = /^(?:hi|ne|bn|as|or|pa|mai|sa)$/;

const endingOf = ({ end, ending }: Sentence): Range => ({ start: end, end: end + ending.length });
const trailingSpace = ({ end, ending, plain }: Sentence): Range => ({ start: end + ending.length, end: plain.length });
const leadingSpace = ({ start }: Sentence): Range => ({ start: 0, end: start });
const textAt = ({ plain }: Sentence, { start, end }: Range) => plain.slice(start, end);
const unlessEmpty = (range: Range) => (range.end > range.start ? range : undefined);

/** Gives the translation the query's final punctuation, as the memory writes it. */
export function repairEnding(draft: Draft, lexicon: Lexicon): void {
  const { query, pair } = draft;
  if (lineCount(query) !== lineCount(pair.source))
    draft.doubt("unrepaired", "The two texts have different line breaks.");
  if (query.ending === pair.source.ending) return;
  const sides = { query: unlessEmpty(endingOf(query)), source: unlessEmpty(endingOf(pair.source)) };
  const usual = query.ending === "" ? "" : usualEnding(query.ending, lexicon);
  const isDanda = query.ending === "." && DANDA_LANGUAGES.test(lexicon.language.base);
  const text = usual ?? (isDanda ? "।" : query.ending);
  const changesMood = query.ending.includes("?") !== pair.source.ending.includes("?");
  if (changesMood) draft.doubt("unrepaired", "Only one of the two is a question, so the wording may need to change.");
  draft.note("punctuation", text === pair.target.ending ? "harmless" : "repaired", sides);
  if (text === pair.target.ending) return;
  const origin = usual === undefined ? (isDanda ? "rule" : "query") : query.ending === "" ? "query" : "memory";
  const confidence = usual === undefined ? 0.9 : 1;
  const { start, end } = endingOf(pair.target);
  draft.edit({ start, end, text, kind: "punctuation", origin, confidence, query: sides.query, source: sides.source });
}

/** gettext refuses a translation that does not start and end with a line break where its source does. */
export function repairOuterSpace(draft: Draft, side: "leading" | "trailing"): void {
  const { query, pair } = draft;
  const rangeIn = side === "leading" ? leadingSpace : trailingSpace;
  const now = textAt(query, rangeIn(query));
  if (now === textAt(pair.source, rangeIn(pair.source))) return;
  const sides = { query: unlessEmpty(rangeIn(query)), source: unlessEmpty(rangeIn(pair.source)) };
  draft.note("punctuation", "repaired", sides);
  draft.edit({ ...rangeIn(pair.target), text: now, kind: "punctuation", origin: "query", confidence: 1, ...sides });
}
