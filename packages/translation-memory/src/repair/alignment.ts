import { capitalize, isAllCapitals, isCapitalized, isShouted, uncapitalize } from "../text/case.js";
import { isNegator } from "../text/english.js";
import { overlaps, rangeOf, type Token, totalWeight, withQuotes } from "../text/sentence.js";
import type { Hunk, Meaning, RepairContext } from "./context.js";
import { NONE, type Step, tokensAt } from "./diff.js";
import { quoted } from "./habits.js";
import { findLiteral, kindOf, swapLiteral } from "./literals.js";
import { isArticle } from "./render.js";

/** A step, and whether its difference has been dealt with. Dealing with one side alone sets that side to `NONE`. */
interface Progress extends Step {
  isSettled: boolean;
}

const MIN_INFLECTION_CONFIDENCE = 0.5;
/** Words that come and go with a paraphrase: "could not be saved" for "unable to save". */
const GLUE = new Set("be is are was were been do does did can could to of for that".split(" "));

const isSign = ({ text }: Token) => /^\p{S}/u.test(text);

/** "Files" for "file", or "icon" for "image", where the memory shows both and the target has the one for the old word. */
function swapKnownWords(next: Token, index: number, context: RepairContext): boolean {
  const { draft, lexicon, spots } = context;
  const old = draft.pair.source.tokens[index];
  const now = lexicon.phrase([next], context.neighbours);
  const before = lexicon.phrase([old]);
  if (!now?.isSameForm || !before?.isSameForm || now.text === before.text) return false;
  const spot = rangeOf(spots.of(index));
  if (!spot || now.confidence < MIN_INFLECTION_CONFIDENCE) return false;
  const written = draft.pair.target.plain.slice(spot.start, spot.end);
  if (written.toLowerCase() !== before.text.toLowerCase()) return false;
  const text = isCapitalized(written) ? capitalize(now.text) : uncapitalize(now.text);
  const { confidence, example } = now;
  return draft.edit({ ...spot, text, kind: "word", origin: "memory", confidence, example, query: next, source: old });
}

/** Adds the quotation marks that only the query has around a placeholder. The target's own are the translator's choice. */
function requote(next: Token, old: Token, { draft, lexicon }: RepairContext): void {
  const [place] = findLiteral(draft.pair, old).ranges as Token[];
  const edit = { kind: "punctuation", origin: "query", confidence: 1 } as const;
  draft.note("punctuation", next.quotes && place && !place.quotes ? "repaired" : "harmless", {
    query: withQuotes(next),
    source: withQuotes(old),
  });
  if (!next.quotes || !place || place.quotes) return;
  const [open, close] = quoted("", next.quotes, lexicon);
  draft.edit({ ...edit, start: place.start, end: place.start, text: open, isOpening: true });
  draft.edit({ ...edit, start: place.end, end: place.end, text: close });
}

/** For tokens of one form that are written in two ways. */
function noteSpelling(next: Token, old: Token, { draft, query }: RepairContext): void {
  const isCase = next.text.toLowerCase() === old.text.toLowerCase();
  const kind = isCase ? "case" : next.kind === "word" ? "spelling" : "punctuation";
  // "US" is not "us".
  const matters =
    isCase &&
    (isAllCapitals(next.text) || isAllCapitals(old.text)) &&
    isShouted(query) === isShouted(draft.pair.source);
  draft.note(kind, matters ? "unrepaired" : "harmless", { query: next, source: old });
}

/** Deals with a pair of tokens that are the same word, or values of one kind. */
function settlePair(step: Step, context: RepairContext): boolean {
  const { draft, query, tally, lexicon } = context;
  const next = query.tokens[step.query];
  const old = draft.pair.source.tokens[step.source];
  if (!next || !old || next.kind !== old.kind) return false;
  const sides = { query: next, source: old };
  if (next.form === old.form) {
    if (next.kind === "placeholder") context.keptPlaceholders.set(next, old);
    if (next.text !== old.text && next.kind !== "syntax") noteSpelling(next, old, context);
  } else if (next.kind === "word") {
    if (next.key !== old.key || context.isName(next)) return false;
    tally.inflected += next.weight;
    draft.note("word", swapKnownWords(next, step.source, context) ? "repaired" : "unrepaired", sides);
    return true;
  } else {
    if (next.kind === "syntax") return false;
    if (next.kind === "punctuation" && !(isSign(next) && isSign(old))) return false;
    if (!swapLiteral(draft, next, old, lexicon.language)) return false;
    draft.note(kindOf(next), "repaired", sides);
  }
  if (!next.quotes !== !old.quotes) requote(next, old, context);
  tally.kept += next.weight;
  return true;
}

function settleSynonyms(open: readonly Step[], { synonyms }: Meaning, context: RepairContext): void {
  const { draft, query, tally } = context;
  for (const { a, b } of synonyms) {
    const ours = open.filter((step) => step.query !== NONE && overlaps(query.tokens[step.query], a));
    const theirs = open.filter((step) => step.source !== NONE && overlaps(draft.pair.source.tokens[step.source], b));
    if (ours.length === 0 || theirs.length === 0) continue;
    tally.synonymous += totalWeight(ours.map((step) => query.tokens[step.query]));
    // The memory's translators may tell the two apart all the same.
    const isSwapped =
      ours.length + theirs.length === 2 && swapKnownWords(query.tokens[ours[0].query], theirs[0].source, context);
    draft.note("synonym", isSwapped ? "repaired" : "harmless", { query: a, source: b });
    draft.doubt("paraphrase", `${draft.describe({ query: a, source: b })}, which is taken to mean the same.`);
    for (const step of ours) step.query = NONE;
    for (const step of theirs) step.source = NONE;
  }
}

/** "From the phone to the computer" for "from the computer to the phone": two words apart, and nothing else. */
function isPlainTrade(open: readonly Step[], query: readonly Token[]): boolean {
  if (open.length !== 2 || !open.every((step) => query[step.query]?.isContent)) return false;
  const between = query.slice(open[0].query + 1, open[1].query);
  return between.length > 0 && between.every(({ form }) => form !== "of");
}

/** A word that both sides have, in other places, is in the target already. Names that trade places are swapped. */
function settleMoves(open: readonly Step[], { draft, query, tally, isName, keptPlaceholders }: RepairContext): void {
  const source = draft.pair.source.tokens;
  const trades = isPlainTrade(open, query.tokens);
  for (const step of open) {
    const token = query.tokens[step.query];
    if (!token || token.kind === "punctuation") continue;
    // "No connection could be made" needs the "not" of "the connection could not be made".
    const isAlike = (old?: Token) => old && (old.key === token.key || (isNegator(old) && isNegator(token)));
    const other = open.find((each) => each !== step && isAlike(source[each.source]));
    if (!other) continue;
    if (step.source !== NONE && other.query !== NONE && (trades || token.kind !== "word" || isName(token))) continue;
    if (token.kind === "placeholder") keptPlaceholders.set(token, source[other.source]);
    tally.moved += token.weight;
    draft.note("order", "unrepaired", { query: token, source: source[other.source] });
    step.query = NONE;
    other.source = NONE;
  }
}

function hunksOf(steps: readonly Progress[], query: readonly Token[]): Hunk[] {
  const hunks: Hunk[] = [];
  let before = NONE;
  let open: Hunk | undefined;
  for (const step of steps) {
    if (step.isSettled) {
      if (open) open.after = step.source;
      before = step.source;
      open = undefined;
    } else if (step.query !== NONE || step.source !== NONE) {
      // What follows a colon stays behind it, whatever the language's word order.
      if (!open || query[step.query]?.text === ":") {
        open = { steps: [], before, after: NONE };
        hunks.push(open);
      }
      open.steps.push(step);
    }
  }
  return hunks;
}

function runTogether(tokens: readonly Token[]): string {
  let text = "";
  for (const { form } of tokens) text += form.replaceAll("-", "");
  return text;
}

/** "Pop up" for "pop-up" or "popup". A hyphen with a space beside it is a dash, which matters. */
function settleSpacing({ steps }: Hunk, { draft, query, tally }: RepairContext): boolean {
  const ours = tokensAt(steps, "query", query);
  const theirs = tokensAt(steps, "source", draft.pair.source);
  const now = runTogether(ours);
  if (now !== runTogether(theirs) || !/^\p{L}*$/u.test(now)) return false;
  if (now === "" && [query, draft.pair.source].some(({ plain }) => /(?<!\p{L})-|-(?!\p{L})/u.test(plain))) return false;
  tally.kept += totalWeight(ours);
  draft.note("spelling", "harmless", { query: rangeOf(ours), source: rangeOf(theirs) });
  return true;
}

/** Whether the hunks are no more than the small words of a paraphrase, which need no repair. */
function settleRewording(hunks: readonly Hunk[], { draft, query, tally }: RepairContext): boolean {
  const sides = hunks.map(({ steps }) => [
    tokensAt(steps, "query", query),
    tokensAt(steps, "source", draft.pair.source),
  ]);
  const isGlue = (token: Token) => isArticle(token) || (tally.synonymous > 0 && GLUE.has(token.form));
  if (!sides.flat(2).every(isGlue)) return false;
  for (const [ours, theirs] of sides) {
    tally.synonymous += totalWeight(ours);
    tally.removed += totalWeight(theirs) / 4;
    draft.note("synonym", "harmless", { query: rangeOf(ours), source: rangeOf(theirs) });
    draft.doubt("paraphrase", "The stored source says it in other words.");
  }
  return true;
}

/** Deals with every difference that needs no new words, and returns the stretches that do. */
export function settleAlike(diff: readonly Step[], meaning: Meaning, context: RepairContext): Hunk[] {
  const steps = diff.map((step) => ({ query: step.query, source: step.source, isSettled: settlePair(step, context) }));
  const open = steps.filter(({ isSettled }) => !isSettled);
  settleSynonyms(open, meaning, context);
  settleMoves(open, context);
  const hunks = hunksOf(steps, context.query.tokens).filter((hunk) => !settleSpacing(hunk, context));
  return meaning.isParaphrase && settleRewording(hunks, context) ? [] : hunks;
}
