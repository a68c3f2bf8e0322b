import type { Lexicon } from "../lexicon/lexicon.js";
import { capitalize, uncapitalize } from "../lexicon/phrases.js";
import { isCapitalized, type Range, type Sentence } from "../text/sentence.js";
import type { Draft } from "./draft.js";
import { usualEnding } from "./habits.js";

const DANDA_LANGUAGES = /^(?:hi|ne|bn|as|or|pa|mai|sa)$/;

const endingOf = ({ end, ending }: Sentence): Range => ({ start: end, end: end + ending.length });
const trailingSpace = ({ end, ending, plain }: Sentence): Range => ({ start: end + ending.length, end: plain.length });
const leadingSpace = ({ start }: Sentence): Range => ({ start: 0, end: start });
const unlessEmpty = (range: Range) => (range.end > range.start ? range : undefined);

/** Gives the translation the query's final punctuation, as the memory writes it. */
export function repairEnding(draft: Draft, lexicon: Lexicon): void {
  const { query, pair } = draft;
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
export function repairCapital(draft: Draft, lexicon: Lexicon): void {
  const { plain, start, tokens } = draft.pair.target;
  const first = tokens[0];
  const opening = draft.edits.filter((edit) => edit.start === start && edit.kind !== "punctuation");
  if (opening.length === 0 || !first) return;
  if (first.isContent ? !isCapitalized(first.text) : !isCapitalized(draft.query.plain.trimStart())) return;
  const recase = (at: number, change: (text: string) => string) => {
    const word = tokens.find((token) => token.start <= at && at < token.end);
    const text = word?.isContent ? change(plain.slice(at, word.end)).charAt(0) : plain[at];
    if (text !== plain[at]) draft.edit({ start: at, end: at + 1, text, kind: "word", origin: "rule", confidence: 0.9 });
  };
  const lead = opening.find(({ text }) => text !== "");
  const next = lead ?? draft.edits.find((edit) => edit.start === opening[0].end && edit.text !== "");
  if (!next) recase(opening[0].end, capitalize);
  else if (next.origin !== "query") next.text = capitalize(next.text);
  const isInsertion = opening.every((edit) => edit.end === start);
  // German nouns keep their capital, and so does a name that the source shares.
  const keepsCapital = lexicon.language.base === "de" || draft.pair.source.tokens.slice(1).some(({ text }) => text === first.text);
  if (isInsertion && !keepsCapital && draft.pair.source.tokens[0]?.text !== first.text) recase(start, uncapitalize);
}
