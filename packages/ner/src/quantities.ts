import { lazy } from "@samesense/core";
import type { Match } from "./entity.js";
import { isPlausible } from "./plausible.js";
import { compile, createPatterns, FIRST_TOKEN, LEADS, RANGE_LINK, TAILS } from "./quantity-patterns.js";
import { standInFor } from "./stand-ins.js";
import type { Token } from "./tokens.js";
import type { QuantityRole, Word } from "./word.js";

const leads = { DATE: lazy(() => compile(LEADS.DATE, true)), TIME: lazy(() => compile(LEADS.TIME, true)) };
const tails = { DATE: lazy(() => compile(TAILS.DATE)), TIME: lazy(() => compile(TAILS.TIME)) };
const rangeLink = lazy(() => compile(RANGE_LINK, true));
const rules = lazy(() =>
  createPatterns().map(({ type, cue, source }) => ({ type, cue, pattern: lazy(() => compile(source)) })),
);

/** The text as the patterns see it, with the place of each token. */
interface Outline {
  text: string;
  starts: number[];
  ends: number[];
  cues: number;
}

function roleOf(word: Word): QuantityRole {
  if (word.role) return word.role;
  const standIn = standInFor(word.key);
  const cues = rules().reduce((bits, { cue }, index) => bits | (Number(cue.test(standIn)) << index), 0);
  word.role = { standIn, cues, canStart: FIRST_TOKEN.test(standIn) };
  return word.role;
}

function outlineOf(tokens: Token[], cues: number): Outline {
  const outline: Outline = { text: "", starts: [], ends: [], cues };
  tokens.forEach(({ start, word }, index) => {
    if (index > 0 && start > tokens[index - 1].end) outline.text += " ";
    outline.starts.push(outline.text.length);
    outline.text += roleOf(word).standIn;
    outline.ends.push(outline.text.length);
  });
  return outline;
}

/** Dates, times, money, percentages and addresses: the longest match at each place, from left to right. */
export function findQuantities(tokens: Token[]): Match[] {
  const matches: Match[] = [];
  let cues = 0;
  for (const { word } of tokens) cues |= roleOf(word).cues;
  let outline: Outline | undefined;
  for (let tokenStart = 0; tokenStart < tokens.length; tokenStart++) {
    const { kind, word } = tokens[tokenStart];
    if (kind === "email" || kind === "url") {
      matches.push({ type: kind === "url" ? "URL" : "EMAIL", tokenStart, tokenEnd: tokenStart + 1 });
    } else if (cues && roleOf(word).canStart) {
      outline ??= outlineOf(tokens, cues);
      const match = matchAt(outline, tokenStart);
      if (!match || !isPlausible(tokens, match)) continue;
      extendRange(outline, match);
      matches.push(match);
      tokenStart = match.tokenEnd - 1;
    }
  }
  return matches;
}

/** The index after the last token of a match at `tokenStart`, or 0 if there is none or it ends inside a token. */
function endOfMatch(
  pattern: RegExp,
  { text, starts, ends }: Outline,
  tokenStart: number,
  from = starts[tokenStart],
): number {
  pattern.lastIndex = from ?? text.length;
  if (!pattern.test(text)) return 0;
  const end = pattern.lastIndex - Number(text[pattern.lastIndex - 1] === " ");
  let last = tokenStart;
  while (ends[last] < end) last++;
  return ends[last] === end ? last + 1 : 0;
}

function matchAt(outline: Outline, tokenStart: number): Match | undefined {
  let longest: Match | undefined;
  const afterLeads: { DATE?: number; TIME?: number } = {};
  const all = rules();
  for (let index = 0; index < all.length; index++) {
    if (!(outline.cues & (1 << index))) continue;
    const { type, pattern } = all[index];
    let tokenEnd = endOfMatch(pattern(), outline, tokenStart);
    if (type === "DATE" || type === "TIME") {
      afterLeads[type] ??= endOfMatch(leads[type](), outline, tokenStart);
      const afterLead = afterLeads[type];
      if (afterLead) tokenEnd = Math.max(tokenEnd, endOfMatch(pattern(), outline, afterLead));
    }
    if (tokenEnd > (longest?.tokenEnd ?? 0)) longest = { type, tokenStart, tokenEnd };
  }
  return longest;
}

function extendRange(outline: Outline, match: Match): void {
  if (match.type !== "DATE" && match.type !== "TIME") return;
  const afterLink = endOfMatch(rangeLink(), outline, match.tokenEnd, outline.ends[match.tokenEnd - 1]);
  const second = afterLink ? matchAt(outline, afterLink) : undefined;
  if (second?.type === match.type) match.tokenEnd = second.tokenEnd;
  const afterTail = endOfMatch(tails[match.type](), outline, match.tokenEnd, outline.ends[match.tokenEnd - 1]);
  match.tokenEnd = afterTail || match.tokenEnd;
}
