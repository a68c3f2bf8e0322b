import { capitalize, isCapitalized, uncapitalize } from "../text/case.js";
import { type Range, rangeOf, type Token, withQuotes } from "../text/sentence.js";
import { inTargetOrder, type RenderedChunk } from "./chunks.js";
import type { RepairContext } from "./context.js";
import { kindOf } from "./literals.js";
import type { Rendering } from "./render.js";

/** A range of the target for new words. An insertion says on which side it needs a space. */
export interface Slot extends Range {
  space?: "before" | "after";
  /** How sure it is that this is the place, 0 to 1. */
  certainty: number;
  /** The target opens with the verb whose object goes here. */
  isBeforeVerb?: boolean;
}

const isLetter = (character: string | undefined) => /[\p{L}\p{M}]/u.test(character ?? "");

/** A noun as the first part of a compound: "Seiten" for "Seite". An adjective has no such form. */
function asModifier({ text, joined }: Rendering): string | undefined {
  if (joined) return capitalize(joined);
  if (!isCapitalized(text) || text.includes(" ")) return undefined;
  if (uncapitalize(text) === text) return `${text}-`;
  return /(?:ung|ion|heit|keit|schaft|tät)$/.test(text) ? `${text}s` : text;
}

/** Changes the case of the one letter at `at`. */
export function recase(at: number, change: (text: string) => string, { draft }: Pick<RepairContext, "draft">): void {
  const { plain } = draft.pair.target;
  const text = change(plain.slice(at, at + 40)).charAt(0);
  if (text !== plain[at]) draft.edit({ start: at, end: at + 1, text, kind: "word", origin: "rule", confidence: 0.9 });
}

/** The last new word as it must be written to stand before the rest of the target. */
function leadingInto(rendering: Rendering, slot: Slot, context: RepairContext): string {
  const { language } = context.lexicon;
  const following = context.draft.pair.target.plain[slot.end];
  if (slot.isBeforeVerb) recase(slot.end, uncapitalize, context);
  else if (language.hasCompounds && isLetter(rendering.text.at(-1)) && isLetter(following)) {
    if (!slot.space) {
      const text = asModifier(rendering) ?? `${rendering.text} `;
      if (language.base === "de" && !isLetter(text.at(-1))) recase(slot.end, capitalize, context);
      return text;
    }
    if (
      rendering.joined &&
      isCapitalized(following) &&
      isCapitalized(rendering.text) &&
      context.draft.isFree({ start: slot.end, end: slot.end + 1 })
    ) {
      recase(slot.end, uncapitalize, context);
      return capitalize(rendering.joined);
    }
  }
  return slot.space === "after" && !language.wordBreaker ? `${rendering.text} ` : rendering.text;
}

/** Whether the slot is the tail of a compound, whose first part is stored or has just been written. */
function followsModifier({ start }: Slot, { draft, lexicon }: RepairContext): boolean {
  if (!lexicon.language.hasCompounds) return false;
  const previous = draft.edits.findLast(({ end }) => end === start);
  return isLetter(previous ? previous.text.at(-1) : draft.pair.target.plain[start - 1]);
}

/** Writes chunks one after another, as an edit each. The first takes away what the slot holds. */
export function write(chunks: readonly RenderedChunk[], slot: Slot, source: Range | undefined, context: RepairContext) {
  const { draft, lexicon } = context;
  const { language } = lexicon;
  const space = language.wordBreaker ? "" : " ";
  const { plain } = draft.pair.target;
  // The space after a colon that is written over is still needed.
  const losesGap = isLetter(plain[slot.start - 1]) && /^[:,;] /.test(plain.slice(slot.start, slot.end));
  const ordered = inTargetOrder(chunks, language);
  for (const [index, { tokens, rendering }] of ordered.entries()) {
    const own = rangeOf(tokens) as Range;
    const next = ordered[index + 1]?.tokens[0];
    const touchesNext =
      next &&
      withQuotes(tokens[tokens.length - 1]).end === withQuotes(next).start &&
      !(next.kind === "word" && tokens[0].kind === "word");
    let text = next ? rendering.text + (touchesNext ? "" : space) : leadingInto(rendering, slot, context);
    if (index === 0 && (slot.space === "before" || (losesGap && tokens[0].kind !== "punctuation"))) text = space + text;
    else if (index === 0 && followsModifier(slot, context)) text = uncapitalize(text);
    const { kind, origin, example, alternatives } = rendering;
    const start = index === 0 ? slot.start : slot.end;
    const confidence = rendering.confidence * slot.certainty;
    // A name's repair holds the name alone, so that any of its alternatives can take its place.
    const [, before, name, after] = (kind === "name" && /^( ?)(.*?)( ?)$/s.exec(text)) || ["", "", text, ""];
    const addSpace = (at: number) =>
      draft.edit({ start: at, end: at, text: " ", kind: "punctuation", origin: "rule", confidence: 1 });
    if (before) addSpace(start);
    draft.edit({
      start,
      end: slot.end,
      text: name,
      kind,
      origin,
      confidence,
      query: own,
      source,
      example,
      alternatives,
    });
    if (after) addSpace(slot.end);
  }
}

/** What is left of "Farbschema" without its last part is "Farbe". */
function restoreModifier(end: number, { draft, spots, lexicon }: RepairContext): void {
  const { parts, owners } = spots.links;
  const index = parts.findIndex((part) => part.end === end);
  const word = draft.pair.source.tokens[owners[index]];
  const phrase = word && lexicon.phrase([word]);
  const { start, text: written, form } = parts[index] ?? {};
  if (!phrase || phrase.text.toLowerCase() === form || !phrase.text.toLowerCase().startsWith(form.slice(0, 4))) return;
  const text = isCapitalized(written) ? capitalize(phrase.text) : uncapitalize(phrase.text);
  const { confidence, example } = phrase;
  draft.edit({ start, end, text, kind: "word", origin: "memory", confidence, example, source: word });
}

/** Takes the translation of `token` out of the target, with one of the spaces beside it. */
export function erase(slot: Slot, token: Token, source: Range | undefined, context: RepairContext): void {
  const { draft, lexicon } = context;
  const { target } = draft.pair;
  const { plain } = target;
  let { start, end } = slot;
  const isGap = (at: number) =>
    at >= target.start && at < target.end && /[ -]/.test(plain[at]) && draft.isFree({ start: at, end: at + 1 });
  const standsFreeAt = (at: number) => !/[\p{L}\p{M}\p{N}%{$]/u.test(plain[at] ?? "");
  const opensWord = standsFreeAt(start - 1) && !/[})\]]/.test(plain[start - 1] ?? "");
  if (plain[end] === "-" && isGap(end) && opensWord) end++;
  else if (isGap(start - 1) && standsFreeAt(end)) start--;
  else if (isGap(end) && opensWord) end++;
  const origin = token.kind === "word" ? "memory" : "query";
  const isJoint = token.text === "-" && isLetter(plain[start - 1]) && isLetter(plain[end]);
  const text = isJoint ? " " : "";
  draft.edit({ start, end, text, kind: kindOf(token), origin, confidence: 0.85 * slot.certainty, source });
  if (token.isContent && start === slot.start && isLetter(plain[start - 1]) && !isLetter(plain[slot.end]))
    restoreModifier(start, context);
  const leavesTail = token.isContent && end === slot.end && !isLetter(plain[start - 1]) && isLetter(plain[end]);
  if (leavesTail && lexicon.language.base === "de") recase(end, capitalize, context);
}
