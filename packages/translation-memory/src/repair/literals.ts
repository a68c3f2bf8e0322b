import type { Language } from "../language.js";
import type { Pair } from "../text/pair.js";
import type { Range, Sentence, Token } from "../text/sentence.js";
import type { ChangeKind } from "../types.js";
import { argumentNumbers } from "./arguments.js";
import { checkCurrency, checkDayPart } from "./companions.js";
import type { Draft } from "./draft.js";
import { findNumber, keepsPluralForm, writeNumber } from "./numbers.js";

/** A number with letters that a target may write apart or translate: "3rd", "10kg". */
const SUFFIXED = /^(\d+(?:[.:]\d+)?)([A-Za-z]{1,4})$/;
const ORDINAL = /^(?:st|nd|rd|th)$/i;

export const kindOf = ({ kind, text }: Token): ChangeKind =>
  kind === "code" ? (/^\d/.test(text) ? "number" : "name") : kind === "syntax" ? "placeholder" : kind;

export interface Place {
  ranges: Range[];
  /** False where the source repeats the token, and the target may have the repeats in another order. */
  isSure: boolean;
}

/** An address may run into the words around it in a language without spaces, so it is looked for as text. */
function findText(text: string, plain: string): Range[] {
  const found: Range[] = [];
  for (let start = plain.indexOf(text); start >= 0; start = plain.indexOf(text, start + text.length)) {
    const end = start + text.length;
    const isInside =
      /[A-Za-z\d_]/.test(plain[start - 1] ?? "") || /^[./@-]?[A-Za-z\d_]/.test(plain.slice(end, end + 2));
    if (!isInside) found.push({ start, end });
  }
  return found;
}

/** Where the target has a source token that is not a word. */
export function findLiteral({ source, target }: Pair, token: Token, text = token.text): Place {
  const number = token.kind === "placeholder" ? argumentNumbers(source).get(token) : undefined;
  if (number)
    return { ranges: [...argumentNumbers(target)].flatMap(([own, its]) => (its === number ? own : [])), isSure: true };
  let ranges: Range[];
  if (token.kind === "number" || text !== token.text) ranges = findNumber(text, target);
  else if (token.kind === "address" || token.kind === "code") ranges = findText(text, target.plain);
  else ranges = target.tokens.filter(({ form }) => form === token.form);
  const twins = source.tokens.filter(({ form }) => form === token.form);
  // A name means the same wherever it stands, however often the target repeats it.
  if (twins.length === 1 || token.kind === "placeholder")
    return { ranges, isSure: ranges.length === 1 || token.kind !== "number" };
  return { ranges: ranges.length === twins.length ? [ranges[twins.indexOf(token)]] : [], isSure: false };
}

/** A time with "AM" or "PM" on the 24-hour clock: "15:30" for "3:30 PM". */
function fullClock({ start }: Token, { plain }: Sentence): string | undefined {
  const time = /^(\d\d?)(:\d\d)? ?([ap])\.?m\b/i.exec(plain.slice(start, start + 12));
  return time ? `${(Number(time[1]) % 12) + (/p/i.test(time[3]) ? 12 : 0)}${time[2] ?? ""}` : undefined;
}

function swapNumber(draft: Draft, next: Token, old: Token, language: Language): boolean {
  const [now, before] = [next, old].map(({ kind, text }) =>
    kind === "number" ? [text, text, ""] : SUFFIXED.exec(text),
  );
  if (!now || !before) return false;
  const isOrdinal = ORDINAL.test(now[2]) && ORDINAL.test(before[2]);
  if (now[2] !== before[2] && !isOrdinal) return false;
  let { ranges, isSure } = findLiteral(draft.pair, old, before[1]);
  const [nowTime, beforeTime] = [fullClock(next, draft.query), fullClock(old, draft.pair.source)];
  const isFullClock = ranges.length === 0 && nowTime && beforeTime;
  if (isFullClock) {
    ranges = findNumber(beforeTime, draft.pair.target);
    isSure = ranges.length === 1;
  }
  const [nowText, beforeText] = isFullClock ? [nowTime, beforeTime] : [now[1], before[1]];
  if (ranges.length === 0 || !ranges.every((range) => draft.isFree(range))) return false;
  const sides = { query: next, source: old };
  for (const { start, end } of ranges) {
    const written = draft.pair.target.plain.slice(start, end);
    const { text, isGuess } = writeNumber(nowText, beforeText, written, language);
    // "3:30 AM" reads the same on both clocks, so the target does not show which it uses.
    const isCertain =
      isSure &&
      !isGuess &&
      !isOrdinal &&
      (isFullClock || nowTime === undefined || nowTime === now[1] || beforeTime !== before[1]);
    draft.edit({ start, end, text, kind: "number", origin: "query", confidence: isCertain ? 1 : 0.8, ...sides });
  }
  if (beforeTime || /^\d\d?:\d\d$/.test(before[1]))
    checkDayPart(draft, nowTime ?? now[1], beforeTime ?? before[1], sides, language);
  if (!keepsPluralForm(now[1], before[1], language)) {
    draft.doubt("plural", `${draft.describe(sides)}, which may need other word forms.`);
  }
  return true;
}

/** Swaps a number, address, code, placeholder, tag or sign for another. False where the target does not have it. */
export function swapLiteral(draft: Draft, next: Token, old: Token, language: Language): boolean {
  if (old.kind === "number") return swapNumber(draft, next, old, language);
  const { ranges, isSure } = findLiteral(draft.pair, old);
  if (ranges.length === 0) return swapNumber(draft, next, old, language);
  const isSwapped = ({ start }: Range) => draft.edits.some((edit) => edit.start === start && edit.text === next.text);
  if (!ranges.every((range) => draft.isFree(range))) return ranges.every(isSwapped);
  if (old.kind === "punctuation") checkCurrency(draft, old.text, { query: next, source: old }, language);
  // "I/O" is "E/A" in German.
  const mayBeTranslated = /^[A-Z]\/[A-Z]$/.test(next.text);
  const confidence = (isSure && !mayBeTranslated) || old.kind === "tag" ? 1 : 0.8;
  for (const { start, end } of ranges) {
    draft.edit({
      start,
      end,
      text: next.text,
      kind: kindOf(next),
      origin: "query",
      confidence,
      query: next,
      source: old,
    });
  }
  return true;
}
