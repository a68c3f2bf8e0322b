import type { Lexicon } from "../lexicon/lexicon.js";
import { capitalize, isCapitalized, uncapitalize } from "../text/case.js";
import type { Range, Sentence } from "../text/sentence.js";
import type { RepairContext } from "./context.js";
import { byPlace, type Draft } from "./draft.js";
import { usualEnding } from "./habits.js";
import { recase } from "./splice.js";

const DANDA_LANGUAGES = /^(?:hi|ne|bn|as|or|pa|mai|sa)$/;

const endingOf = ({ end, ending }: Sentence): Range => ({ start: end, end: end + ending.length });
const trailingSpace = ({ end, ending, plain }: Sentence): Range => ({ start: end + ending.length, end: plain.length });
const leadingSpace = ({ start }: Sentence): Range => ({ start: 0, end: start });
const unlessEmpty = (range: Range) => (range.end > range.start ? range : undefined);

/** Gives the translation the query's final punctuation, as the memory writes it. */
export function repairEnding(draft: Draft, lexicon: Lexicon): void {
  const { query, pair } = draft;
  const [lines, oldLines] = [query, pair.source].map(
    ({ plain, start, end }) => plain.slice(start, end).split("\n").length,
  );
  if (lines !== oldLines) draft.doubt("unrepaired", "The two texts have different line breaks.");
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
  draft.edit({ ...endingOf(pair.target), text, kind: "punctuation", origin, confidence, ...sides });
}

/** gettext refuses a translation that does not start and end with a line break where its source does. */
export function repairOuterSpace(draft: Draft, side: "leading" | "trailing"): void {
  const { query, pair } = draft;
  const rangeIn = side === "leading" ? leadingSpace : trailingSpace;
  const [now, before] = [query, pair.source].map((each) => each.plain.slice(rangeIn(each).start, rangeIn(each).end));
  if (now === before) return;
  const sides = { query: unlessEmpty(rangeIn(query)), source: unlessEmpty(rangeIn(pair.source)) };
  draft.note("punctuation", "repaired", sides);
  draft.edit({ ...rangeIn(pair.target), text: now, kind: "punctuation", origin: "query", confidence: 1, ...sides });
}

/** Keeps the capital on the first word when edits have changed which word that is. */
export function repairCapital(context: RepairContext): void {
  const { draft, lexicon, query } = context;
  const { source, target } = draft.pair;
  const [first] = target.tokens;
  const opening = draft.edits.filter((edit) => edit.start === target.start && edit.kind !== "punctuation");
  if (opening.length === 0 || !first || !isCapitalized(first.isContent ? first.text : query.plain.trimStart())) return;
  const firstKept = Math.max(...opening.map(({ end }) => end));
  const lead = draft.edits
    .toSorted(byPlace)
    .find(({ start, text }) => (start === target.start || start === firstKept) && text !== "");
  if (lead && lead.origin !== "query") lead.text = capitalize(lead.text);
  if (!lead && target.tokens.some(({ start, isContent }) => start === firstKept && isContent))
    recase(firstKept, capitalize, context);
  // German nouns keep their capital, and so does a name that the source shares.
  const keepsCapital = lexicon.language.base === "de" || source.tokens.some(({ text }) => text === first.text);
  if (firstKept === target.start && first.isContent && !keepsCapital) recase(target.start, uncapitalize, context);
}
